"""Sliders and seek bars. Qt moves the knob and works out the value; only the drawing is ours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from qtpy.QtCore import QPointF, Qt
from qtpy.QtGui import QColor, QPainter, QPaintEvent, QPen
from qtpy.QtWidgets import QSlider, QStyle, QStyleOptionSlider

from actsmith.screens.elements import Element
from actsmith.screens.frames.look import mix
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop.axis import Axis
from actsmith.screens.gui.desktop.host import Host, Panel, Part
from actsmith.screens.gui.desktop.style import KNOB
from actsmith.screens.qt.widgets import box_of, rect_of

THICKNESS = 24
_STEPS = 10_000


@dataclass(frozen=True)
class Scale:
    """What a slider measures: numbers from `low` to `high`, or a row of named `stops`."""

    name: str
    low: int = 0
    high: int = 100
    unit: str = "%"
    stops: Sequence[str] = ()

    def text(self, share: float) -> str:
        if self.stops:
            return self.stops[round(share * (len(self.stops) - 1))]
        value = round(self.low + share * (self.high - self.low))
        return f"{value:+}{self.unit}" if self.low < 0 < value else f"{value}{self.unit}"

    def divides(self, parts: int) -> bool:
        return (self.high - self.low) % parts == 0


class _Track(QSlider):
    def __init__(self, host: Host, panel: Panel, upright: bool) -> None:
        super().__init__(Qt.Orientation.Vertical if upright else Qt.Orientation.Horizontal, panel)
        self._look, self._upright = host.look, upright
        self.setStyle(host.style)
        self.setRange(0, _STEPS)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        option, look, axis = QStyleOptionSlider(), self._look, Axis(self._upright)
        self.initStyleOption(option)
        knob = self.style().subControlRect(
            QStyle.ComplexControl.CC_Slider, option, QStyle.SubControl.SC_SliderHandle, self
        )
        box = Box(0, 0, self.width(), self.height())
        at = (knob.y() if self._upright else knob.x()) + KNOB / 2
        ends = [KNOB / 2, axis.end(box) - KNOB / 2][:: -1 if self._upright else 1]
        low, high, centre = (QPointF(*axis.point(box, place)) for place in (*ends, at))
        rest = mix(look.colours.line, look.colours.muted, 0.45)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for colour, end in ((rest, high), (look.accent, centre)):
            painter.setPen(QPen(QColor(colour), 4, cap=Qt.PenCapStyle.RoundCap))
            painter.drawLine(low, end)
        painter.setPen(QColor(rest))
        painter.setBrush(QColor("#ffffff"))
        painter.drawEllipse(centre, 9, 9)
        if look.system in ("windows", "classic"):
            painter.setBrush(QColor(look.accent))
            painter.drawEllipse(centre, 6, 6)
        painter.end()


class Bar(Part):
    """A track with a knob. Its reading runs from 0, at the left or the bottom, to 1."""

    def __init__(self, host: Host, panel: Panel, box: Box, share: float) -> None:
        self.axis, self.share, self.panel = Axis(box.height > box.width), share, panel
        self.widget = _Track(host, panel, self.axis.upright)
        self.widget.setGeometry(rect_of(box))
        self.travel = self.axis.length(box) - KNOB
        self._own = box
        # Grows to hold the figures that give the track its meaning, which must show as well.
        self._whole = box
        self.restore()

    def settle(self) -> None:
        self.box = box_of(self.widget)
        whole = box_of(self.panel, rect_of(self._whole))
        self.element = Element(self.key, "slider", whole, owner=self.panel)

    def place(self, share: float, box: Box | None = None) -> float:
        """Where along the axis the knob's centre is at this reading."""
        start = self.axis.start(box or self.box) + KNOB / 2
        return start + self.travel * (1 - share if self.axis.upright else share)

    def elements(self) -> Iterator[Element]:
        yield self.element

    def reading(self) -> float:
        return float(self.widget.value() / _STEPS)

    def restore(self) -> None:
        self.widget.setValue(round(self.share * _STEPS))

    def _caption(self, box: Box, text: str, align: float) -> None:
        written = self.panel.label(box, text, self.panel.look.colours.muted, align=align)
        self._whole = self._whole.union(written)


class Slider(Bar):
    """Needs 18 pixels below it for its scale, or 60 to its left when it stands upright."""

    def __init__(self, host: Host, panel: Panel, box: Box, scale: Scale) -> None:
        # A knob at an end cannot jump to a pointer beyond it, and would then trail the pointer.
        steps = len(scale.stops) - 1 if scale.stops else 100
        margin = 1 if scale.stops else 8
        super().__init__(host, panel, box, host.rng.randint(margin, steps - margin) / steps)
        self.scale = scale

    def mark(self, host: Host) -> None:
        room = 40 if self.axis.upright else self.panel.measure(self.scale.text(1)) + 16
        counts = [n for n in (1, 2, 4, 5, 10) if self.scale.divides(n) and self.travel / n > room]
        count = len(self.scale.stops) - 1 if self.scale.stops else host.rng.choice(counts or [1])
        own, muted = self._own, host.look.colours.muted
        for tick in range(count + 1):
            at, text = round(self.place(tick / count, own) - 0.5), self.scale.text(tick / count)
            if self.axis.upright:
                self.panel.fill(Box.sized(own.left - 3, at, 5, 1), muted)
                self._caption(Box(own.left - 60, at - 8, own.left - 7, at + 9), text, 1)
            else:
                self.panel.fill(Box.sized(at, own.bottom - 3, 1, 4), muted)
                self._caption(Box(at - 60, own.bottom + 1, at + 61, own.bottom + 18), text, 0.5)


class SeekBar(Bar):
    """Needs 18 pixels below it, for the time played and the whole length."""

    def __init__(self, host: Host, panel: Panel, box: Box, seconds: int, noun: str) -> None:
        self.played = round(seconds * host.rng.uniform(0.05, 0.95))
        super().__init__(host, panel, box, self.played / seconds)
        self.seconds, self.noun = seconds, noun
        below = Box(box.left + 8, box.bottom, box.right - 8, box.bottom + 18)
        if host.rng.random() < 0.5:
            self._caption(below, f"{clock(self.played)} / {clock(seconds)}", 0)
        else:
            self._caption(below, clock(self.played), 0)
            self._caption(below, clock(seconds), 1)


def clock(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"
