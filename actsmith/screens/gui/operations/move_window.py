"""Move a window by its title: to an edge, a corner or the centre, or up against another window."""

from dataclasses import dataclass, field
from random import Random

from actsmith.screens.effects import near
from actsmith.screens.elements import Reading
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import Phrase
from actsmith.screens.gui.desktop.axis import Axis, X, Y
from actsmith.screens.gui.desktop.scene import DesktopScene
from actsmith.screens.gui.desktop.style import BORDER
from actsmith.screens.gui.desktop.windows import Window
from actsmith.screens.proposal import Proposal, drag, target
from actsmith.screens.registry import operation

_GRIP, _LEEWAY = 20, 28
_STRETCH = 40  # as much of an edge as must show
_PLACES = {
    "left": (0, None),
    "right": (1, None),
    "top": (None, 0),
    "bottom": (None, 1),
    "top_left": (0, 0),
    "top_right": (1, 0),
    "bottom_left": (0, 1),
    "bottom_right": (1, 1),
    "centre": (0.5, 0.5),
}


@dataclass(frozen=True)
class _Goal:
    corner: Point  # where the window's top left corner is to be
    phrase: Phrase
    # What the goal lines up: 0 is the left or top edge, 1 the opposite one, and 0.5 the middle.
    across: float | None
    down: float | None
    readings: list[Reading] = field(default_factory=list)


@operation("desktop", weight=1.7)
def move_window(scene: DesktopScene, rng: Random) -> Proposal | None:
    window, other = rng.sample(scene.every(Window), 2)
    named = scene.name_window(rng, window.title)
    goal = _by(scene, rng, window, other) if rng.random() < 0.3 else _place(scene, rng, window)
    if named is None or goal is None:
        return None
    if not (_shows(scene, window, X, goal.across) and _shows(scene, window, Y, goal.down)):
        return None
    (title,), bar, box = scene.matches(named[1]), window.title_bar, window.box
    x = title.box.centre.x
    grip = Box(x - _GRIP, bar.top + BORDER, x + _GRIP, bar.bottom)
    dx, dy = goal.corner.x - box.left, goal.corner.y - box.top
    end, moved = grip.centre.moved(dx, dy), box.moved(dx, dy)
    too_near = max(abs(dx), abs(dy)) < 2 * (_GRIP + _LEEWAY)
    if too_near or not scene.frame.root.area.holds(end) or not scene.clear(window.face, grip):
        return None
    return Proposal(
        scene.say(rng, "move_window", window=named[0], goal=goal.phrase),
        [drag(grip.centre, end)],
        [target(grip, 1), target(Box.around(end, _LEEWAY).overlap(scene.screen), 2)],
        [
            near(f"{window.key}.x", [moved.left, moved.right], _GRIP + _LEEWAY + 1),
            near(f"{window.key}.y", [moved.top, moved.bottom], grip.height / 2 + _LEEWAY + 1),
        ],
        [named[1], *goal.readings],
        slack=4,
        grip=True,
    )


def _shows(scene: DesktopScene, window: Window, axis: Axis, share: float | None) -> bool:
    """Nobody can tell how far to drag unless a stretch of each edge that matters is in sight."""
    if share is None:
        return True
    if 0 < share < 1:
        return all(_shows(scene, window, axis, end) for end in (0, 1))
    box, along = window.box, Axis(not axis.upright)
    at = axis.of(box.at(share, share))
    edge = axis.band(box, at - BORDER, at + BORDER)
    starts = range(int(along.start(box)), int(along.end(box)) - _STRETCH, _STRETCH)
    return any(scene.clear(window.widget, along.band(edge, s, s + _STRETCH)) for s in starts)


def _place(scene: DesktopScene, rng: Random, window: Window) -> _Goal:
    name, (across, down) = rng.choice(list(_PLACES.items()))
    area, box = scene.frame.root.area, window.box
    left = box.left if across is None else area.left + across * (area.width - box.width)
    top = box.top if down is None else area.top + down * (area.height - box.height)
    bar = "the task bar" if scene.frame.look.system in ("windows", "classic") else "the dock"
    phrase = scene.phrase(rng, f"move.{name}", bar=Phrase(bar, bar))
    return _Goal(Point(left, top), phrase, across, down)


def _by(scene: DesktopScene, rng: Random, window: Window, other: Window) -> _Goal | None:
    named, box, its = scene.name_window(rng, other.title), window.box, other.box
    if named is None or not scene.clear(other.face, its):
        return None
    rule, corner, across, down = rng.choice(
        [
            ("left_of", Point(its.left - box.width, box.top), 1, None)
            if box.left < its.left
            else ("right_of", Point(its.right, box.top), 0, None),
            ("level", Point(box.left, its.top), None, 0),
            ("over", Point(its.left, its.top), 0, 0),
        ]
    )
    phrase = scene.phrase(rng, f"move.{rule}", other=named[0])
    return _Goal(corner, phrase, across, down, [named[1]])
