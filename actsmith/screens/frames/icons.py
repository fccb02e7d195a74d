"""Icons, drawn straight from qtawesome's fonts so that they are sharp at any scale."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import qtawesome
from qtpy.QtCore import QRect, QRectF, Qt
from qtpy.QtGui import QColor, QFont, QPainter

from actsmith.screens.qt.app import application

# These are strokes already, and their outline forms are hollow strokes.
_STROKES = ("close", "plus", "minus", "check", "arrow-left", "arrow-right")


@dataclass(frozen=True)
class Glyph:
    prefix: str
    character: str


@cache
def find_icon(names: str, icon_set: str = "mdi6") -> Glyph:
    """`names` is a Material Design name, then perhaps a Phosphor one: "undo arrow-u-up-left".

    A name with a prefix, such as "fa6s.star", is taken as it is.
    """
    application()
    material, *phosphor = names.split()
    if "." in material:
        return _glyph(material)
    preferred = [f"ph.{name}" for name in phosphor if icon_set == "ph"]
    preferred += (
        [f"mdi6.{material}-outline"] if icon_set != "mdi6" and material not in _STROKES else []
    )
    for name in preferred:
        with suppress(KeyError):
            return _glyph(name)
    return _glyph(f"mdi6.{material}")


def draw_icon(
    painter: QPainter, glyph: Glyph, rect: QRect | QRectF, size: int, colour: str
) -> None:
    painter.setFont(_icon_font(glyph.prefix, size))
    painter.setPen(QColor(colour))
    painter.drawText(rect, int(Qt.AlignmentFlag.AlignCenter), glyph.character)


def _glyph(name: str) -> Glyph:
    return Glyph(name.partition(".")[0], qtawesome.charmap(name))


@cache
def _icon_font(prefix: str, size: int) -> QFont:
    font = qtawesome.font(prefix, size)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
