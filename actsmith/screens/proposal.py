"""What an operation proposes: an instruction, a trace, its regions and the intended effect."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import shapely

from actsmith.screens.effects import Check
from actsmith.screens.elements import Element, Reading
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import Phrase

Direction = tuple[float, float]
LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
ACROSS, UPRIGHT = (LEFT, RIGHT), (UP, DOWN)
Outline = Box | shapely.Polygon | Sequence[Point]


@dataclass(frozen=True)
class Gesture:
    """One mouse action, in the scene's logical pixels."""

    kind: Literal["click", "double_click", "right_click", "drag"]
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Zone:
    """A target or banned region, in the scene's logical pixels."""

    outline: tuple[Point, ...]
    rank: int | None = None
    banned: bool = False
    # The ways in which a near miss may leave it. Leave out a way only where the task does not
    # bound the region, as with the height at which a horizontal slider is released.
    exits: Sequence[Direction] = (*ACROSS, *UPRIGHT)

    @cached_property
    def shape(self) -> shapely.Polygon:
        return shapely.Polygon(self.outline)


@dataclass(frozen=True)
class Proposal:
    instruction: Phrase
    trace: Sequence[Gesture]
    zones: Sequence[Zone]
    effect: Sequence[Check]
    # How the instruction picks out each thing that it mentions. Whatever fits must be visible.
    readings: Sequence[Reading] = ()
    # Other things that must be visible, such as a cell that is named by its address.
    subjects: Sequence[Element] = ()
    # The least share of each of those that must show: lower it for a partly covered layer.
    exposure: float = 0.98
    # How far outside its region, in logical pixels, the near miss lands.
    slack: float = 2
    # True when the outcome depends on the end minus the start, so that errors in the two add up.
    # The effect's tolerance is then the sum of both regions' half-widths, and the near miss grips
    # at the far side of the start region.
    grip: bool = False
    # The most points that an answer may have; by default, as many as the trace has.
    max_points: int | None = None


def click(point: Point) -> Gesture:
    return Gesture("click", (point,))


def double_click(point: Point) -> Gesture:
    return Gesture("double_click", (point,))


def right_click(point: Point) -> Gesture:
    return Gesture("right_click", (point,))


def drag(*points: Point) -> Gesture:
    return Gesture("drag", points)


def target(
    outline: Outline, rank: int | None = None, exits: Sequence[Direction] = (*ACROSS, *UPRIGHT)
) -> Zone:
    """Ranked from 1, point k must lie in some target of rank k. Unranked, each needs a point."""
    return Zone(_points(outline), rank, exits=exits)


def banned(outline: Outline) -> Zone:
    return Zone(_points(outline), banned=True)


def points_of(trace: Sequence[Gesture]) -> list[Point]:
    return [point for gesture in trace for point in gesture.points]


def with_points(trace: Sequence[Gesture], points: Sequence[Point]) -> list[Gesture]:
    """The same gestures, through other points."""
    supply = iter(points)
    return [Gesture(g.kind, tuple(next(supply) for _ in g.points)) for g in trace]


def _points(outline: Outline) -> tuple[Point, ...]:
    if isinstance(outline, Box):
        return outline.corners()
    if isinstance(outline, shapely.Polygon):
        if outline.interiors:
            raise ValueError("a region has no holes: ban them, or cut the polygon into pieces")
        return tuple(Point(x, y) for x, y in outline.exterior.coords[:-1])
    return tuple(Point(x, y) for x, y in outline)
