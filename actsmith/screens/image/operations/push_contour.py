from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from actsmith.screens.effects import between
from actsmith.screens.geometry import Box, Point
from actsmith.screens.graphics.paths import area_targets
from actsmith.screens.image.masks import grown
from actsmith.screens.image.naming import pick
from actsmith.screens.image.pictures.picture import Thing
from actsmith.screens.image.places import SIDES, towards, within, words
from actsmith.screens.image.retouch import LiquifyScene
from actsmith.screens.image.scene import LEAST_SHOWN
from actsmith.screens.proposal import Proposal, drag
from actsmith.screens.registry import operation

# A press may be this far over the contour, and the release must be further over it.
_PRESS_OVER, _RELEASE_OVER = 2, 5
_ROUNDING, _LEAST_CHANGE = 2.5, 1e-4
# The side of a small or spindly thing is not one clear edge.
_LEAST_SIZE, _LEAST_SOLIDITY = 70, 0.72


@operation("liquify")
def push_contour(scene: LiquifyScene, rng: Random) -> Proposal | None:
    """A drag that crosses the contour on one side: from outside in, or from inside out."""
    solid = [t for t in scene.middles if t.area.area > _LEAST_SOLIDITY * t.hull.area]
    if (chosen := pick(scene, rng, [t for t in solid if t.size >= _LEAST_SIZE])) is None:
        return None
    thing, side, inward = chosen.thing, rng.choice(list(SIDES)), rng.random() < 0.5
    (dx, dy), near, far = SIDES[side], max(18, 0.22 * thing.size), 0.5 * thing.size
    edge = _edge(thing, Point(dx, dy))
    if (strip := _strip(thing, side, edge, scene.view.area)) is None:
        return None
    # As depths inside the contour, from least to most.
    press = (-near, _PRESS_OVER) if inward else (-_PRESS_OVER, near)
    release = (_RELEASE_OVER, thing.size) if inward else (-far, -_RELEASE_OVER)
    start, end = (_band(thing, *depths) & strip.polygon() for depths in (press, release))
    step = near / 2 if inward else -near / 2
    trace = edge.moved(dx * step, dy * step), edge.moved(-1.4 * dx * step, -1.4 * dy * step)
    clear = all(
        grown(a, -3).contains(shapely.Point(p)) for a, p in zip((start, end), trace, strict=True)
    )
    in_hole = (thing.area - thing.solid).intersects(shapely.MultiPoint(trace))
    if in_hole or not clear or not all(map(scene.picture.box.holds, trace)):
        return None
    slots = {"thing": chosen.phrase, "side": words(scene, rng, side)}
    return Proposal(
        instruction=scene.say(rng, "push_in" if inward else "push_out", **slots),
        trace=[drag(*trace)],
        zones=[*area_targets(start, 1), *area_targets(end, 2)],
        effect=[
            *within("press", strip),
            *within("release", strip),
            between(f"press_depth:{thing.id}", press[0] - _ROUNDING, press[1] + _ROUNDING),
            between(f"release_depth:{thing.id}", release[0] - _ROUNDING, release[1] + _ROUNDING),
            between(f"grew:{thing.id}", *((-1, -_LEAST_CHANGE) if inward else (_LEAST_CHANGE, 2))),
        ],
        readings=[chosen.reading],
        exposure=LEAST_SHOWN,
        slack=10,
    )


def _strip(thing: Thing, side: str, edge: Point, view: Box) -> Box | None:
    """The middle of one side, from a little way inside it. None where that side is a slope."""
    (dx, dy), box = SIDES[side], thing.box
    if abs(getattr(box, side) - (edge.x if dx else edge.y)) > 0.15 * thing.size:
        return None
    inside = min(0.4 * thing.size, (box.width if dx else box.height) / 2)
    inner = edge.moved(-dx * inside, -dy * inside)
    return towards(side, Box.around(inner, 0.3 * box.width, 0.3 * box.height), view)


def _band(thing: Thing, least: float, most: float) -> BaseGeometry:
    return (thing.area.buffer(-least, 8) - thing.area.buffer(-most, 8)).simplify(0.3)


def _edge(thing: Thing, way: Point) -> Point:
    """Where the line from the thing's middle that way last leaves it."""
    centre = thing.box.centre
    beyond = centre.moved(way.x * thing.box.width, way.y * thing.box.height)
    crossed = shapely.get_coordinates(shapely.LineString([centre, beyond]) & thing.area).tolist()
    return Point(*max(crossed, key=lambda p: p[0] * way.x + p[1] * way.y, default=centre))
