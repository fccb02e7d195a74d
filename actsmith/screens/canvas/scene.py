"""A drawing in a live QGraphicsView."""

import math
from collections.abc import Iterator
from functools import cached_property

import shapely
from qtpy.QtCore import QRect, QRectF
from qtpy.QtGui import QPainterPath
from shapely.geometry.base import BaseGeometry

from actsmith.screens.canvas.catalogue import catalogue
from actsmith.screens.canvas.colours import mistaken_for
from actsmith.screens.canvas.compose import Drawing, covered_share
from actsmith.screens.canvas.desk import Desk, painted, text_items
from actsmith.screens.canvas.figure import PORT_REACH, Figure
from actsmith.screens.canvas.filmstrip import add_filmstrip
from actsmith.screens.canvas.selection import Selection
from actsmith.screens.effects import State
from actsmith.screens.elements import Element
from actsmith.screens.frames.look import mix
from actsmith.screens.geometry import Box, Point
from actsmith.screens.graphics.layers import Layer
from actsmith.screens.graphics.paths import area_path, line_path, qrect
from actsmith.screens.graphics.tools import PolygonTool, SpanTool
from actsmith.screens.qt.scene import QtScene

# Qt tests the whole pixel under the pointer, which reaches this far from a point inside it.
PIXEL = 1.5
# With some of its corners hidden, one of these could be any other of its category.
_TOLD_BY_COUNTING = ("stars", "polygons")


