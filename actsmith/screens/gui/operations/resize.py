"""Resize a window by an edge or a corner, or a pane by its divider."""

from dataclasses import dataclass, field, replace
from random import Random

from actsmith.screens.effects import near
from actsmith.screens.elements import Named, Reading
from actsmith.screens.geometry import Box
from actsmith.screens.grammar import Phrase
from actsmith.screens.gui.controls import legible
from actsmith.screens.gui.desktop.axis import Axis, X, Y
from actsmith.screens.gui.desktop.panes import NARROWEST, Panes
from actsmith.screens.gui.desktop.scene import KINDS, DesktopScene
from actsmith.screens.gui.desktop.style import BORDER
from actsmith.screens.gui.desktop.windows import SMALLEST, Window
from actsmith.screens.proposal import Proposal, drag, target
from actsmith.screens.qt.widgets import box_of
from actsmith.screens.registry import operation

_SIDES = {"left": (X, 0), "right": (X, 1), "top": (Y, 0), "bottom": (Y, 1)}
_FACTORS = {"half": 0.5, "two_thirds": 2 / 3, "half_again": 1.5, "double": 2}
_SHARES = {"quarter": 0.25, "third": 1 / 3, "middle": 0.5}
_SHORTEST, _CAPTION_BUTTONS = 45, 140


@dataclass(frozen=True)
class _Goal:
    at: float
    leeway: float
    phrase: Phrase
    readings: list[Reading] = field(default_factory=list)


@operation(*KINDS, weight=0.9)
def resize(scene: DesktopScene, rng: Random) -> Proposal | None:
    if (window := scene.pick(rng, Window)) and rng.random() < 0.85:
        return (_by_corner if rng.random() < 0.2 else _by_edge)(scene, rng, window)
    panes = scene.pick(rng, Panes)
    return _by_divider(scene, rng, panes) if panes else None


def _by_edge(scene: DesktopScene, rng: Random, window: Window) -> Proposal | None:
    side, (axis, moving) = rng.choice(list(_SIDES.items()))
    box, area, named = window.box, scene.frame.root.area, scene.name_window(rng, window.title)
    edges = [axis.start(box), axis.end(box)]
    now, fixed = edges[moving], edges[1 - moving]
    way = rng.random()
    goal: _Goal | None
    if way < 0.4:
        goal = _scaled(scene, rng, axis, fixed, now, scene.phrase(rng, "resize.window"))
    elif way < 0.7 and axis == X:
        at, rule = rng.choice([(area.at(moving, 0).x, side), (area.centre.x, "centre")])
        goal = _Goal(
            at,
            16 if rule == side else 0.02 * area.width,
            scene.phrase(rng, f"resize.screen.{rule}"),
        )
    else:
        goal = _against(scene, rng, window, axis)
    # Qt gives the length of a title bar at each end of a side to the corners.
    corner = window.title_bar.height
    strip = axis.band(box, now - BORDER, now + BORDER, -corner)
    if side == "top":
        strip = replace(strip, right=box.right - _CAPTION_BUTTONS)
    if goal is None or named is None or not scene.clear(window.widget, box.inset(-BORDER)):
        return None
    size = (goal.at - fixed) * (1 if moving else -1)
    if size < SMALLEST + goal.leeway or not axis.start(area) <= goal.at <= axis.end(area):
        return None
    edges[moving] = goal.at
    edge = scene.phrase(rng, f"resize.edge.{side}")
    instruction = scene.say(rng, "resize.edge", window=named[0], edge=edge, goal=goal.phrase)
    key = f"{window.key}.{'y' if axis.upright else 'x'}"
    return _pull(scene, instruction, axis, strip, goal, key, edges, [named[1]])


def _by_corner(scene: DesktopScene, rng: Random, window: Window) -> Proposal | None:
    box, named, across = window.box, scene.name_window(rng, window.title), rng.randrange(2)
    if named is None or not scene.clear(window.widget, box.inset(-BORDER)):
        return None
    start, end = box.at(across, 1), box.centre
    leeway = 0.04 * max(box.width, box.height)
    sides = [box.left, end.x] if across else [end.x, box.right]
    corner = scene.phrase(rng, f"resize.corner.{'right' if across else 'left'}")
    tolerance = BORDER + leeway + 1
    return Proposal(
        scene.say(rng, "resize.corner", window=named[0], corner=corner),
        [drag(start, end)],
        [target(Box.around(start, BORDER), 1), target(Box.around(end, leeway), 2)],
        [
            near(f"{window.key}.x", sides, tolerance),
            near(f"{window.key}.y", [box.top, end.y], tolerance),
        ],
        [named[1]],
        slack=4,
        grip=True,
    )


