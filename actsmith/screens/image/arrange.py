"""The move tool: Qt drags the layers, on the canvas and in their panel."""

from qtpy.QtGui import QMouseEvent

from actsmith.screens.effects import State
from actsmith.screens.geometry import Point
from actsmith.screens.graphics.paths import point_of
from actsmith.screens.graphics.view import EditorView
from actsmith.screens.image.editor import Editor, open_editor
from actsmith.screens.image.scene import PhotoScene
from actsmith.screens.registry import scene_kind
from actsmith.screens.scene import SceneContext


class MoveView(EditorView):
    grip = Point(0, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.grip = point_of(self.mapToScene(event.pos()))
        super().mousePressEvent(event)


class ArrangeScene(PhotoScene):
    movable = True
    view: MoveView

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, MoveView(editor.surface, editor.desk, editor.workspace))

    def report(self) -> State:
        """`drop` is where Qt has carried the spot by which the layer was held."""
        moved = [layer for layer in self.layers if layer.offset != (0, 0)]
        state = {**super().report(), "moved": [layer.name for layer in moved]}
        for layer in moved:
            drop = self.view.grip.moved(*layer.offset)
            state |= {"drop_x": drop.x, "drop_y": drop.y, "dropped_on": self.under(drop, layer)}
        return state

    def restore(self) -> None:
        super().restore()
        for layer in self.layers:
            layer.restore()


@scene_kind(weight=1.5)
def arrange(context: SceneContext) -> ArrangeScene:
    return ArrangeScene(open_editor(context, "Move", 1))
