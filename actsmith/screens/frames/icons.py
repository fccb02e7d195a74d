"""Icons, drawn straight from qtawesome's fonts so that they are sharp at any scale."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache

import qtawesome
from qtpy.QtCore import QRect, QRectF, Qt
from qtpy.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from actsmith.screens.qt.app import application

# These are strokes already, and their outline forms are hollow strokes.
_STROKES = ("close", "plus", "minus", "check", "arrow-left", "arrow-right")
# How Qt rasterises a glyph of some 64 device pixels or more depends on what the process drew
# before, so the same seed would give other pixels on another worker. Outlines do not.
_LARGE = 25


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
    if size >= _LARGE:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(_outline(glyph, size).translated(QRectF(rect).center()), QColor(colour))
        painter.restore()
        return
    painter.setFont(_icon_font(glyph.prefix, size))
    painter.setPen(QColor(colour))
    painter.drawText(rect, int(Qt.AlignmentFlag.AlignCenter), glyph.character)


def _glyph(name: str) -> Glyph:
    return Glyph(name.partition(".")[0], qtawesome.charmap(name))


@lru_cache(maxsize=1024)
def _outline(glyph: Glyph, size: int) -> QPainterPath:
    """Centred on the origin, as `drawText` would centre it."""
    font, path = _icon_font(glyph.prefix, size), QPainterPath()
    metrics = QFontMetricsF(font)
    left = -metrics.horizontalAdvance(glyph.character) / 2
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(left, (metrics.ascent() - metrics.descent()) / 2, font, glyph.character)
    return path


@cache
def _icon_font(prefix: str, size: int) -> QFont:
    font = qtawesome.font(prefix, size)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