class CanvasScene(QtScene):
    drag_moves = 3

    def __init__(self, desk: Desk, drawing: Drawing, selection: Selection | None = None) -> None:
        self.desk, self.drawing, self.figures = desk, drawing, drawing.figures
        self.view, self.page = desk.view, desk.page
        self.selection = selection or Selection()
        self.layers = [self._layer(figure) for figure in self.figures]
        self._by_id = {figure.id: figure for figure in self.figures}
        self._free: dict[str, BaseGeometry] = {}
        self._band = QRect()
        self.view.add(*self.layers)
        self.view.rubberBandChanged.connect(self._note_band)
        if desk.strip:
            add_filmstrip(desk, desk.strip, self.figures)
        super().__init__(desk.frame, desk.view)
        self.restore()

    @cached_property
    def covered(self) -> dict[str, float]:
        return {figure.id: covered_share(figure, self.figures) for figure in self.figures}

    @cached_property
    def unselected(self) -> list[Figure]:
        return [figure for figure in self.figures if figure is not self.selection.figure]

    def free_part(self, figure: Figure) -> BaseGeometry:
        """Where a press takes this figure, and no handle or figure above it."""
        if figure.id not in self._free:
            near = figure.box.inset(-24)
            above = self.figures[self.figures.index(figure) + 1 :]
            covers = [other.hit for other in above if other.box.overlap(near).area]
            covers += [h.box.polygon() for h in self.selection.handles if h.box.overlap(near).area]
            blocked = shapely.union_all(covers).buffer(PIXEL, join_style="mitre")
            self._free[figure.id] = figure.hit.difference(blocked)
        return self._free[figure.id]

    def aim(self, figure: Figure) -> Point:
        """A point well inside the part that shows."""
        pieces = shapely.get_parts(self.free_part(figure).intersection(figure.area))
        shown: shapely.Polygon = max(pieces, key=lambda piece: piece.area)
        return Point(*shapely.maximum_inscribed_circle(shown, 2).coords[0])

    def shown_anchors(self, figure: Figure) -> dict[str, Point]:
        """Those that no other figure covers or crowds."""
        others = [other.area for other in self.figures if other is not figure]
        return {
            key: point
            for key, point in figure.anchors.items()
            if not shapely.dwithin(others, shapely.Point(point), 8).any()
        }

    def parts(self) -> Iterator[Element]:
        owner = self.view.viewport()
        for figure in self.figures:
            traits, anchors = self._traits(figure), figure.anchors | _port_anchors(figure)
            yield Element(
                figure.id, "shape", figure.box, traits=traits, anchors=anchors, owner=owner
            )
            if figure.label:
                yield self.desk.text_element(f"{figure.id}.label", "label", figure.label)
        yield from self.selection.elements(owner)
        yield from self.desk.notes

    def exposure(self, element: Element) -> float:
        return super().exposure(element) * (1 - self.covered.get(element.id, 0))

    def report(self) -> State:
        if self.desk.tool:
            return self._drawn()
        moved = [layer for layer in self.layers if layer.offset != (0, 0)]
        return {
            "selected": [layer.name for layer in self.layers if layer.isSelected()],
            "touched": lambda: self._names_in(self.view.mapToScene(self._band).boundingRect()),
            "moved": [layer.name for layer in moved],
            "moved_x": moved[0].offset.x if moved else 0,
            "moved_y": moved[0].offset.y if moved else 0,
            **self.selection.report(),
        }

    def restore(self) -> None:
        self._band = QRect()
        if self.desk.tool:
            self.desk.tool.clear()
            return
        for layer, figure in zip(self.layers, self.figures, strict=True):
            layer.restore(selected=figure is self.selection.figure)
        self.selection.restore()

    def _drawn(self) -> State:
        tool = self.desk.tool
        points = tool.points if tool else []
        state: dict[str, object] = {"points": points}
        if isinstance(tool, PolygonTool):
            state["closed"] = tool.closed
        if isinstance(tool, SpanTool) and (box := tool.box):
            state["drawn"] = [box.left, box.top, box.right, box.bottom]
            state["joined"] = lambda: [self._name_at(point) for point in points]
            state["ports"] = lambda: [self._port_at(point) for point in points]
        return state

    def _names_in(self, rect: QRectF) -> list[str]:
        """From the front to the back."""
        return [item.name for item in self.view.scene().items(rect) if isinstance(item, Layer)]

    def _name_at(self, point: Point) -> str | None:
        return next(iter(self._names_in(QRectF(point.x, point.y, 1, 1))), None)

    def _port_at(self, point: Point) -> str | None:
        figure = self._by_id.get(self._name_at(point) or "")
        ports = figure.ports.items() if figure else ()
        return next((s for s, at in ports if math.dist(at, point) <= PORT_REACH + PIXEL), None)

    def _note_band(self, band: QRect) -> None:
        if not band.isNull():
            self._band = QRect(band)

    def _traits(self, figure: Figure) -> dict[str, object]:
        shape, paint = figure.shape, figure.paint
        like = ["shape", figure.noun, *shape.names, *shape.like]
        if self.covered[figure.id] and shape.category in _TOLD_BY_COUNTING:
            kin = (each for each in catalogue().values() if each.category == shape.category)
            like += [name for each in kin for name in each.names]
        return {
            "shape": shape.names[0] if paint else figure.noun,
            "colour": paint.colour.name if paint else None,
            "selected": figure is self.selection.figure,
            "like_shapes": list(dict.fromkeys(like)),
            "like_colours": mistaken_for(paint.colour) if paint else [],
        }

    def _layer(self, figure: Figure) -> Layer:
        layer = Layer(figure.id, figure.hit, movable=figure.noun != "bar")
        path, paint = area_path(figure.area), figure.paint
        if figure.noun == "bar":
            return layer  # matplotlib has drawn it
        if paint is None:
            layer.draw(painted(path, "", mix(self.desk.paper, self.desk.ink, 0.45), 1, True))
        elif figure.shape.is_line:
            layer.draw(painted(path, paint.fill))
        else:
            layer.draw(painted(path, paint.fill, paint.outline, paint.width, paint.dashed))
            for run in figure.placed.details:
                layer.draw(painted(line_path(run.tolist()), "", paint.outline, 2))
        if figure.label:
            layer.draw(*text_items(figure.label))
        for port in figure.ports.values():
            mark = QPainterPath()
            mark.addEllipse(qrect(Box.around(port, 4.5)))
            layer.draw(painted(mark, "#ffffff", self.desk.look.accent, 1.5))
        return layer


def _port_anchors(figure: Figure) -> dict[str, Point]:
    return {f"{side}_port": point for side, point in figure.ports.items()}
