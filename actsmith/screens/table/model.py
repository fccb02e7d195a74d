"""A table's content, whatever draws it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

_NUMBER = re.compile(r"([-+]?)[$€£¥]?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(?:%| [^\d]{1,5})?")


class Area(NamedTuple):
    """A rectangle of cells, counted from 0, that includes its last row and column."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def cell(cls, row: int, column: int) -> "Area":
        return cls(row, column, row, column)

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.right + 1)

    @property
    def size(self) -> int:
        return len(self.rows) * len(self.columns)

    @property
    def first(self) -> "Area":
        return Area.cell(self.top, self.left)

    @property
    def last(self) -> "Area":
        return Area.cell(self.bottom, self.right)

    @property
    def address(self) -> str:
        first = f"{letters(self.left)}{self.top + 1}"
        return first if self.size == 1 else f"{first}:{self.last.address}"

    def cells(self) -> Iterator["Area"]:
        return (Area.cell(row, column) for row in self.rows for column in self.columns)

    def moved(self, down: int, across: int) -> "Area":
        return Area(self.top + down, self.left + across, self.bottom + down, self.right + across)

    def grown(self, by: int) -> "Area":
        return Area(self.top - by, self.left - by, self.bottom + by, self.right + by)

    def overlap(self, other: "Area") -> "Area":
        """The cells that both share, whose size is 0 when they are apart."""
        top, left = max(self.top, other.top), max(self.left, other.left)
        return Area(top, left, min(self.bottom, other.bottom), min(self.right, other.right))

    def union(self, other: "Area") -> "Area":
        top, left = min(self.top, other.top), min(self.left, other.left)
        return Area(top, left, max(self.bottom, other.bottom), max(self.right, other.right))

    def meets(self, other: "Area") -> bool:
        return self.overlap(other).size > 0

    def holds(self, other: "Area") -> bool:
        return self.overlap(other) == other


@dataclass(frozen=True)
class Table:
    """Rows of equal length. A merged cell has its text in its top-left place."""

    title: str
    rows: Sequence[Sequence[str]]
    merges: Sequence[Area] = ()
    header_rows: int = 1
    label_column: int = 0  # the column whose values name the rows
    has_total: bool = False  # the last row sums the others

    @property
    def area(self) -> Area:
        return Area(0, 0, len(self.rows) - 1, len(self.rows[0]) - 1)

    @property
    def characters(self) -> str:
        return "".join(sorted(set(self.title).union(*(text for row in self.rows for text in row))))

    def is_numeric(self, column: int) -> bool:
        texts = [row[column] for row in self.rows[self.header_rows :] if row[column]]
        return column != self.label_column and all(number_in(text) is not None for text in texts)

    def cropped(self, rows: int, columns: int) -> "Table":
        kept = Area(0, 0, rows - 1, columns - 1)
        return replace(
            self,
            rows=[row[:columns] for row in self.rows[:rows]],
            merges=[part for merge in self.merges if (part := merge.overlap(kept)).size > 1],
            label_column=min(self.label_column, columns - 1),
            has_total=self.has_total and rows >= len(self.rows),
        )


def letters(column: int) -> str:
    """A column's name in a spreadsheet: A to Z, then AA."""
    more, last = divmod(column, 26)
    return (letters(more - 1) if more else "") + chr(ord("A") + last)


def number_in(text: str) -> float | None:
    """The value of a number that is written the English way, perhaps with a currency or unit."""
    match = _NUMBER.fullmatch(text)
    return float(match[1] + match[2].replace(",", "")) if match else None
