"""One object on a page: a shape with its paint and label, and the points a person can name."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from actsmith.screens.canvas.catalogue import Placed, Shape
from actsmith.screens.canvas.colours import Paint
from actsmith.screens.geometry import Box, Point

SIDES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
CORNERS = {"top_left": (0, 0), "top_right": (1, 0), "bottom_left": (0, 1), "bottom_right": (1, 1)}
PORT_REACH = 8
# An editor takes a click this close to a shape, or to a line, as a click on it.
REACH, _LINE_REACH = 4, 5
_CLEAR_LEAD = 12
_SHARP = math.cos(math.radians(50))


@dataclass(frozen=True)
class Label:
    lines: tuple[str, ...]
    box: Box
    font: str
    size: int
    colour: str

    @property
    def text(self) -> str:
        return " ".join(self.lines)


@dataclass(eq=False)
class Figure:
    id: str
    shape: Shape
    placed: Placed
    paint: Paint | None  # None for a text box
    label: Label | None = None
    noun: str = "shape"  # what it is to the editor: a shape, text box, sticky note, node or bar
    ports: dict[str, Point] = field(default_factory=dict)  # where a connector glues on

    @property
    def area(self) -> shapely.Polygon:
        return self.placed.area

    @cached_property
    def box(self) -> Box:
        return Box(*map(round, self.area.bounds))

    @cached_property
    def hit(self) -> BaseGeometry:
        """Where the mouse takes hold of it."""
        if self.noun == "bar":
            return self.area  # bars touch, so they can spare no margin
        reach = _LINE_REACH if self.shape.is_line else REACH
        grown = self.area.buffer(reach, quad_segs=2).simplify(0.5)
        ports = [shapely.Point(port).buffer(PORT_REACH + 1, 4) for port in self.ports.values()]
        return shapely.union_all([grown, *ports]) if ports else grown

    @cached_property
    def anchors(self) -> dict[str, Point]:
        """Its centre, corners and tips, but only those that everybody would find in one place."""
        if self.shape.is_line:
            return {}
        centroid, middle = Point(*self.area.centroid.coords[0]), self.box.centre
        outline = shapely.get_coordinates(self.area.exterior)[:-1]
        sharp = _sharp_corners(outline)
        found = name_points([Point(x, y) for x, y in sharp], self.box)
        for side in SIDES.keys() & found.keys():
            if not _is_tip(outline, found[side], side):
                del found[side]
        if self.shape.centred and math.dist(centroid, middle) <= 6:
            found["centre"] = Point((centroid.x + middle.x) / 2, (centroid.y + middle.y) / 2)
        return {key: Point(round(x), round(y)) for key, (x, y) in found.items()}


def name_points(points: list[Point], box: Box) -> dict[str, Point]:
    """Those that lie on a corner of the box, or alone on one of its sides."""
    named = {
        key: point
        for key, shares in CORNERS.items()
        for point in points
        if math.dist(point, box.at(*shares)) < 2
    }
    for side, (dx, dy) in SIDES.items():
        edge = getattr(box, side) * (dx + dy)
        close = [p for p in points if edge - (p.x * dx + p.y * dy) < _CLEAR_LEAD]
        if len(close) == 1 and edge - (close[0].x * dx + close[0].y * dy) < 4:
            named[side] = close[0]
    return named


def ports_of(figure: Figure) -> dict[str, Point]:
    """One where each side's midline meets the outline."""
    middle, ports = figure.box.centre, {}
    for side, (dx, dy) in SIDES.items():
        ray = shapely.LineString([middle, middle.moved(dx * 999, dy * 999)])
        end = ray.intersection(figure.area.exterior).centroid
        ports[side] = Point(round(end.x), round(end.y))
    return ports


def _is_tip(outline: np.ndarray, point: Point, side: str) -> bool:
    """False where a curve reaches as far, some way from the corner."""
    reach = (outline - point) @ SIDES[side]
    return bool((np.hypot(*(outline[reach > -3] - point).T) < _CLEAR_LEAD).all())


def _sharp_corners(outline: np.ndarray) -> list[list[float]]:
    legs = np.roll(outline, -1, axis=0) - outline
    legs /= np.maximum(np.hypot(*legs.T), 1e-9)[:, None]
    return list(outline[(legs * np.roll(legs, 1, axis=0)).sum(axis=1) < _SHARP].tolist())
