"""The strips of column letters and row numbers. Qt selects, resizes and moves their sections."""

from qtpy.QtCore import QRect, Qt
from qtpy.QtGui import QColor, QMouseEvent, QPainter
from qtpy.QtWidgets import QHeaderView, QStyle

from actsmith.screens.frames.look import mix
from actsmith.screens.qt.app import qfont
from actsmith.screens.table.sheet.axis import Axis
from actsmith.screens.table.sheet.style import SheetStyle


class Headings(QHeaderView):
    def __init__(self, axis: Axis, style: SheetStyle) -> None:
        orientation = Qt.Orientation.Horizontal if axis.is_columns else Qt.Orientation.Vertical
        super().__init__(orientation)
        self.axis, self._style = axis, style
        self.lit = range(0)  # the lines that the selection touches
        self.movable: int | None = None  # the line that is selected as a whole
        self.text_size = max(12, style.font_size - 2)
        self.resized: dict[int, int] = {}  # the earlier size of each line that has changed
        self.moves: list[tuple[int, int]] = []
        self.fitted: int | None = None
        self.setFont(qfont(style.font, self.text_size))
        self.setSectionsClickable(True)
        self.setAutoScroll(False)
        self.setMinimumSectionSize(4)
        self.setDefaultSectionSize(style.column_width if axis.is_columns else style.row_height)
        if axis.is_columns:
            self.setFixedHeight(style.row_height)
        else:
            self.setFixedWidth(style.font_size * 3)

    @property
    def grip(self) -> int:
        """Qt resizes from `grip - 1` pixels before a border to `grip` pixels after it."""
        return int(self.style().pixelMetric(QStyle.PixelMetric.PM_HeaderGripMargin, None, self))

    def watch(self) -> None:
        """From now on, notes what `undo` needs."""
        self.sectionResized.connect(self._note_size)
        self.sectionMoved.connect(self._note_move)
        self.sectionHandleDoubleClicked.connect(self._note_fit)

    def undo(self) -> None:
        for start, end in self.moves[::-1]:
            self.moveSection(end, start)
        for line, size in list(self.resized.items()):
            self.resizeSection(line, size)
        self.resized, self.moves, self.fitted = {}, [], None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # As in most spreadsheets, a drag moves the selected line, and from any other it selects.
        self.setSectionsMovable(self.logicalIndexAt(event.pos()) == self.movable)
        super().mousePressEvent(event)

    def paintSection(self, painter: QPainter, rect: QRect, line: int) -> None:
        style, fill, ink = self._style, self._style.heading, mix(self._style.ink, "#808080", 0.3)
        if line == self.movable or (line in self.lit and style.solid_headings):
            fill, ink = style.accent, style.paper
        elif line in self.lit:
            fill = mix(fill, style.accent, 0.2)
        painter.fillRect(rect, QColor(mix(style.grid, style.ink, 0.12)))
        painter.fillRect(rect.adjusted(0, 0, -1, -1), QColor(fill))
        painter.setFont(self.font())
        painter.setPen(QColor(ink))
        painter.drawText(rect, int(Qt.AlignmentFlag.AlignCenter), self.axis.label(line))

    def _note_size(self, line: int, before: int, after: int) -> None:
        self.resized.setdefault(line, before)

    def _note_move(self, line: int, start: int, end: int) -> None:
        self.moves.append((start, end))

    def _note_fit(self, line: int) -> None:
        self.fitted = line
