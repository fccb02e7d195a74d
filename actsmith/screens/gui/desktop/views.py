"""Qt item views: files to open, select and drag about, and rows to put in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from qtpy.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QMimeData,
    QModelIndex,
    QPoint,
    QRect,
    Qt,
)
from qtpy.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from qtpy.QtWidgets import QAbstractItemView, QFrame, QListWidget, QListWidgetItem, QWidget

from actsmith.screens.effects import State
from actsmith.screens.elements import Element
from actsmith.screens.geometry import Box, Point
from actsmith.screens.gui.desktop.entries import Entry, EntryPainter, Layout
from actsmith.screens.gui.desktop.host import Host, Part
from actsmith.screens.qt.widgets import box_of, rect_of


@dataclass(frozen=True, eq=False)
class Item:
    """An entry in its place."""

    view: "View"
    entry: Entry
    element: Element
    cell: Box  # its place in the grid, which may be larger than what is drawn

    @property
    def grip(self) -> Point:
        """On a tile's icon, or at the start of a row's name."""
        box = self.element.box
        return box.at(0.5, 0.35) if self.view.layout.gap else Point(box.left + 56, box.centre.y)


class View(Part):
    """It reports its `order`, and what is `opened`, `selected`, `dropped` or given a `menu`."""

    def __init__(
        self, host: Host, widget: QListWidget, box: Box, layout: Layout, entries: Sequence[Entry]
    ) -> None:
        self.widget, self.layout, self._entries, self._look = widget, layout, entries, host.look
        self.names = [entry.name for entry in entries]
        self.events: dict[str, Any] = {}
        widget.setGeometry(rect_of(box))
        widget.setFrameShape(QFrame.Shape.NoFrame)
        widget.viewport().setAutoFillBackground(False)
        widget.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        widget.setAutoScroll(False)
        widget.setUniformItemSizes(True)
        widget.setItemDelegate(EntryPainter(widget, host.look, layout, entries))
        widget.addItems(self.names)
        widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        widget.customContextMenuRequested.connect(self._note_menu)
        widget.doubleClicked.connect(self._note_opening)

    def settle(self) -> None:
        self.port = self.widget.viewport()
        self.box = box_of(self.port)
        self.items = [self._item(row, entry) for row, entry in enumerate(self._entries)]

    def elements(self) -> Iterator[Element]:
        return (item.element for item in self.items)

    def reading(self) -> list[str]:
        return [self.widget.item(row).text() for row in range(self.widget.count())]

    def report(self) -> State:
        facts = {**self.events, "selected": self._selected, "order": self.reading}
        return {f"{self.key}.{name}": fact for name, fact in facts.items()}

    def restore(self) -> None:
        self.events.clear()
        self.widget.clearSelection()

    def _selected(self) -> list[str]:
        return [item.text() for item in self.widget.selectedItems()]

    def _item(self, row: int, entry: Entry) -> Item:
        cell = self.widget.visualItemRect(self.widget.item(row))
        element = Element(
            f"{self.key}.{row}",
            "entry",
            box_of(self.port, self.layout.drawn(self._look, entry.name, cell)),
            text=entry.name,
            font=self._look.font,
            text_size=self._look.font_size,
            owner=self.port,
        )
        return Item(self, entry, element, box_of(self.port, cell))

    def _note_menu(self, point: QPoint) -> None:
        self.events["menu"] = self.widget.indexAt(point).data()

    def _note_opening(self, index: QModelIndex) -> None:
        self.events["opened"] = index.data()


class _FileList(QListWidget):
    """Space that looks empty is empty: only what is `drawn` can be pressed or caught by a band."""

    events: dict[str, Any]
    folders: list[str]
    drawn: Sequence[QRect] = ()

    def indexAt(self, point: QPoint) -> QModelIndex:
        row = next((row for row, rect in enumerate(self.drawn) if rect.contains(point)), -1)
        return self.model().index(row, 0)

    def setSelection(self, band: QRect, command: QItemSelectionModel.SelectionFlags) -> None:
        caught = QItemSelection()
        for row, rect in enumerate(self.drawn):
            if rect.intersects(band.normalized()):
                index = self.model().index(row, 0)
                caught.select(index, index)
        self.selectionModel().select(caught, command)

    def mimeTypes(self) -> list[str]:
        return ["text/plain"]

    def mimeData(self, items: Sequence[QListWidgetItem]) -> QMimeData:
        data = QMimeData()
        data.setText("\n".join(item.text() for item in items))
        return data

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        under = self.indexAt(event.pos()).data()
        self.events["dropped"] = [event.mimeData().text(), under if under in self.folders else ""]
        # After a move, Qt would take the file out of the view that it came from.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()


class Files(View):
    """`area` is "window", "sidebar" or "desktop". A drop names its folder, or "" for the view."""

    def __init__(
        self,
        host: Host,
        parent: QWidget,
        box: Box,
        layout: Layout,
        entries: Sequence[Entry],
        area: str,
    ) -> None:
        widget, self.area = _FileList(parent), area
        if layout.gap:
            widget.setViewMode(QListWidget.ViewMode.IconMode)
            widget.setMovement(QListWidget.Movement.Static)
            widget.setSpacing(layout.gap)
        if area == "desktop":
            widget.setFlow(QListWidget.Flow.TopToBottom)
        widget.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        widget.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        widget.viewport().setAcceptDrops(True)
        super().__init__(host, widget, box, layout, entries)
        widget.events, widget.folders = self.events, [e.name for e in entries if e.takes_files]

    def settle(self) -> None:
        super().settle()
        boxes = (item.element.box.moved(-self.box.left, -self.box.top) for item in self.items)
        self.widget.drawn = [rect_of(box) for box in boxes]


class _Lead(QWidget):
    """The space just above a list. A row that is dropped there comes first."""

    def __init__(self, rows: QListWidget, box: Box) -> None:
        super().__init__(rows.parentWidget())
        self._rows = rows
        self.setGeometry(rect_of(box))
        self.setAcceptDrops(True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.source() is self._rows)

    def dropEvent(self, event: QDropEvent) -> None:
        self._rows.insertItem(0, self._rows.takeItem(self._rows.currentRow()))
        # After a move, Qt would remove whichever row is selected.
        self._rows.clearSelection()
        event.accept()


class Rows(View):
    def __init__(
        self,
        host: Host,
        parent: QWidget,
        box: Box,
        layout: Layout,
        entries: Sequence[Entry],
        noun: str,
    ) -> None:
        widget, self.noun = QListWidget(parent), noun
        widget.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        super().__init__(host, widget, box, layout, entries)
        self.lead = _Lead(widget, Box(box.left, box.top - layout.height // 2, box.right, box.top))

    def restore(self) -> None:
        super().restore()
        if self.reading() != self.names:
            self.widget.clear()
            self.widget.addItems(self.names)
