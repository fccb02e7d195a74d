"""The crop tool: before any box is drawn, and with a box whose handles can be dragged."""

from dataclasses import asdict, dataclass, replace

from qtpy.QtCore import Qt
from qtpy.QtGui import QColor, QPen

from actsmith.screens.effects import State
from actsmith.screens.geometry import Box
from actsmith.screens.graphics.handles import BoxHandles, HandleStyle
from actsmith.screens.graphics.paths import area_path, line_path
from actsmith.screens.graphics.tools import SpanTool
from actsmith.screens.graphics.view import EditorView, ToolView
from actsmith.screens.image.editor import Editor, open_editor
from actsmith.screens.image.pictures.picture import Thing
from actsmith.screens.image.scene import PhotoScene
from actsmith.screens.registry import scene_kind
from actsmith.screens.scene import SceneContext


@dataclass(frozen=True)
class Edge:
    """Where one side of a crop box may lie, and where it best does."""

    low: float
    best: float
    high: float


def snug(thing: Thing, side: str) -> Edge:
    """A side that is close to the thing, and shaves off next to nothing."""
    at, gap, shave = getattr(thing.box, side), max(20, 0.22 * thing.size), max(4, 0.03 * thing.size)
    if side in ("left", "top"):
        return Edge(at - gap, at - gap / 4, at + shave)
    return Edge(at - shave, at + gap / 4, at + gap)


class NewCropScene(PhotoScene):
    def __init__(self, editor: Editor) -> None:
        self.span = SpanTool()
        super().__init__(editor, ToolView(editor.surface, editor.desk, self.span, editor.workspace))

    def report(self) -> State:
        return {**super().report(), **_edges(self.span.box)}

    def restore(self) -> None:
        super().restore()
        self.span.clear()


class CropBoxScene(PhotoScene):
    drag_moves = 4

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, EditorView(editor.surface, editor.desk, editor.workspace))
        rng, whole = self.context.rng, self.picture.box
        trims = [rng.choice([0, rng.uniform(0.03, 0.16)]) for _ in range(4)]
        corners = *whole.at(trims[0], trims[1]), *whole.at(1 - trims[2], 1 - trims[3])
        box = Box(*map(round, corners))
        form = rng.choice([HandleStyle("square", 12), HandleStyle("round", 14)])
        # A coloured box could be taken for one of the regions that are known by their outline.
        outlined = any(thing.outline for thing in self.picture.things)
        style = replace(form, line="#707070" if outlined else self.frame.look.accent)
        self._shade(box, thirds=rng.random() < 0.7)
        self.crop = BoxHandles(self.view, box, style)

    def report(self) -> State:
        moved = [name for name, handle in self.crop.handles.items() if handle.moved]
        return {**super().report(), **_edges(self.crop.box), "handles_moved": moved}

    def restore(self) -> None:
        super().restore()
        self.crop.restore()

    def _shade(self, box: Box, *, thirds: bool) -> None:
        scene, outside = self.view.scene(), self.picture.box.polygon() - box.polygon()
        scene.addPath(area_path(outside), QPen(Qt.PenStyle.NoPen), QColor(0, 0, 0, 110))
        for share in (1 / 3, 2 / 3) if thirds else ():
            for ends in (((share, 0), (share, 1)), ((0, share), (1, share))):
                line = line_path(box.at(*end) for end in ends)
                scene.addPath(line, QPen(QColor(255, 255, 255, 130), 1))


def _edges(box: Box | None) -> dict[str, float]:
    return {f"crop_{side}": edge for side, edge in asdict(box).items()} if box else {}


@scene_kind(weight=1.5)
def new_crop(context: SceneContext) -> NewCropScene:
    return NewCropScene(open_editor(context, "Crop", 0.4))


@scene_kind(weight=0.8)
def crop_box(context: SceneContext) -> CropBoxScene:
    return CropBoxScene(open_editor(context, "Crop", 0.4))
