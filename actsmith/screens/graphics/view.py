"""An editor's view, whose scene coordinates are the screen's own."""

from qtpy.QtCore import Qt
from qtpy.QtGui import QColor, QMouseEvent, QPainter
from qtpy.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView, QWidget

from actsmith.screens.geometry import Box, Point
from actsmith.screens.graphics.paths import point_of, qrect
from actsmith.screens.graphics.tools import Tool
from actsmith.screens.qt.widgets import box_of, rect_of


class EditorView(QGraphicsView):
    """Qt's own pointer: a click selects, a drag moves a layer or draws a rubber band.

    It fills `parent`, or the `place` on screen. `area` is the box that it shows.
    """

    def __init__(self, parent: QWidget, background: str, place: Box | None = None) -> None:
        super().__init__(parent)
        origin = box_of(parent)
        self.area = place or origin
        self.setGeometry(rect_of(self.area.moved(-origin.left, -origin.top)))
        scene = QGraphicsScene(qrect(self.area), self)
        # An index costs more to keep up than it saves on a few dozen items.
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        scene.setBackgroundBrush(QColor(background))
        self.setScene(scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setDragMode(QGraphicsView.DragMode.RubberBandDrag)
        self.setRubberBandSelectionMode(Qt.ItemSelectionMode.ContainsItemShape)

    def add(self, *items: QGraphicsItem) -> None:
        for item in items:
            self.scene().addItem(item)


class ToolView(EditorView):
    """A view with a drawing tool in hand, which gets every event of the left button."""

    def __init__(
        self, parent: QWidget, background: str, tool: Tool, place: Box | None = None
    ) -> None:
        super().__init__(parent, background, place)
        self.tool = tool

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tool.press(self._place(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Qt has sent the press already."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.tool.move(self._place(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tool.release(self._place(event))

    def _place(self, event: QMouseEvent) -> Point:
        return point_of(self.mapToScene(event.pos()))
