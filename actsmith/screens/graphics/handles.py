"""Handles that resize, rotate and reshape. A dragged handle jumps to the pointer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from qtpy.QtCore import QRectF, Qt
from qtpy.QtGui import QColor, QPainterPath, QPen
from qtpy.QtWidgets import QGraphicsPathItem, QGraphicsRectItem, QGraphicsSceneMouseEvent

from actsmith.screens.geometry import Box, Point
from actsmith.screens.graphics.paths import line_path, point_of, qrect
from actsmith.screens.graphics.view import EditorView

# Each resize handle's shares of the way across and down its box.
PLACES = {
    "top_left": (0.0, 0.0),
    "top": (0.5, 0.0),
    "top_right": (1.0, 0.0),
    "right": (1.0, 0.5),
    "bottom_right": (1.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottom_left": (0.0, 1.0),
    "left": (0.0, 0.5),
}
_ON_TOP = 1000
_REACH = 3


@dataclass(frozen=True)
class HandleStyle:
    form: Literal["square", "round"] = "square"
    size: int = 10
    fill: str = "#ffffff"
    line: str = "#1a73e8"
    dashed: bool = False  # the box that joins the resize handles


class Handle(QGraphicsRectItem):
    """`box` takes the mouse, and is a little larger than what is drawn, as in any editor."""

    def __init__(self, at: Point, style: HandleStyle) -> None:
        reach = style.size // 2 + _REACH
        super().__init__(-reach, -reach, 2 * reach, 2 * reach)
        self.home = Point(round(at.x), round(at.y))
        self.box = Box.around(self.home, reach)
        self.setPen(QPen(Qt.PenStyle.NoPen))
        self.setZValue(_ON_TOP + 1)
        path, half = QPainterPath(), style.size / 2
        add = path.addRect if style.form == "square" else path.addEllipse
        add(QRectF(-half, -half, style.size, style.size))
        mark = QGraphicsPathItem(path, self)
        mark.setPen(QPen(QColor(style.line), 1.4))
        mark.setBrush(QColor(style.fill))
        self.restore()

    @property
    def at(self) -> Point:
        return point_of(self.pos())

    @property
    def moved(self) -> bool:
        return self.at != self.home

    def restore(self) -> None:
        self.setPos(*self.home)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        # Qt's movable flag would drag the selected layer along with its handle.
        self.setPos(event.scenePos())


class BoxHandles:
    """A box with eight resize handles and, on a `stalk` that long, a rotation handle."""

    def __init__(self, view: EditorView, box: Box, style: HandleStyle, stalk: int = 0) -> None:
        self.home = box
        self.handles = {name: Handle(box.at(*at), style) for name, at in PLACES.items()}
        path = QPainterPath()
        path.addRect(qrect(box))
        if stalk:
            top = self.handles["top"].home
            knob = self.handles["rotation"] = _knob(top.moved(0, -stalk), style)
            path.addPath(line_path([top, knob.home]))
        outline = QGraphicsPathItem(path)
        dashes = Qt.PenStyle.DashLine if style.dashed else Qt.PenStyle.SolidLine
        outline.setPen(QPen(QColor(style.line), 1.2, dashes))
        outline.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        outline.setZValue(_ON_TOP)
        view.add(outline, *self.handles.values())

    @property
    def box(self) -> Box:
        """The box as the handles now have it."""
        edges = {side: getattr(self.home, side) for side in ("left", "top", "right", "bottom")}
        for name in PLACES:
            if (handle := self.handles[name]).moved:
                for side in name.split("_"):
                    edges[side] = handle.at.x if side in ("left", "right") else handle.at.y
        return Box(**edges)

    @property
    def angle(self) -> float:
        """Degrees clockwise, from 0 up to 360."""
        knob, centre = self.handles.get("rotation"), self.home.centre
        if knob is None or not knob.moved:
            return 0
        return math.degrees(math.atan2(knob.at.x - centre.x, centre.y - knob.at.y)) % 360

    def restore(self) -> None:
        for handle in self.handles.values():
            handle.restore()


class VertexHandles:
    """One handle on each point of a polygon, curve or contour."""

    def __init__(self, view: EditorView, points: Sequence[Point], style: HandleStyle) -> None:
        self.handles = [Handle(point, style) for point in points]
        view.add(*self.handles)

    @property
    def points(self) -> list[Point]:
        return [handle.at for handle in self.handles]

    def restore(self) -> None:
        for handle in self.handles:
            handle.restore()


def _knob(at: Point, style: HandleStyle) -> Handle:
    """A disc that holds a circular arrow."""
    knob = Handle(at, HandleStyle("round", 18, "#ffffff", style.line))
    arrow, ring = QPainterPath(), QRectF(-4.5, -4.5, 9, 9)
    arrow.arcMoveTo(ring, -20)
    arrow.arcTo(ring, -20, -295)
    arrow.addPath(line_path([(0.6, -2.2), (4, -2.4), (4.2, -5.6)]))
    QGraphicsPathItem(arrow, knob).setPen(QPen(QColor("#3c4043"), 1.3))
    return knob
