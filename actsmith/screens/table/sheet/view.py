"""A QTableView with what a spreadsheet adds: a fill handle, and a selection that can be moved."""

from functools import reduce

from qtpy.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    Qt,
)
from qtpy.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPalette, QPen
from qtpy.QtWidgets import QAbstractItemView, QFrame, QTableView

from actsmith.screens.qt.app import qfont
from actsmith.screens.table.model import Area
from actsmith.screens.table.sheet.axis import COLUMNS, ROWS
from actsmith.screens.table.sheet.cells import Cells
from actsmith.screens.table.sheet.headings import Headings
from actsmith.screens.table.sheet.style import SheetStyle

# How far from the selection's outline, and from its corner, a press takes hold of them.
BORDER_REACH, HANDLE_REACH = 4, 5
_FLAG = QItemSelectionModel.SelectionFlag


class SheetView(QTableView):
    def __init__(self, cells: Cells, style: SheetStyle) -> None:
        super().__init__()
        self.cells, self._style = cells, style
        self.headings = {axis: Headings(axis, style) for axis in (COLUMNS, ROWS)}
        self.ruled: Area | None = None  # these cells have borders
        self._held: QPoint | None = None  # where the outline or the handle was pressed
        self.setHorizontalHeader(self.headings[COLUMNS])
        self.setVerticalHeader(self.headings[ROWS])
        self.setModel(cells)
        self.setFont(qfont(style.font, style.font_size))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAutoScroll(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        # Qt draws the grid a fifth darker than the window's colour.
        palette = QPalette(QColor(style.heading), QColor(style.grid).lighter(120))
        palette.setColor(QPalette.ColorRole.Base, QColor(style.paper))
        palette.setColor(QPalette.ColorRole.Text, QColor(style.ink))
        self.setPalette(palette)

    def selection(self) -> Area | None:
        ranges = self.selectionModel().selection()
        areas = [Area(r.top(), r.left(), r.bottom(), r.right()) for r in ranges]
        return reduce(Area.union, areas) if areas else None

    def select(self, area: Area) -> None:
        first, last = self.cells.at(area), self.cells.at(area.last)
        self.selectionModel().setCurrentIndex(first, _FLAG.NoUpdate)
        self.selectionModel().select(QItemSelection(first, last), _FLAG.ClearAndSelect)

    def rect_of(self, area: Area) -> QRect:
        """In the viewport, with the grid lines on its right and below it."""
        left, top = self.columnViewportPosition(area.left), self.rowViewportPosition(area.top)
        right = self.columnViewportPosition(area.right) + self.columnWidth(area.right)
        bottom = self.rowViewportPosition(area.bottom) + self.rowHeight(area.bottom)
        return QRect(left, top, right - left, bottom - top)

    def handle(self, area: Area) -> QRect:
        corner, reach = self.rect_of(area).bottomRight(), HANDLE_REACH
        return QRect(corner.x() - reach, corner.y() - reach, 2 * reach + 1, 2 * reach + 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        area, point = self.selection(), event.pos()
        if area and (self.handle(area).contains(point) or self._on_outline(area, point)):
            self._held = QPoint(point)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is None:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, self._held, area = self._held, None, self.selection()
        if held is None or area is None:
            super().mouseReleaseEvent(event)
        elif held == event.pos():
            # With no drag, it was a plain click on the cell under the outline.
            kind, button = QEvent.Type.MouseButtonPress, event.button()
            press = QMouseEvent(kind, QPointF(held), button, button, event.modifiers())
            super().mousePressEvent(press)
            super().mouseReleaseEvent(event)
        elif self.viewport().rect().contains(event.pos()):
            if self.handle(area).contains(held):
                self._fill(area, event.pos())
            else:
                self._move(area, held, event.pos())

    def paintEvent(self, event: QPaintEvent) -> None:
        # Qt would recolour the selected cells, where a spreadsheet lays a wash over them.
        model, area = self.selectionModel(), self.selection()
        ranges = model.selection()
        model.blockSignals(True)
        model.clearSelection()
        super().paintEvent(event)
        model.select(ranges, _FLAG.Select)
        model.blockSignals(False)
        painter = QPainter(self.viewport())
        self._paint_borders(painter)
        if area:
            self._paint_selection(painter, area)
        painter.end()

    def _on_outline(self, area: Area, point: QPoint) -> bool:
        rect, by = self.rect_of(area), BORDER_REACH
        inside = rect.adjusted(by, by, -by, -by).contains(point)
        return bool(rect.adjusted(-by, -by, by, by).contains(point)) and not inside

    def _under(self, point: QPoint) -> Area:
        return Area.cell(self.rowAt(point.y()), self.columnAt(point.x()))

    def _fill(self, area: Area, point: QPoint) -> None:
        """Fills along whichever axis the pointer has gone further."""
        rect, reached = self.rect_of(area), area.union(self._under(point))
        across = max(rect.left() - point.x(), point.x() - rect.right())
        down = max(rect.top() - point.y(), point.y() - rect.bottom())
        axis = ROWS if down >= across else COLUMNS
        whole = axis.limit(area, axis.lines(reached)[0], axis.lines(reached)[-1])
        self.cells.fill(area, whole)
        self.select(whole)

    def _move(self, area: Area, start: QPoint, end: QPoint) -> None:
        """The selected cell that is nearest to the press lands under the pointer."""
        pressed, landing = self._under(start), self._under(end)
        row = min(max(pressed.top, area.top), area.bottom)
        column = min(max(pressed.left, area.left), area.right)
        destination = area.moved(landing.top - row, landing.left - column)
        if self.cells.extent.holds(destination):
            self.cells.move(area, destination)
            self.select(destination)

    def _paint_borders(self, painter: QPainter) -> None:
        painter.setPen(QColor(self._style.ink))
        painter.setOpacity(0.55)
        for cell in self.ruled.cells() if self.ruled else ():
            painter.drawRect(self.visualRect(self.cells.at(cell)).adjusted(-1, -1, 0, 0))
        painter.setOpacity(1)

    def _paint_selection(self, painter: QPainter, area: Area) -> None:
        accent, rect = QColor(self._style.accent), QRectF(self.rect_of(area)).translated(-0.5, -0.5)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if area.size > 1:
            painter.fillRect(rect, QColor(accent.red(), accent.green(), accent.blue(), 36))
        painter.setPen(QPen(accent, 2))
        painter.drawRect(rect)
        painter.setPen(QColor(self._style.paper))
        painter.setBrush(accent)
        handle = QRectF(self.handle(area)).adjusted(1, 1, -1, -1)
        radius = 5 if self._style.round_handle else 0
        painter.drawRoundedRect(handle, radius, radius)
