"""The files, folders and rows of an item view, and how each is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from qtpy.QtCore import QModelIndex, QRect, QSize, Qt
from qtpy.QtGui import QColor, QFontMetrics, QPainter
from qtpy.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from actsmith.screens.frames.icons import draw_icon, find_icon
from actsmith.screens.frames.look import Look
from actsmith.screens.qt.app import qfont

_UNDER_ICON = int(Qt.AlignmentFlag.AlignHCenter) | int(Qt.TextFlag.TextWordWrap)
_IN_ROW = int(Qt.AlignmentFlag.AlignVCenter)
_CAPTION, _MARGIN = 38, 3


@dataclass(frozen=True)
class Entry:
    name: str
    noun: str  # file, folder, song...
    icon: str
    colour: str = ""
    cells: Sequence[str] = ()  # further columns of a row
    sort: str = ""  # what its suffix or icon says that it is, such as "PDF file"

    @property
    def takes_files(self) -> bool:
        return self.noun in ("folder", "bin")


@dataclass(frozen=True)
class Layout:
    """The size of an entry, which is a tile when there is a `gap` around it, or else a row."""

    width: int
    height: int
    gap: int = 0
    columns: Sequence[int] = ()  # where a row's further cells start
    ruled: bool = False
    ink: str = ""

    @classmethod
    def tiles(cls, icon: int, gap: int, ink: str = "") -> "Layout":
        return cls(max(88, icon + 36), icon + _CAPTION, gap, ink=ink)

    def fits(self, look: Look, name: str) -> bool:
        """The whole name can be drawn."""
        metrics = QFontMetrics(qfont(look.font, look.font_size))
        if not self.gap:
            return bool(metrics.horizontalAdvance(name) < (*self.columns, self.width)[0] - 44)
        needed = metrics.boundingRect(QRect(0, 0, self.width, 200), _UNDER_ICON, name)
        return bool(needed.width() < self.width and needed.height() <= _CAPTION)

    def drawn(self, look: Look, name: str, cell: QRect) -> QRect:
        """The part of its cell that an entry is seen to take: a row, or an icon and its name."""
        if not self.gap:
            return cell
        size = self.height - _CAPTION
        icon = QRect(cell.x() + (self.width - size) // 2, cell.y(), size, size)
        metrics = QFontMetrics(qfont(look.font, look.font_size))
        caption = metrics.boundingRect(cell.adjusted(0, size, 0, 0), _UNDER_ICON, name)
        return icon.united(caption).adjusted(-_MARGIN, 0, _MARGIN, _MARGIN).intersected(cell)


class EntryPainter(QStyledItemDelegate):
    def __init__(self, view: QWidget, look: Look, layout: Layout, entries: Sequence[Entry]) -> None:
        super().__init__(view)
        self._look, self._layout, self._font = look, layout, qfont(look.font, look.font_size)
        self._entries = {entry.name: entry for entry in entries}
        self._size = QSize(layout.width, layout.height)

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex) -> QSize:
        return self._size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        entry, rect, layout = self._entries[index.data()], option.rect, self._layout
        colours = self._look.colours
        if layout.gap:
            size = layout.height - _CAPTION
            icon, text = rect.adjusted(0, 0, 0, -_CAPTION), rect.adjusted(0, size, 0, 0)
        else:
            size, icon = 18, QRect(rect.x() + 6, rect.y(), 24, rect.height())
            text = rect.adjusted(36, 0, 0, 0)
        if layout.ruled:
            painter.fillRect(QRect(rect.x(), rect.bottom(), rect.width(), 1), QColor(colours.line))
        draw_icon(painter, find_icon(entry.icon), icon, size, entry.colour or colours.muted)
        painter.setFont(self._font)
        if layout.ink:
            # The wallpaper may be any colour.
            painter.setPen(QColor(0, 0, 0, 170))
            for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)):
                painter.drawText(text.translated(dx, dy), _UNDER_ICON, entry.name)
        painter.setPen(QColor(layout.ink or colours.text))
        painter.drawText(text, _UNDER_ICON if layout.gap else _IN_ROW, entry.name)
        painter.setPen(QColor(colours.muted))
        for left, cell in zip(layout.columns, entry.cells, strict=False):
            painter.drawText(rect.adjusted(left, 0, 0, 0), _IN_ROW, cell)
