"""Labelled dots on a page, for the pen and the polygon tool to join."""

import math
import string
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import shapely
from qtpy.QtGui import QPainterPath

from actsmith.screens.canvas.colours import pick_paint
from actsmith.screens.canvas.compose import Drawing
from actsmith.screens.canvas.desk import Desk
from actsmith.screens.canvas.scene import PIXEL, CanvasScene
from actsmith.screens.effects import State
from actsmith.screens.elements import Element
from actsmith.screens.geometry import Box, Point
from actsmith.screens.graphics.paths import qrect

DOT_REACH = 11
_APART = 64


@dataclass(frozen=True)
class Dot:
    name: str
    at: Point
    label: Element  # the text that a person finds it by


class DotScene(CanvasScene):
    def __init__(self, desk: Desk, dots: Sequence[Dot]) -> None:
        self.dots = dots
        super().__init__(desk, Drawing())

    def report(self) -> State:
        stroke = list(self.desk.tool.points) if self.desk.tool else []
        return {**super().report(), "dots": lambda: self.passed(stroke, DOT_REACH + PIXEL)}

    def passed(self, stroke: Sequence[Point], reach: float) -> list[str]:
        """The dots that a stroke comes within `reach` of, in order."""
        names: list[str] = []
        for start, end in pairwise(stroke):
            met = [dot for dot in self.dots if _gap(dot.at, start, end) <= reach]
            for _, name in sorted((math.dist(dot.at, start), dot.name) for dot in met):
                names += [name] if names[-1:] != [name] else []
        return names


def outline_dots(desk: Desk) -> list[Dot]:
    """A dot-to-dot picture: numbers or letters in order round a lumpy outline."""
    rng = desk.rng
    room = desk.page.inset(50)
    width, height = room.width * rng.uniform(0.6, 1), room.height * rng.uniform(0.8, 1)
    spare = Box.sized(room.left, room.top, room.width - width, room.height - height)
    box = Box.sized(*spare.at(rng.random(), rng.random()), width, height)
    count, phase, way = rng.randint(12, 26), rng.uniform(0, math.tau), rng.choice([-1, 1])
    points: list[Point] = []
    for step in range(count):
        angle, reach = phase + way * math.tau * step / count, rng.uniform(0.24, 0.5)
        _add_apart(points, box.at(0.5 + reach * math.cos(angle), 0.5 + reach * math.sin(angle)))
    first = rng.choice([1, 1, 1, rng.randint(2, 70)])
    numbers = [str(first + step) for step in range(len(points))]
    return _draw(desk, points, numbers if rng.random() < 0.75 else list(string.ascii_uppercase))


def scattered_dots(desk: Desk) -> list[Dot]:
    """Lettered points in no order."""
    rng, room = desk.rng, desk.page.inset(50)
    points: list[Point] = []
    for _ in range(rng.randint(8, 14)):
        _add_apart(points, room.at(rng.random(), rng.random()))
    letters = rng.sample("ABCDEFGHJKLMNPQRSTUVW", len(points))
    names = letters if rng.random() < 0.7 else [f"P{k + 1}" for k in range(len(points))]
    return _draw(desk, points, names)


def is_simple(corners: Sequence[Point]) -> bool:
    """Whether they bound a polygon that does not cross itself, and bends plainly at each."""
    polygon, count = shapely.Polygon(corners), len(corners)
    bends = (_gap(corners[k], corners[k - 1], corners[(k + 1) % count]) for k in range(count))
    return bool(polygon.is_valid and min(polygon.minimum_clearance, *bends) > 24)


def _add_apart(points: list[Point], point: Point) -> None:
    if all(math.dist(point, other) >= _APART for other in points):
        points.append(Point(round(point.x), round(point.y)))


def _draw(desk: Desk, points: list[Point], names: list[str]) -> list[Dot]:
    rng, marks, dots = desk.rng, QPainterPath(), []
    colour = desk.ink if rng.random() < 0.6 else pick_paint(rng, desk.paper).outline
    radius, size = rng.uniform(3.5, 6), rng.randint(14, 19)
    for point, name in zip(points, names, strict=False):
        marks.addEllipse(qrect(Box.around(point, radius)))
        beside = _beside(point, points, 12 + 6 * len(name), rng.uniform(0, math.tau))
        label = desk.write(desk.label([name], beside, size), "dot_label", dot=point)
        dots.append(Dot(name, point, label))
    desk.draw(marks, colour, desk.ink, 0.6)
    return dots


def _beside(dot: Point, dots: list[Point], width: float, phase: float) -> Point:
    """A place for its label, on whichever side is furthest from the other dots."""
    angles = (phase + math.tau * quarter / 4 for quarter in range(4))
    places = (dot.moved(width * math.cos(angle), 20 * math.sin(angle)) for angle in angles)
    return max(places, key=lambda at: min(math.dist(at, other) for other in dots if other != dot))


def _gap(point: Point, start: Point, end: Point) -> float:
    """From a point to a segment. Shapely's own costs more to call than this does to run."""
    dx, dy = end.x - start.x, end.y - start.y
    along = ((point.x - start.x) * dx + (point.y - start.y) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return math.hypot(start.x + along * dx - point.x, start.y + along * dy - point.y)
