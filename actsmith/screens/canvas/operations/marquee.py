"""Drag a rubber band round some shapes, and no others.

Editors differ on whether a band takes what it touches or what it holds. The regions suit both.
"""

import math
from dataclasses import replace
from functools import reduce
from random import Random

from actsmith.screens.canvas.figure import CORNERS, SIDES
from actsmith.screens.canvas.kinds import WITH_POINTER
from actsmith.screens.canvas.naming import join_names, name_figure
from actsmith.screens.canvas.regions import SHOWING
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.effects import equals, same_set
from actsmith.screens.geometry import Box
from actsmith.screens.proposal import Proposal, Zone, drag, target
from actsmith.screens.registry import operation

_LEAST_ROOM, _USUAL_ROOM = 16, 18


@operation(*WITH_POINTER)
def marquee(scene: CanvasScene, rng: Random) -> Proposal | None:
    first = rng.choice(scene.figures)
    by_distance = sorted(scene.figures, key=lambda f: math.dist(f.box.centre, first.box.centre))
    group = by_distance[: rng.choice([2, 2, 3])]
    taken = {figure.id: Box(*figure.hit.bounds) for figure in scene.figures}
    inner = reduce(Box.union, [taken.pop(figure.id) for figure in group]).inset(-1.5)
    blocks = [box.inset(-2) for box in taken.values()]
    outer = _room(inner, blocks, scene.view.area.inset(2)) if blocks else None
    names = join_names(scene, [name_figure(scene, f, rng) for f in group], rng) if outer else None
    if outer is None or names is None:
        return None
    corner = rng.choice(["top_left", *CORNERS])
    across, down = CORNERS[corner]
    start, end = (
        _corner(inner, outer, across, down, 1),
        _corner(inner, outer, 1 - across, 1 - down, 2),
    )
    if any(handle.box.polygon().intersects(start.shape) for handle in scene.selection.handles):
        return None
    usual, ids = (
        inner.inset(-_USUAL_ROOM).overlap(outer.inset(_LEAST_ROOM / 2)),
        [f.id for f in group],
    )
    return Proposal(
        scene.say(rng, "marquee", names=names.phrase, way=scene.phrase(rng, f"from_{corner}")),
        [drag(usual.at(across, down), usual.at(1 - across, 1 - down))],
        [start, end],
        [same_set("selected", ids), same_set("touched", ids), equals("moved", [])],
        names.readings,
        exposure=SHOWING,
        slack=5,
    )


def _room(inner: Box, blocks: list[Box], limit: Box) -> Box | None:
    """A largest box round `inner` that touches no block, grown evenly on all sides."""

    def is_free(box: Box) -> bool:
        return limit.union(box) == limit and not any(box.overlap(block).area for block in blocks)

    outer = inner.inset(-_LEAST_ROOM)
    if not is_free(outer):
        return None
    for step in (24, 3):
        sides = list(SIDES)
        while sides:
            side = sides.pop(0)
            grown = replace(outer, **{side: getattr(outer, side) + step * sum(SIDES[side])})
            if is_free(grown):
                outer = grown
                sides.append(side)
    return outer


def _corner(inner: Box, outer: Box, across: int, down: int, rank: int) -> Zone:
    """The space between the two boxes at one corner. It is bounded for certain only inwards."""
    ends = inner.at(across, down), outer.at(across, down)
    (left, right), (top, bottom) = map(sorted, zip(*ends, strict=True))
    return target(Box(left, top, right, bottom), rank, [(1 - 2 * across, 0), (0, 1 - 2 * down)])
