"""Columns and rows, told apart in one place so that each operation serves both."""

from dataclasses import dataclass

from actsmith.screens.geometry import Box, Point
from actsmith.screens.proposal import ACROSS, UPRIGHT, Direction
from actsmith.screens.table.model import Area, letters


@dataclass(frozen=True)
class Axis:
    noun: str
    exits: tuple[Direction, Direction]  # backwards, then forwards

    @property
    def is_columns(self) -> bool:
        return self.noun == "column"

    def label(self, line: int) -> str:
        return letters(line) if self.is_columns else str(line + 1)

    def lines(self, area: Area) -> range:
        return area.columns if self.is_columns else area.rows

    def limit(self, area: Area, first: int, last: int) -> Area:
        """The area, with these lines in place of its own."""
        if self.is_columns:
            return area._replace(left=first, right=last)
        return area._replace(top=first, bottom=last)

    def start(self, box: Box) -> float:
        return box.left if self.is_columns else box.top

    def end(self, box: Box) -> float:
        return box.right if self.is_columns else box.bottom

    def size(self, box: Box) -> float:
        return self.end(box) - self.start(box)

    def strip(self, box: Box, start: float, end: float) -> Box:
        """The box, reaching from `start` to `end` along this axis."""
        if self.is_columns:
            return Box(start, box.top, end, box.bottom)
        return Box(box.left, start, box.right, end)

    def point(self, box: Box, along: float) -> Point:
        return self.strip(box, along, along).centre


COLUMNS, ROWS = Axis("column", ACROSS), Axis("row", UPRIGHT)
