"""Drag the rotation handle of the selected shape: by an angle, or until it points at something."""

import math
from random import Random
from typing import cast

import shapely

from actsmith.screens.canvas.kinds import WITH_POINTER
from actsmith.screens.canvas.naming import Name, name_figure, name_selected
from actsmith.screens.canvas.regions import SHOWING
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.effects import equals, near
from actsmith.screens.geometry import Point
from actsmith.screens.proposal import Proposal, drag, target
from actsmith.screens.registry import operation

_ANGLES = (30, 45, 45, 60, 90, 90, 90, 120, 135, 180)
# In degrees: what the region allows, and what one pixel can add at its innermost.
_SPREAD, _ROUNDING = 7, 2.1
_CLEAR = _SPREAD + 5
_NEAREST, _FURTHEST = 40, 3000


@operation(*WITH_POINTER, weight=1.1)
def rotate_shape(scene: CanvasScene, rng: Random) -> Proposal | None:
    frame = scene.selection.frame
    if frame is None:
        return None
    knob, centre = frame.handles["rotation"], frame.home.centre
    angle, goal = _pick_angle(scene, centre, rng)
    radius = math.dist(knob.home, centre)

    def at(degrees: float, distance: float) -> Point:
        turn = math.radians(degrees)
        return centre.moved(distance * math.sin(turn), -distance * math.cos(turn))

    view = scene.view.area.inset(2)
    if goal is None or not 25 < angle < 335 or not view.inset(12).holds(at(angle, radius)):
        return None
    low, high = angle - _SPREAD, angle + _SPREAD
    wedge = [at(low, _NEAREST), at(low, _FURTHEST), at(high, _FURTHEST), at(high, _NEAREST)]
    dx, dy = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    landing = cast(shapely.Polygon, shapely.Polygon(wedge).intersection(view.polygon()))
    name = name_selected(scene, rng)
    return Proposal(
        scene.say(rng, "rotate_shape", a=name.phrase, turn=goal.phrase),
        [drag(knob.home, at(angle, radius))],
        [target(knob.box, 1), target(landing, 2, [(dx, dy), (-dx, -dy)])],
        [equals("handle", "rotation"), near("angle", round(angle, 1), _SPREAD + _ROUNDING)],
        [*name.readings, *goal.readings],
        exposure=SHOWING,
        slack=2 + radius * math.radians(_ROUNDING + 0.3),
    )


def _pick_angle(scene: CanvasScene, centre: Point, rng: Random) -> tuple[float, Name | None]:
    """Degrees clockwise, and how to ask for them."""
    if rng.random() < 0.3:
        other = rng.choice(scene.unselected)
        there = other.anchors.get("centre")
        name = name_figure(scene, other, rng) if there and math.dist(there, centre) > 130 else None
        if there is None or name is None:
            return 0, None
        angle = _bearing(centre, there)
        rivals = (f.anchors.get("centre") for f in scene.unselected if f is not other)
        # Aiming at another shape must not pass as well.
        if any(abs((_bearing(centre, p) - angle + 180) % 360 - 180) < _CLEAR for p in rivals if p):
            return 0, None
        return angle, Name(scene.phrase(rng, "turn_towards", b=name.phrase), name.readings)
    degrees, clockwise = rng.choice(_ANGLES), rng.random() < 0.5
    rule = {90: "turn_quarter", 180: "turn_half"}.get(degrees, "turn_by")
    way = scene.phrase(rng, "clockwise" if clockwise else "anticlockwise")
    said = scene.phrase(rng, rule, degrees=degrees, way=way)
    return degrees if clockwise else 360 - degrees, Name(said, [])


def _bearing(centre: Point, there: Point) -> float:
    return math.degrees(math.atan2(there.x - centre.x, centre.y - there.y)) % 360
