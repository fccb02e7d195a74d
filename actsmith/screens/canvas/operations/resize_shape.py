"""Drag one of the eight handles of the selected shape."""

from dataclasses import dataclass, replace
from random import Random

from actsmith.screens.canvas.figure import CORNERS, SIDES
from actsmith.screens.canvas.kinds import WITH_POINTER
from actsmith.screens.canvas.naming import Name, name_figure, name_selected, pick_spot
from actsmith.screens.canvas.regions import AIM, SHOWING
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.effects import equals, near
from actsmith.screens.geometry import Box, Point
from actsmith.screens.proposal import ACROSS, UPRIGHT, Proposal, drag, target
from actsmith.screens.registry import operation

_LEAST_SIZE, _LEAST_CHANGE = 24, 26
_FACTORS = {"double": 2, "half": 0.5, "triple": 3}
_OPPOSITE = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}


@dataclass(frozen=True)
class _Goal:
    at: Point
    name: Name
    reach: int = AIM


@operation(*WITH_POINTER, weight=1.3)
def resize_shape(scene: CanvasScene, rng: Random) -> Proposal | None:
    frame = scene.selection.frame
    if frame is None:
        return None
    key = rng.choice([*SIDES, *CORNERS])
    handle, sides, view = frame.handles[key], key.split("_"), scene.view.area
    goal = _for_side(scene, frame.home, key, rng) if key in SIDES else _for_corner(scene, key, rng)
    if goal is None or not view.inset(goal.reach + 4).holds(goal.at):
        return None
    edges = {side: goal.at.x if SIDES[side][0] else goal.at.y for side in sides}
    after = replace(frame.home, **edges)
    change = max(abs(edge - getattr(frame.home, side)) for side, edge in edges.items())
    if min(after.width, after.height) < _LEAST_SIZE or change < _LEAST_CHANGE:
        return None
    # A side's handle follows only one of the pointer's coordinates.
    landing = Box.around(goal.at, goal.reach)
    end = target(landing, 2)
    if key in ("left", "right"):
        end = target(replace(landing, top=view.top, bottom=view.bottom), 2, ACROSS)
    elif key in ("top", "bottom"):
        end = target(replace(landing, left=view.left, right=view.right), 2, UPRIGHT)
    name, grip = name_selected(scene, rng), scene.phrase(rng, f"handle_{key}")
    return Proposal(
        scene.say(rng, "resize_shape", a=name.phrase, handle=grip, goal=goal.name.phrase),
        [drag(handle.home, goal.at)],
        [target(handle.box, 1), end],
        [equals("handle", key), *(near(side, edge, goal.reach) for side, edge in edges.items())],
        [*name.readings, *goal.name.readings],
        exposure=SHOWING,
        slack=3,
    )


def _for_corner(scene: CanvasScene, key: str, rng: Random) -> _Goal | None:
    frame, (across, down) = scene.selection.frame, CORNERS[key]
    fixed = frame.home.at(1 - across, 1 - down) if frame else Point(0, 0)
    beyond = [
        figure
        for figure in scene.unselected
        if (figure.box.centre.x > fixed.x, figure.box.centre.y > fixed.y) == (across, down)
    ]
    spot = pick_spot(scene, rng.choice(beyond), rng) if beyond else None
    if spot is None:
        return None
    return _Goal(
        spot.at, Name(scene.phrase(rng, "to_spot", spot=spot.name.phrase), spot.name.readings)
    )


def _for_side(scene: CanvasScene, box: Box, side: str, rng: Random) -> _Goal | None:
    sideways, way = bool(SIDES[side][0]), rng.random()

    def at(edge: float) -> Point:
        middle = box.centre
        return Point(round(edge), middle.y) if sideways else Point(middle.x, round(edge))

    if way < 0.35:
        word, fixed = rng.choice(list(_FACTORS)), getattr(box, _OPPOSITE[side])
        size = (getattr(box, side) - fixed) * _FACTORS[word]
        measure = scene.phrase(rng, "width" if sideways else "height")
        name = Name(scene.phrase(rng, f"to_{word}", measure=measure), [])
        return _Goal(at(fixed + size), name, max(AIM, round(abs(size) * 0.07)))
    if way < 0.45 and scene.desk.app == "slides":
        name = Name(scene.phrase(rng, "to_slide_edge", edge=scene.phrase(rng, side)), [])
        return _Goal(at(getattr(scene.page, side)), name)
    other, edge = rng.choice(scene.unselected), rng.choice([side, _OPPOSITE[side]])
    plain = not (other.shape.is_line or scene.covered[other.id])
    named = name_figure(scene, other, rng) if plain else None
    if named is None:
        return None
    phrase = scene.phrase(rng, "to_edge", edge=scene.phrase(rng, f"edge_{edge}"), b=named.phrase)
    return _Goal(at(getattr(other.box, edge)), Name(phrase, named.readings))
