"""Two panes and the divider between them."""

from qtpy.QtCore import QRect, Qt
from qtpy.QtGui import QColor, QPainter, QPaintEvent
from qtpy.QtWidgets import QSplitter, QSplitterHandle, QWidget

from actsmith.screens.frames.look import Colours
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop.axis import Axis
from actsmith.screens.gui.desktop.host import Host, Part
from actsmith.screens.qt.widgets import box_of, rect_of

_DIVIDER = 9
NARROWEST = 40


class _Divider(QSplitterHandle):
    colours: Colours

    def paintEvent(self, event: QPaintEvent | None) -> None:
        across = self.orientation() == Qt.Orientation.Horizontal
        painter = QPainter(self)
        painter.fillRect(self.rect(), QColor(self.colours.panel))
        line = QRect(0, 0, 1, self.height()) if across else QRect(0, 0, self.width(), 1)
        grip = QRect(0, 0, 3, 29) if across else QRect(0, 0, 29, 3)
        for rect, colour in ((line, self.colours.line), (grip, self.colours.muted)):
            rect.moveCenter(self.rect().center())
            painter.fillRect(rect, QColor(colour))
        painter.end()


class _Splitter(QSplitter):
    colours: Colours

    def createHandle(self) -> QSplitterHandle:
        divider = _Divider(self.orientation(), self)
        divider.colours = self.colours
        return divider


class Panes(Part):
    """The reading is where on the screen the middle of the divider is."""

    def __init__(
        self, host: Host, parent: QWidget, box: Box, axis: Axis, size: int, nouns: tuple[str, str]
    ) -> None:
        self.axis, self.nouns = axis, nouns
        self._sizes = [size, round(axis.length(box)) - size - _DIVIDER]
        self.widget = _Splitter(parent)
        self.widget.colours = host.look.colours
        upright, across = Qt.Orientation.Vertical, Qt.Orientation.Horizontal
        self.widget.setOrientation(upright if axis.upright else across)
        self.widget.setHandleWidth(_DIVIDER)
        self.widget.setChildrenCollapsible(False)
        self.widget.setGeometry(rect_of(box))
        self.first, self.second = QWidget(), QWidget()
        for pane, length in zip((self.first, self.second), self._sizes, strict=True):
            pane.setMinimumSize(NARROWEST, NARROWEST)
            self.widget.addWidget(pane)
            pane.resize(rect_of(axis.band(box, 0, length)).size())
        self.widget.setSizes(self._sizes)
        self.divider = self.widget.handle(1)

    def reading(self) -> float:
        return self.axis.of(box_of(self.divider).centre)

    def restore(self) -> None:
        if self.widget.sizes() != self._sizes:
            self.widget.setSizes(self._sizes)
