"""Points and boxes in a scene's logical pixels, which `Scene.scale` maps to the stored image."""

from dataclasses import dataclass
from typing import NamedTuple

import shapely

# The scorer counts a region's edge as inside, while a box's far edge belongs to the next pixel.
EDGE = 0.02


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, dx: float, dy: float) -> "Point":
        return Point(self.x + dx, self.y + dy)


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle that holds its left and top edges, but not its right and bottom ones."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def sized(cls, left: float, top: float, width: float, height: float) -> "Box":
        return cls(left, top, left + width, top + height)

    @classmethod
    def around(cls, centre: Point, rx: float, ry: float | None = None) -> "Box":
        ry = rx if ry is None else ry
        return cls(centre.x - rx, centre.y - ry, centre.x + rx, centre.y + ry)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return max(self.width, 0) * max(self.height, 0)

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point that lies the given shares of the way across and down."""
        return Point(self.left + across * self.width, self.top + down * self.height)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.left + dx, self.top + dy, self.right - dx, self.bottom - dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def holds(self, point: Point) -> bool:
        return self.left <= point.x < self.right and self.top <= point.y < self.bottom

    def overlap(self, other: "Box") -> "Box":
        """The part that both share, whose area is 0 when they are apart."""
        return Box(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )

    def union(self, other: "Box") -> "Box":
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )

    def corners(self) -> tuple[Point, ...]:
        right, bottom = self.right - EDGE, self.bottom - EDGE
        return (
            Point(self.left, self.top),
            Point(right, self.top),
            Point(right, bottom),
            Point(self.left, bottom),
        )

    def polygon(self) -> shapely.Polygon:
        return shapely.box(self.left, self.top, self.right, self.bottom)
