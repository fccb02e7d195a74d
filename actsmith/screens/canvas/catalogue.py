"""The shapes that an editor offers, and their outlines at any size."""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import cast

import numpy as np
import shapely
from fontTools.pens.qtPen import QtPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from numpy.typing import NDArray
from qtpy.QtGui import QPainterPath, QTransform

from actsmith.screens.geometry import Box
from actsmith.screens.grammar import load_yaml

DATA = Path(__file__).with_name("data")
Coordinates = NDArray[np.float64]
LINE_WIDTH = 5
_HEAD = 18
# Qt flattens a curve to half a unit, so it is enlarged first.
_SMOOTHNESS = 3


@dataclass(frozen=True)
class Placed:
    """A shape at its size and place."""

    area: shapely.Polygon
    nodes: Coordinates  # where an editor puts its vertex markers
    details: list[Coordinates]


@dataclass(frozen=True, eq=False)
class Shape:
    key: str
    category: str
    names: list[str]
    like: list[str]
    path: str
    turn: float = 0  # degrees clockwise
    stretch: float = 1.15  # how far its proportions may change before its name stops fitting
    text: bool = False  # has room for a label
    centred: bool = True  # False where people would disagree on where its centre is
    detail: str = ""  # lines drawn inside it
    heads: int | None = None  # makes it an open line, with this many arrowheads

    @property
    def is_line(self) -> bool:
        return self.heads is not None

    @property
    def aspect(self) -> float:
        return self._bounds.width / self._bounds.height

    def place(self, box: Box) -> Placed:
        own = self._bounds
        scale = np.array([box.width / own.width, box.height / own.height])

        def fit(points: Coordinates) -> Coordinates:
            return (points - (own.left, own.top)) * scale + (box.left, box.top)

        runs = [fit(run) for run in self._runs]
        if self.heads is None:
            area = shapely.Polygon(runs[0], holes=runs[1:])
        else:
            area = line_area(runs[0], self.heads, LINE_WIDTH)
        return Placed(area, fit(self._nodes), [fit(run) for run in self._details])

    @cached_property
    def _runs(self) -> list[Coordinates]:
        return _flatten(self.path, self.turn)

    @cached_property
    def _details(self) -> list[Coordinates]:
        return _flatten(self.detail, self.turn)

    @cached_property
    def _bounds(self) -> Box:
        points = np.concatenate(self._runs)
        return Box(*points.min(axis=0), *points.max(axis=0))

    @cached_property
    def _nodes(self) -> Coordinates:
        pen, turn = RecordingPen(), QTransform().rotate(self.turn)
        parse_path(self.path, pen)
        ends = dict.fromkeys(points[-1] for _, points in pen.value if points)
        return np.array([turn.map(float(x), float(y)) for x, y in ends])


@cache
def catalogue() -> dict[str, Shape]:
    shapes: dict[str, Shape] = {}
    for category, members in load_yaml(DATA / "shapes.yaml").items():
        for key, given in members.items():
            fields = {"like": [], **given}
            if "of" in fields:
                fields["path"] = shapes[fields.pop("of")].path
            if "points" in fields:
                fields |= {"path": _star(fields.pop("points"), fields.pop("inner", 0))}
                fields |= {"stretch": 1}
            shapes[key] = Shape(key, category, **fields)
    return shapes


def line_area(points: Coordinates, heads: int, width: float) -> shapely.Polygon:
    """A thick line, with an arrowhead at its end if it has one, and at both if it has two."""
    line = shapely.LineString(points)
    area, size = line.buffer(width / 2, quad_segs=2), _HEAD * (0.5 + width / 10)
    for run in (line, line.reverse())[:heads]:
        tip, base = np.array(run.coords[-1]), np.array(run.interpolate(-size).coords[0])
        side = (tip - base)[::-1] * (0.45, -0.45)
        blunt = shapely.Point(tip).buffer(size * 0.7, quad_segs=2)
        head = shapely.Polygon([tip, base + side, base - side])
        area = cast(shapely.Polygon, area.difference(blunt).union(head))
    return area


def _star(points: int, inner: float) -> str:
    """A regular polygon, or a star if it has an `inner` radius."""
    radii = [50, 50 * inner] * points if inner else [50] * points
    step = math.tau / len(radii)
    corners = (
        f"{r * math.sin(k * step):.3f} {-r * math.cos(k * step):.3f}" for k, r in enumerate(radii)
    )
    return f"M{'L'.join(corners)}Z"


def _flatten(svg: str, turn: float) -> list[Coordinates]:
    path = QPainterPath()
    parse_path(svg, QtPen(None, path))
    runs = path.toSubpathPolygons(QTransform().scale(_SMOOTHNESS, _SMOOTHNESS).rotate(turn))
    return [np.array([(p.x(), p.y()) for p in run]) / _SMOOTHNESS for run in runs]
