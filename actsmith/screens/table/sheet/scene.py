"""A live spreadsheet, and where its cells and headings are."""

from collections.abc import Iterator
from functools import cached_property

from actsmith.screens.effects import State
from actsmith.screens.elements import Element
from actsmith.screens.frames.frame import Frame
from actsmith.screens.geometry import Box
from actsmith.screens.qt.scene import QtScene
from actsmith.screens.qt.widgets import box_of
from actsmith.screens.table.grid import Grid
from actsmith.screens.table.model import Area
from actsmith.screens.table.scene import TableScene
from actsmith.screens.table.sheet.axis import COLUMNS, ROWS, Axis
from actsmith.screens.table.sheet.style import SheetStyle
from actsmith.screens.table.sheet.view import SheetView


class SheetScene(QtScene, TableScene):
    """`corner` is the first cell in view. Call `begin` before the screenshot."""

    drag_moves = 3
    selected: Area

    def __init__(
        self, frame: Frame, view: SheetView, grid: Grid, style: SheetStyle, corner: Area
    ) -> None:
        super().__init__(frame)
        self.view, self.grid, self.style, self._corner = view, grid, style, corner
        self._scroll()
        self.paper = box_of(view.viewport())
        width, height = int(self.paper.width), int(self.paper.height)
        # The cells that are wholly in view.
        self.visible = Area(
            view.rowAt(0), view.columnAt(0), view.rowAt(height) - 1, view.columnAt(width) - 1
        )

    def begin(self, selected: Area) -> None:
        self.selected = selected
        for axis, headings in self.view.headings.items():
            headings.lit = axis.lines(selected)
            if selected == self.whole(axis, headings.lit[0]):
                headings.movable = headings.lit[0]
            headings.watch()
        self.view.select(selected)

    def whole(self, axis: Axis, first: int, last: int | None = None) -> Area:
        """All the cells of a column or row, or of a run of them."""
        return axis.limit(self.view.cells.extent, first, first if last is None else last)

    def box(self, area: Area) -> Box:
        rect = self.view.rect_of(area)
        box = Box.sized(rect.x(), rect.y(), rect.width(), rect.height())
        return box.moved(self.paper.left, self.paper.top)

    def cell(self, cell: Area) -> Element:
        style = self.style
        return self.describe(
            cell, self.box(cell), style.font, style.font_size, self.view.viewport()
        )

    def shows(self, area: Area) -> bool:
        return self.visible.holds(area)

    def heading(self, axis: Axis, line: int) -> Element:
        return self._headings[axis][line]

    def heading_face(self, axis: Axis, line: int) -> Box:
        """The part of a heading that selects its line. Nearer to its borders, Qt resizes."""
        box, grip = self.heading(axis, line).box, self.view.headings[axis].grip
        return axis.strip(box, axis.start(box) + (grip if line else 0), axis.end(box) - grip + 1)

    def lane(self, axis: Axis, start: float, end: float) -> Box:
        """A strip across the headings and the cells, anywhere in which a drag may end."""
        across = self.paper.union(box_of(self.view.headings[axis]))
        return axis.strip(across, start, end).overlap(across)

    def parts(self) -> Iterator[Element]:
        yield from map(self.cell, self.grid.texts)
        for headings in self._headings.values():
            yield from headings.values()

    def report(self) -> State:
        view, cells = self.view, self.view.cells
        area = view.selection()
        state = {
            "selection": area,
            "cell_text": view.currentIndex().data() or "",
            "contents": lambda: [cells.text(cell) for cell in area.cells()] if area else [],
            "edited": cells.edited,
        }
        for axis, headings in view.headings.items():
            sizes = {axis.label(line): headings.sectionSize(line) for line in headings.resized}
            moved = headings.movable
            state |= {
                f"resized_{axis.noun}s": list(sizes),
                f"new_{axis.noun}_size": next(iter(sizes.values()), None),
                f"fitted_{axis.noun}": headings.fitted,
                f"selected_{axis.noun}_place": moved
                if moved is None
                else headings.visualIndex(moved),
            }
        return state

    def restore(self) -> None:
        self.view.cells.undo()
        for headings in self.view.headings.values():
            headings.undo()
        self.view.select(self.selected)
        self._scroll()

    def _scroll(self) -> None:
        self.view.verticalScrollBar().setValue(self._corner.top)
        self.view.horizontalScrollBar().setValue(self._corner.left)

    @cached_property
    def _headings(self) -> dict[Axis, dict[int, Element]]:
        return {axis: dict(self._list_headings(axis)) for axis in (COLUMNS, ROWS)}

    def _list_headings(self, axis: Axis) -> Iterator[tuple[int, Element]]:
        headings = self.view.headings[axis]
        strip = box_of(headings)
        for line in axis.lines(self.visible):
            start = axis.start(strip) + headings.sectionViewportPosition(line)
            element = Element(
                f"{axis.noun}_{axis.label(line)}",
                f"{axis.noun}_heading",
                axis.strip(strip, start, start + headings.sectionSize(line)),
                axis.label(line),
                font=self.style.font,
                text_size=headings.text_size,
                owner=headings,
            )
            yield line, element
