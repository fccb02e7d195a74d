"""Drawing tools. Each keeps what the mouse drew, for the scene to report."""

import math

from actsmith.screens.geometry import Box, Point


class Tool:
    """Takes the left button's events from the view, in place of Qt's selecting and moving."""

    def __init__(self) -> None:
        self.points: list[Point] = []

    def press(self, point: Point) -> None:
        self.points = [point]

    def move(self, point: Point) -> None:
        """Called only while the button is down."""

    def release(self, point: Point) -> None:
        """Finishes a drag or a click."""

    def clear(self) -> None:
        self.points = []


class StrokeTool(Tool):
    """A pen, brush, eraser or lasso: `points` is the whole path of the last drag."""

    def move(self, point: Point) -> None:
        self.points.append(point)


class SpanTool(Tool):
    """A line, connector, shape or crop tool: `points` is the two ends of the last drag."""

    def release(self, point: Point) -> None:
        self.points = [*self.points[:1], point]

    @property
    def box(self) -> Box | None:
        if len(self.points) < 2:
            return None
        (left, right), (top, bottom) = map(sorted, zip(*self.points, strict=True))
        return Box(left, top, right, bottom)


class PolygonTool(Tool):
    """Each click adds a corner, and one within `reach` of the first closes the polygon."""

    def __init__(self, reach: float = 12) -> None:
        super().__init__()
        self._reach = reach

    @property
    def closed(self) -> bool:
        return len(self.points) > 3 and math.dist(self.points[0], self.points[-1]) <= self._reach

    def press(self, point: Point) -> None:
        self.points = [point] if self.closed else [*self.points, point]