def _by_divider(scene: DesktopScene, rng: Random, panes: Panes) -> Proposal | None:
    axis, box, strip = panes.axis, box_of(panes.widget), box_of(panes.divider)
    named = scene.name_window(rng, panes.window) if panes.window else None
    if (panes.window and named is None) or not scene.clear(panes.widget, box):
        return None
    nouns = [Phrase(noun, noun) for noun in panes.nouns]
    which, way = rng.randrange(2), rng.random()
    fixed, now = (axis.start(box), axis.end(box))[which], axis.of(strip.centre)
    goal: _Goal | None
    if way < 0.35:
        goal = _scaled(scene, rng, axis, fixed, now, nouns[which])
    elif way < 0.65 or axis.upright:
        rule, share = rng.choice(list(_SHARES.items()))
        at = fixed + share * axis.length(box) * (-1 if which else 1)
        phrase = scene.phrase(rng, f"resize.share.{rule}", pane=nouns[which], size=_size(axis))
        goal = _Goal(at, 0.025 * axis.length(box), phrase)
    else:
        goal = _under_control(scene, rng, box)
    margin = NARROWEST + 20
    if goal is None or not axis.start(box) + margin < goal.at - goal.leeway:
        return None
    if goal.at + goal.leeway > axis.end(box) - margin:
        return None
    between = scene.phrase(rng, "resize.between", first=nouns[0], second=nouns[1])
    if named:
        between = scene.phrase(rng, "resize.within", divider=between, window=named[0])
    instruction = scene.say(rng, "resize.pane", divider=between, goal=goal.phrase)
    return _pull(
        scene, instruction, axis, strip, goal, panes.key, goal.at, [named[1]] if named else []
    )


def _pull(
    scene: DesktopScene,
    instruction: Phrase,
    axis: Axis,
    strip: Box,
    goal: _Goal,
    key: str,
    wanted: object,
    readings: list[Reading],
) -> Proposal | None:
    if abs(goal.at - axis.of(strip.centre)) < _SHORTEST + goal.leeway:
        return None
    end = axis.band(strip, goal.at - goal.leeway, goal.at + goal.leeway, 20).overlap(scene.screen)
    release = min(max(goal.at, 1), axis.end(scene.screen) - 2)
    return Proposal(
        instruction,
        [drag(strip.centre, axis.point(strip, release))],
        [target(strip, 1, axis.along), target(end, 2, axis.along)],
        [near(key, wanted, axis.length(strip) / 2 + goal.leeway + 1)],
        [*readings, *goal.readings],
        slack=4,
        grip=True,
    )


def _size(axis: Axis) -> Phrase:
    return Phrase("height", "height") if axis.upright else Phrase("width", "width")


def _scaled(
    scene: DesktopScene, rng: Random, axis: Axis, fixed: float, now: float, thing: Phrase
) -> _Goal:
    rule, factor = rng.choice(list(_FACTORS.items()))
    size = (now - fixed) * factor
    phrase = scene.phrase(rng, f"resize.factor.{rule}", thing=thing, size=_size(axis))
    return _Goal(fixed + size, max(12, 0.05 * abs(size)), phrase)


def _against(scene: DesktopScene, rng: Random, window: Window, axis: Axis) -> _Goal | None:
    other = rng.choice([each for each in scene.every(Window) if each is not window])
    side, end = rng.choice([(name, end) for name, (its, end) in _SIDES.items() if its == axis])
    named = scene.name_window(rng, other.title)
    if named is None or not scene.clear(other.face, other.box):
        return None
    edge = scene.phrase(rng, f"resize.edge.{side}")
    phrase = scene.phrase(rng, "resize.against", edge=edge, other=named[0])
    return _Goal(axis.of(other.box.at(end, end)), 14, phrase, [named[1]])


def _under_control(scene: DesktopScene, rng: Random, box: Box) -> _Goal | None:
    above = [
        e
        for e in scene.elements
        if e.role in ("menu", "button") and e.text and 0 <= box.top - e.box.bottom < 140
    ]
    mark = rng.choice(above) if above else None
    if mark is None or not legible(scene, Named(mark.text)):
        return None
    phrase = scene.phrase(
        rng, "resize.under", label=mark.text, noun=scene.phrase(rng, f"noun.{mark.role}")
    )
    return _Goal(mark.box.centre.x, 14, phrase, [Named(mark.text)])
