"""Lets one piece of geometry serve a control that lies across and one that stands upright."""

from dataclasses import dataclass

from actsmith.screens.geometry import Box, Point
from actsmith.screens.proposal import ACROSS, UPRIGHT, Direction


@dataclass(frozen=True)
class Axis:
    upright: bool

    @property
    def along(self) -> tuple[Direction, Direction]:
        """Backwards, then forwards."""
        return UPRIGHT if self.upright else ACROSS

    @property
    def sideways(self) -> tuple[Direction, Direction]:
        return ACROSS if self.upright else UPRIGHT

    def of(self, point: Point) -> float:
        return point.y if self.upright else point.x

    def start(self, box: Box) -> float:
        return box.top if self.upright else box.left

    def end(self, box: Box) -> float:
        return box.bottom if self.upright else box.right

    def length(self, box: Box) -> float:
        return self.end(box) - self.start(box)

    def point(self, box: Box, at: float) -> Point:
        """The point at `at` on the box's centre line."""
        return Point(box.centre.x, at) if self.upright else Point(at, box.centre.y)

    def band(self, box: Box, start: float, end: float, wider: float = 0) -> Box:
        """A stretch of the axis, as thick as the box and `wider` more on each side."""
        if self.upright:
            return Box(box.left - wider, start, box.right + wider, end)
        return Box(start, box.top - wider, end, box.bottom + wider)


X, Y = Axis(upright=False), Axis(upright=True)
