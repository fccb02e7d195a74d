"""Click a polygon's corners in order, and then the first again to close it."""

import math
from itertools import islice
from random import Random

from actsmith.screens.canvas.dots import DotScene, is_simple
from actsmith.screens.canvas.naming import Name, Spot, join_names, pick_spot
from actsmith.screens.canvas.regions import AIM, square
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.effects import equals, near
from actsmith.screens.elements import Described
from actsmith.screens.grammar import MASK, Phrase
from actsmith.screens.proposal import Proposal, click
from actsmith.screens.registry import operation

_APART = 5 * AIM


@operation("polygon", "graph_paper")
def draw_polygon(scene: CanvasScene, rng: Random) -> Proposal | None:
    spots = _in_turn(_pick_spots(scene, rng), rng)
    corners = [spot.at for spot in spots]
    if len(spots) < 3 or not is_simple(corners):
        return None
    names = join_names(scene, [spot.name for spot in spots], rng)
    if names is None or min(math.dist(corners[0], other) for other in corners[1:]) < _APART:
        return None
    rule = "polygon_of_dots" if isinstance(scene, DotScene) else "polygon_of_spots"
    points = scene.phrase(rng, rule, names=names.phrase)
    form, route = scene.phrase(rng, f"sides_{len(spots)}"), [*corners, corners[0]]
    return Proposal(
        scene.say(rng, "draw_polygon", form=form, points=points),
        [click(point) for point in route],
        [square(point, rank) for rank, point in enumerate(route, 1)],
        [equals("closed", True), near("points", route, AIM)],
        names.readings,
        slack=3,
    )


def _pick_spots(scene: CanvasScene, rng: Random) -> list[Spot]:
    if isinstance(scene, DotScene):
        dots = rng.sample(scene.dots, min(len(scene.dots), rng.choice([3, 3, 4, 4, 5, 6])))
        return [
            Spot(dot.at, Name(Phrase(dot.name, MASK), [Described({"id": dot.label.id})]))
            for dot in dots
        ]
    spots = (
        pick_spot(scene, figure, rng) for figure in rng.sample(scene.figures, len(scene.figures))
    )
    return list(islice(filter(None, spots), rng.choice([3, 3, 4])))


def _in_turn(spots: list[Spot], rng: Random) -> list[Spot]:
    """Round their middle, one way or the other, from any of them."""
    x, y = (sum(spot.at[axis] for spot in spots) / max(1, len(spots)) for axis in (0, 1))
    way, phase = rng.choice([-1, 1]), rng.uniform(0, math.tau)
    return sorted(
        spots, key=lambda s: (way * math.atan2(s.at.y - y, s.at.x - x) + phase) % math.tau
    )
