"""Drag a vertex of a polygon, a point of a curve, or a data point of a line chart."""

import math
from itertools import pairwise
from random import Random

from actsmith.screens.canvas.charts import LineScene
from actsmith.screens.canvas.figure import name_points
from actsmith.screens.canvas.naming import name_selected, pick_spot
from actsmith.screens.canvas.regions import AIM, SHOWING, square
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.effects import equals, near
from actsmith.screens.elements import Described, Reading
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import Phrase
from actsmith.screens.proposal import Proposal, drag, target
from actsmith.screens.registry import operation

_LEAST_MOVE, _LEAST_STEP = 30, 20


@operation("slide", "whiteboard", "line_chart", weight=1.5)
def drag_vertex(scene: CanvasScene, rng: Random) -> Proposal | None:
    if scene.selection.vertices is None:
        return None
    points = scene.selection.vertices.points
    if isinstance(scene, LineScene):
        return _data_point(scene, points, rng)
    named = _name_vertices(points)
    spot = pick_spot(scene, rng.choice(scene.unselected), rng) if named else None
    if spot is None:
        return None
    rule, name = rng.choice(list(named)), name_selected(scene, rng)
    vertex = scene.phrase(rng, rule)
    said = scene.say(rng, "drag_vertex", a=name.phrase, vertex=vertex, spot=spot.name.phrase)
    readings = [*name.readings, *spot.name.readings]
    return _drag(scene, points.index(named[rule]), spot.at, said, readings)


def _name_vertices(points: list[Point]) -> dict[str, Point]:
    """By the rule that words each."""
    xs, ys = zip(*points, strict=True)
    box = Box(min(xs), min(ys), max(xs), max(ys))
    named = {f"vertex_{key}": point for key, point in name_points(points, box).items()}
    in_order = sorted(points)
    if all(b.x - a.x >= _LEAST_STEP for a, b in pairwise(in_order)):
        named |= {f"vertex_{k + 1}": in_order[k] for k in range(1, min(4, len(points) - 1))}
    return named


def _data_point(scene: LineScene, points: list[Point], rng: Random) -> Proposal | None:
    index, value = rng.randrange(len(points)), rng.choice(list(scene.levels))
    category, end = scene.categories[index], Point(points[index].x, scene.levels[value])
    line = scene.phrase(rng, "series_line" if scene.series else "only_line", series=scene.series)
    way = scene.phrase(rng, "upwards" if end.y < points[index].y else "downwards")
    said = scene.say(rng, "drag_data", line=line, category=category.text, value=value, way=way)
    readings: list[Reading] = [
        Described({"id": category.id}),
        Described({"role": "y_tick", "text": str(value)}),
    ]
    return _drag(scene, index, end, said, readings)


def _drag(
    scene: CanvasScene, index: int, end: Point, said: Phrase, readings: list[Reading]
) -> Proposal | None:
    key = f"vertex{index}"
    handle = scene.selection.named_handles[key]
    if math.dist(handle.home, end) < _LEAST_MOVE:
        return None
    return Proposal(
        said,
        [drag(handle.home, end)],
        [target(handle.box, 1), square(end, 2)],
        [equals("handle", key), near("vertex_x", end.x, AIM), near("vertex_y", end.y, AIM)],
        readings,
        exposure=SHOWING,
        slack=3,
    )
