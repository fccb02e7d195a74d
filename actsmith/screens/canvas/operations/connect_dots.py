"""Draw one stroke through a run of dots."""

import math
from dataclasses import replace
from random import Random

from actsmith.screens.canvas.dots import DOT_REACH, DotScene
from actsmith.screens.canvas.regions import disc
from actsmith.screens.effects import equals
from actsmith.screens.elements import Described
from actsmith.screens.geometry import Point
from actsmith.screens.proposal import Direction, Proposal, drag
from actsmith.screens.registry import operation


@operation("dot_to_dot", "marked_curve")
def connect_dots(scene: DotScene, rng: Random) -> Proposal | None:
    count = min(len(scene.dots), rng.choice([3, 4, 4, 5, 5, 6, 7, 9]))
    start = rng.randint(0, len(scene.dots) - count)
    dots, on_curve = list(scene.dots[start : start + count]), scene.desk.app == "plotter"
    listed = not on_curve and count <= 6 and rng.random() < 0.35
    if listed:
        dots = rng.sample(scene.dots, count)
    elif rng.random() < 0.25:
        dots.reverse()
    names, points = [dot.name for dot in dots], [dot.at for dot in dots]
    # Wherever in their regions the points fall, the stroke must meet no other dot on its way.
    if scene.passed(points, 2 * DOT_REACH + 4) != names:
        return None
    rule = "dots_listed" if listed else "dots_on_curve" if on_curve else "dots_in_run"
    route = scene.phrase(rng, rule, first=names[0], last=names[-1], all=", ".join(names))
    zones = [
        replace(disc(point, k + 1, DOT_REACH), exits=[_short_of(points, k)])
        for k, point in enumerate(points)
    ]
    return Proposal(
        scene.say(rng, "connect_dots", route=route),
        [drag(*points)],
        zones,
        [equals("dots", names)],
        [Described({"id": dot.label.id}) for dot in dots],
        slack=5,
    )


def _short_of(points: list[Point], index: int) -> Direction:
    """The way to miss a dot by turning early. A stroke that overshoots still passes through it."""
    here = points[index]
    sides = [points[k] for k in (index - 1, index + 1) if 0 <= k < len(points)]
    dx, dy = (sum((p[axis] - here[axis]) / math.dist(p, here) for p in sides) for axis in (0, 1))
    if math.hypot(dx, dy) < 0.05:
        dx, dy = sides[0].y - here.y, here.x - sides[0].x
    return dx / math.hypot(dx, dy), dy / math.hypot(dx, dy)
