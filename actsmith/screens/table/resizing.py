"""Resizing a column or a row by the border between its heading and the next."""

from dataclasses import dataclass
from random import Random

from actsmith.screens.effects import between, equals, near
from actsmith.screens.geometry import Box
from actsmith.screens.proposal import Proposal, double_click, drag, target
from actsmith.screens.table.gestures import propose
from actsmith.screens.table.naming import Name, compose, instruct, name_line
from actsmith.screens.table.sheet.axis import Axis
from actsmith.screens.table.sheet.scene import SheetScene

# In logical pixels: the least room for error in a size that is judged by eye, and the least size.
_LEEWAY, _SMALLEST = 5, 8


@dataclass(frozen=True)
class _Border:
    scene: SheetScene
    axis: Axis
    line: int
    name: Name

    @property
    def start(self) -> float:
        return self.axis.start(self.heading)

    @property
    def edge(self) -> float:
        return self.axis.end(self.heading)

    @property
    def size(self) -> float:
        return self.edge - self.start

    @property
    def heading(self) -> Box:
        return self.scene.heading(self.axis, self.line).box

    @property
    def reach(self) -> int:
        return self.scene.view.headings[self.axis].grip - 1

    @property
    def handle(self) -> Box:
        return self.axis.strip(self.heading, self.edge - self.reach, self.edge + self.reach + 1)


@dataclass(frozen=True)
class _Goal:
    """Where the border must go, give or take `leeway`, and how to say so."""

    place: float
    leeway: float
    words: Name


def resize(scene: SheetScene, rng: Random, axis: Axis) -> Proposal | None:
    lines = axis.lines(scene.visible)[:-1]
    used = [line for line in axis.lines(scene.grid.area) if line in lines]
    line = rng.choice(used if used and rng.random() < 0.7 else lines)
    border, way = _Border(scene, axis, line, name_line(scene, rng, axis, line)), rng.random()
    if way < 0.08:
        return _fit(border, rng)
    if way < 0.3:
        return _by_any_amount(border, rng)
    goal = rng.choice([_to_a_line, _to_a_line, _by_a_factor, _to_match])(border, rng)
    return _to_goal(border, goal, rng) if goal else None


def _to_a_line(border: _Border, rng: Random) -> _Goal | None:
    scene, axis = border.scene, border.axis
    other = border.line + rng.choice([1, 1, 2, 3])
    if other not in axis.lines(scene.visible):
        return None
    heading = scene.heading(axis, other)
    size = axis.size(heading.box)
    name = Name(scene.phrase(rng, f"{axis.noun}_at", label=heading.text), subjects=[heading])
    share, rule = (0.5, "middle") if size >= 40 and rng.random() < 0.4 else (1, "end")
    words = compose(scene, rng, f"to_{axis.noun}_{rule}", other=name)
    return _Goal(axis.start(heading.box) + share * size, size * 0.22, words)


def _by_a_factor(border: _Border, rng: Random) -> _Goal:
    factor, rule = rng.choice([(2, "double"), (2, "double"), (3, "triple"), (0.5, "half")])
    words = compose(border.scene, rng, f"to_{border.axis.noun}_{rule}")
    return _Goal(border.start + factor * border.size, border.size * (0.05 + factor / 12), words)


def _to_match(border: _Border, rng: Random) -> _Goal | None:
    scene, axis = border.scene, border.axis
    sizes = {n: axis.size(scene.heading(axis, n).box) for n in axis.lines(scene.visible)}
    others = [n for n, size in sizes.items() if not 0.7 < size / border.size < 1.4]
    if not others:
        return None
    other = rng.choice(others)
    words = compose(scene, rng, f"to_{axis.noun}_match", other=name_line(scene, rng, axis, other))
    return _Goal(border.start + sizes[other], sizes[other] * 0.14, words)


def _to_goal(border: _Border, goal: _Goal, rng: Random) -> Proposal | None:
    scene, axis = border.scene, border.axis
    place, leeway = round(goal.place), max(_LEEWAY, round(goal.leeway))
    tolerance, size = border.reach + leeway, place - border.start
    fits = size - tolerance > _SMALLEST and place + leeway + 4 < axis.end(scene.paper)
    if not fits or abs(size - border.size) <= tolerance + 4:
        return None
    change = compose(scene, rng, f"{axis.noun}_{'grow' if size > border.size else 'shrink'}")
    return propose(
        instruct(scene, rng, f"resize_{axis.noun}", line=border.name, goal=goal.words, verb=change),
        drag(border.handle.centre, axis.point(border.heading, place + 0.5)),
        [
            target(border.handle, 1),
            target(scene.lane(axis, place - leeway, place + leeway + 1), 2, axis.exits),
        ],
        [
            equals(f"resized_{axis.noun}s", [axis.label(border.line)]),
            near(f"new_{axis.noun}_size", size, tolerance),
        ],
        grip=True,
    )


def _by_any_amount(border: _Border, rng: Random) -> Proposal:
    scene, axis, handle = border.scene, border.axis, border.handle
    backwards, forwards = axis.exits
    if border.size > 40 and rng.random() < 0.4:
        rule, exit_, share = "shrink", forwards, -rng.uniform(0.25, 0.45)
        lane = scene.lane(axis, border.start + _SMALLEST, axis.start(handle))
        low, high = 1.0, border.size - 1
    else:
        rule, exit_, share = "grow", backwards, rng.uniform(0.5, 0.9)
        lane = scene.lane(axis, axis.end(handle), axis.end(scene.paper))
        low, high = border.size + 1, border.size + axis.size(scene.paper)
    place = min(border.edge + share * border.size, axis.end(lane) - 2)
    return propose(
        instruct(scene, rng, f"{rule}_{axis.noun}", line=border.name),
        drag(handle.centre, axis.point(border.heading, place)),
        [target(handle, 1), target(lane, 2, [exit_])],
        [
            equals(f"resized_{axis.noun}s", [axis.label(border.line)]),
            between(f"new_{axis.noun}_size", low, high),
        ],
        grip=True,
    )


def _fit(border: _Border, rng: Random) -> Proposal | None:
    scene, axis = border.scene, border.axis
    if not any(scene.grid.text(c) and border.line in axis.lines(c) for c in scene.in_view):
        return None
    return propose(
        instruct(scene, rng, f"fit_{axis.noun}", line=border.name),
        double_click(border.handle.centre),
        [target(border.handle)],
        [equals(f"fitted_{axis.noun}", border.line)],
    )
