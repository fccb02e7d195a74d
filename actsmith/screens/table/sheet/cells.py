"""The sheet's model, with the two edits that a mouse can make."""

from itertools import pairwise

from qtpy.QtCore import QModelIndex
from qtpy.QtGui import QStandardItemModel

from actsmith.screens.table.model import Area


class Cells(QStandardItemModel):
    def __init__(self, extent: Area) -> None:
        super().__init__(len(extent.rows), len(extent.columns))
        self.extent = extent
        self._before: dict[Area, str] = {}

    def at(self, cell: Area) -> QModelIndex:
        return self.index(cell.top, cell.left)

    def text(self, cell: Area) -> str:
        return str(self.at(cell).data() or "")

    def edited(self) -> list[str]:
        """The addresses of the cells whose text has changed."""
        return [cell.address for cell, text in self._before.items() if self.text(cell) != text]

    def move(self, source: Area, destination: Area) -> None:
        texts = [self.text(cell) for cell in source.cells()]
        for cell in source.cells():
            self._write(cell, "")
        for cell, text in zip(destination.cells(), texts, strict=True):
            self._write(cell, text)

    def fill(self, source: Area, whole: Area) -> None:
        """Extends each of the source's columns, or else each of its rows, over `whole`."""
        down = whole.columns == source.columns
        for cell in whole.cells():
            if not source.holds(cell):
                line = cell._replace(top=source.top, bottom=source.bottom)
                line = line if down else cell._replace(left=source.left, right=source.right)
                place = cell.top - source.top if down else cell.left - source.left
                self._write(cell, continued([self.text(c) for c in line.cells()], place))

    def undo(self) -> None:
        for cell, text in self._before.items():
            self.setData(self.at(cell), text)
        self._before = {}

    def _write(self, cell: Area, text: str) -> None:
        self._before.setdefault(cell, self.text(cell))
        self.setData(self.at(cell), text)


def continued(texts: list[str], place: int) -> str:
    """What a fill writes `place` cells on from the first: an even series goes on, others repeat."""
    if all(text.isdecimal() for text in texts):
        steps = {int(b) - int(a) for a, b in pairwise(texts)}
        if len(steps) == 1:
            return str(int(texts[0]) + place * steps.pop())
    return texts[place % len(texts)]
