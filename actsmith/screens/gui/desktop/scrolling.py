"""A long page in a Qt scroll area."""

from collections.abc import Iterator

from qtpy.QtCore import Qt
from qtpy.QtWidgets import QFrame, QScrollArea, QScrollBar, QStyle, QStyleOptionSlider, QWidget

from actsmith.screens.frames.frame import scrollbar_sheet
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop.axis import Axis, X, Y
from actsmith.screens.gui.desktop.host import Host, Part
from actsmith.screens.qt.widgets import box_of, rect_of

_BAR = 14


class Scroller(Part):
    """Draw on `page`. The reading is how far it is scrolled, from 0 to 1."""

    def __init__(self, host: Host, parent: QWidget, box: Box, axis: Axis, noun: str) -> None:
        self.axis, self.noun = axis, noun
        area, self.bar = QScrollArea(parent), QScrollBar()
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setGeometry(rect_of(box))
        off, on = Qt.ScrollBarPolicy.ScrollBarAlwaysOff, Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        area.setVerticalScrollBarPolicy(on if axis == Y else off)
        area.setHorizontalScrollBarPolicy(on if axis == X else off)
        self.bar.setOrientation(Qt.Orientation.Vertical if axis == Y else Qt.Orientation.Horizontal)
        (area.setVerticalScrollBar if axis == Y else area.setHorizontalScrollBar)(self.bar)
        # The toolkit's own thumb has the colour of a button, which is lost against the page.
        self.bar.setStyleSheet(scrollbar_sheet(host.look, radius=0))
        self._view = axis.length(box)
        length = round(self._view * host.rng.uniform(2.5, 8))
        at_start = host.rng.random() < 0.35
        self.offset = 0 if at_start else host.rng.randint(0, round(length - self._view))
        page = axis.band(Box(0, 0, box.width - _BAR, box.height - _BAR), 0, length)
        self.page = host.panel(area, page, host.look.colours.base)
        area.setWidget(self.page)

    def slots(self, size: int, margin: int = 12) -> Iterator[Box]:
        """Of the rows or columns that the page is cut into, those that are in view."""
        first = margin + size * max(0, (self.offset - margin) // size)
        for start in range(first, round(self.offset + self._view), size):
            yield self.axis.band(self.page.box, start, start + size)

    def settle(self) -> None:
        self.restore()
        option = QStyleOptionSlider()
        self.bar.initStyleOption(option)
        control, style = QStyle.ComplexControl.CC_ScrollBar, self.bar.style()
        self.thumb, self.track = (
            box_of(self.bar, style.subControlRect(control, option, part, self.bar))
            for part in (QStyle.SubControl.SC_ScrollBarSlider, QStyle.SubControl.SC_ScrollBarGroove)
        )

    def reading(self) -> float:
        return float(self.bar.value() / self.bar.maximum())

    def restore(self) -> None:
        self.bar.setValue(self.offset)
