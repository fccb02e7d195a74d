"""A widget that holds flat decoration, labels and real buttons, and lists them as elements."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from qtpy.QtCore import QRect, QRectF, Qt
from qtpy.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from qtpy.QtWidgets import QAbstractButton, QWidget

from actsmith.screens.elements import Element
from actsmith.screens.frames.icons import draw_icon, find_icon
from actsmith.screens.frames.look import Look
from actsmith.screens.geometry import Box
from actsmith.screens.qt.app import qfont
from actsmith.screens.qt.widgets import box_of, rect_of

_CENTRED = int(Qt.AlignmentFlag.AlignCenter)
_LEADING = int(Qt.AlignmentFlag.AlignLeft) | int(Qt.AlignmentFlag.AlignVCenter)


@lru_cache(maxsize=256)
def _font(family: str, size: int, bold: bool) -> QFont:
    return qfont(family, size, bold=bold)


@lru_cache(maxsize=4096)
def text_width(family: str, size: int, bold: bool, text: str) -> int:
    return int(QFontMetricsF(_font(family, size, bold)).horizontalAdvance(text)) + 1


@dataclass(frozen=True)
class Face:
    """How a control is drawn."""

    text: str = ""
    icon: str = ""
    layout: Literal["centre", "row", "stack", "dropdown"] = "centre"
    icon_size: int = 18
    colour: str = ""
    icon_colour: str = ""
    fill: str = ""
    border: str = ""
    bold: bool = False


class Control(QAbstractButton):
    """Qt decides what counts as a click on it; only the drawing is ours."""

    def __init__(self, surface: "Surface", face: Face, role: str, name: str, function: str) -> None:
        super().__init__(surface)
        self.face, self.role, self.name, self.function = face, role, name, function
        self._look = surface.look
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        face, look, rect = self.face, self._look, self.rect()
        painter = QPainter(self)
        if face.fill or face.border:
            _plate(painter, QRectF(rect), face.fill, face.border, look.radius)
        icon_rect, text_rect = self._split(rect)
        colour = face.colour or look.colours.text
        if face.icon:
            glyph = find_icon(face.icon, look.icon_set)
            draw_icon(painter, glyph, icon_rect, face.icon_size, face.icon_colour or colour)
        if face.text:
            painter.setFont(_font(look.font, look.font_size, face.bold))
            painter.setPen(QColor(colour))
            centred = face.layout in ("centre", "stack")
            painter.drawText(text_rect, _CENTRED if centred else _LEADING, face.text)
        painter.end()

    def _split(self, rect: QRect) -> tuple[QRect, QRect]:
        side = self.face.icon_size + 10 if self.face.icon else 8
        match self.face.layout:
            case "row":
                return QRect(0, 0, side, rect.height()), rect.adjusted(side, 0, 0, 0)
            case "dropdown":
                return rect.adjusted(rect.width() - 20, 0, 0, 0), rect.adjusted(6, 0, -18, 0)
            case "stack":
                return rect.adjusted(0, 0, 0, -20), rect.adjusted(0, rect.height() - 22, 0, 0)
            case "centre":
                return rect, rect


class Surface(QWidget):
    """Boxes given to its methods are in its own coordinates."""

    def __init__(self, parent: QWidget | None, look: Look, name: str) -> None:
        super().__init__(parent)
        self.look = look
        self.setObjectName(name)
        self.controls: dict[str, Control] = {}
        self.pressed: str | None = None  # the id of the control that was last clicked
        self._drawings: list[Callable[[QPainter], None]] = []
        self._labels: list[tuple[Box, str, int]] = []

    def measure(self, text: str, bold: bool = False) -> int:
        return text_width(self.look.font, self.look.font_size, bold, text)

    def shorten(self, text: str, width: float) -> str:
        metrics = QFontMetricsF(_font(self.look.font, self.look.font_size, False))
        return str(metrics.elidedText(text, Qt.TextElideMode.ElideRight, width))

    def draw(self, drawing: Callable[[QPainter], None]) -> None:
        self._drawings.append(drawing)

    def fill(self, box: Box, colour: str, border: str = "", radius: float = 0) -> None:
        if border or radius:
            rect = QRectF(rect_of(box))
            self.draw(lambda painter: _plate(painter, rect, colour, border, radius))
        else:
            self.draw(lambda painter: painter.fillRect(rect_of(box), QColor(colour)))

    def icon(self, box: Box, name: str, size: int, colour: str) -> None:
        glyph = find_icon(name, self.look.icon_set)
        self.draw(lambda painter: draw_icon(painter, glyph, rect_of(box), size, colour))

    def label(
        self, box: Box, text: str, colour: str = "", *, align: float = 0, bold: bool = False
    ) -> Box:
        """Writes text at a share `align` of the way across the box, and returns its own box."""
        text = self.shorten(text, box.width) if self.measure(text) > box.width else text
        width, size = self.measure(text, bold), self.look.font_size
        left = box.left + (box.width - width) * align
        written = Box.sized(round(left), round(box.centre.y - size * 0.75), width, size * 1.5)

        def write(painter: QPainter) -> None:
            painter.setFont(_font(self.look.font, size, bold))
            painter.setPen(QColor(colour or self.look.colours.text))
            painter.drawText(rect_of(written.inset(0, -3)), _LEADING, text)

        self.draw(write)
        self._labels.append((written, text, size))
        return written

    def control(
        self, box: Box, face: Face, role: str, name: str = "", function: str = ""
    ) -> Control:
        key = f"{self.objectName()}.{role}{len(self.controls)}"
        control = self.controls[key] = Control(self, face, role, name or face.text, function)
        control.setObjectName(key)
        control.setGeometry(rect_of(box))
        control.clicked.connect(self._note_click)
        return control

    def elements(self) -> Iterator[Element]:
        look, origin, name = self.look, box_of(self), self.objectName()
        for key, control in self.controls.items():
            face, rect = control.face, control.geometry()
            yield Element(
                key,
                control.role,
                Box.sized(
                    origin.left + rect.x(), origin.top + rect.y(), rect.width(), rect.height()
                ),
                text=face.text,
                name=control.name,
                function=control.function,
                traits={"window": name, "icon": face.icon},
                font=look.font,
                text_size=look.font_size,
                owner=control,
            )
        for number, (box, text, size) in enumerate(self._labels):
            yield Element(
                f"{name}.label{number}",
                "label",
                box.moved(origin.left, origin.top),
                text=text,
                traits={"window": name},
                font=look.font,
                text_size=size,
                owner=self,
            )

    def paintEvent(self, event: QPaintEvent | None) -> None:
        painter = QPainter(self)
        for drawing in self._drawings:
            drawing(painter)
        painter.end()

    def _note_click(self) -> None:
        self.pressed = self.sender().objectName()


def _plate(painter: QPainter, rect: QRectF, fill: str, border: str, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QColor(border) if border else Qt.PenStyle.NoPen)
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5) if border else rect, radius, radius)
