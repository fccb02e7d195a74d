"""Writes a table into the sheet, formatted as a person might have."""

from random import Random

from qtpy.QtCore import Qt
from qtpy.QtGui import QColor, QStandardItem

from actsmith.screens.frames.look import mix
from actsmith.screens.frames.surface import text_width
from actsmith.screens.qt.app import qfont
from actsmith.screens.table.grid import Grid
from actsmith.screens.table.model import Area, number_in
from actsmith.screens.table.sheet.style import SheetStyle
from actsmith.screens.table.sheet.view import SheetView

_TINTS = ("#1f4e79", "#2f6b3a", "#7a3b8f", "#b4541a", "#404a56", "#0b6b75", "#9c2a3c")
_ALIGN = Qt.AlignmentFlag
_PADDING = 14


def typeset(view: SheetView, grid: Grid, style: SheetStyle, rng: Random) -> None:
    formatted = bool(grid.table.header_rows) and rng.random() < 0.8
    tint, bold = rng.choice(_TINTS), qfont(style.font, style.font_size, bold=True)
    strength = rng.choice([0, 0.2, 1, 1]) if formatted else 0
    striped, centred = formatted and rng.random() < 0.4, formatted and rng.random() < 0.25
    for cell, text in grid.texts.items():
        item, role = QStandardItem(text), grid.role(cell)
        is_title = not grid.area.holds(cell)
        is_total = grid.table.has_total and cell.top == grid.area.bottom
        if is_title or (formatted and (role == "column_header" or is_total)):
            item.setFont(bold)
        if role == "column_header" and strength:
            item.setBackground(QColor(mix(style.paper, tint, strength)))
            item.setForeground(QColor("#ffffff" if strength == 1 else style.ink))
        elif striped and grid.body.holds(cell) and cell.size == 1 and cell.top % 2:
            item.setBackground(QColor(mix(style.paper, tint, 0.1)))
        side = _ALIGN.AlignLeft if number_in(text) is None else _ALIGN.AlignRight
        if centred or cell.size > 1 or (formatted and role == "column_header"):
            side = _ALIGN.AlignHCenter
        item.setTextAlignment(side | _ALIGN.AlignVCenter)
        view.cells.setItem(cell.top, cell.left, item)
    for merge in grid.merges:
        view.setSpan(merge.top, merge.left, len(merge.rows), len(merge.columns))
    view.ruled = grid.area if formatted and rng.random() < 0.4 else None
    _fit_columns(view, grid, style, rng)
    for row in rng.sample(grid.area.rows, rng.choice([0, 0, 1, 2])):
        view.setRowHeight(row, round(style.row_height * rng.uniform(1.4, 2.2)))


def _fit_columns(view: SheetView, grid: Grid, style: SheetStyle, rng: Random) -> None:
    """No text is ever cut short, so all that an instruction quotes can be read."""
    spare = _PADDING + rng.choice([0, 4, 12])
    for cell in sorted(filter(grid.texts.get, grid.texts), key=lambda cell: len(cell.columns)):
        needed = text_width(style.font, style.font_size, True, grid.texts[cell]) + spare
        if (lacking := needed - _width(view, cell)) > 0:
            for column in cell.columns:
                more = -(-lacking // len(cell.columns))
                view.setColumnWidth(column, view.columnWidth(column) + more)


def _width(view: SheetView, cell: Area) -> int:
    return sum(map(view.columnWidth, cell.columns))
