"""The one Qt application of a process, set up to need no display and to draw repeatably."""

import os
import sys
from functools import cache

from qtpy.QtCore import QtMsgType, qInstallMessageHandler
from qtpy.QtGui import QFont, QFontDatabase
from qtpy.QtWidgets import QApplication

from actsmith.screens.fonts import Fonts

_DESKTOP_SETTINGS = (
    "QT_SCALE_FACTOR",
    "QT_SCREEN_SCALE_FACTORS",
    "QT_AUTO_SCREEN_SCALE_FACTOR",
    "QT_FONT_DPI",
    "QT_QPA_PLATFORMTHEME",
    "QT_STYLE_OVERRIDE",
)


@cache
def application() -> QApplication:
    # Drag and drop silently does nothing on the better-known `offscreen` platform.
    os.environ["QT_QPA_PLATFORM"] = "minimal:enable_fonts"
    for name in _DESKTOP_SETTINGS:
        os.environ.pop(name, None)
    qInstallMessageHandler(_report_if_fatal)
    app = QApplication(["actsmith"])
    app.setStyle("Fusion")
    app.setCursorFlashTime(0)
    return app


def _report_if_fatal(kind: QtMsgType, context: object, message: str) -> None:
    """The platform warns of every window feature that it lacks, which nobody needs to read."""
    if kind == QtMsgType.QtFatalMsg:
        print(message, file=sys.stderr, flush=True)


def qfont(family: str, size: float, *, bold: bool = False, italic: bool = False) -> QFont:
    """A font of `size` logical pixels, whose layout is the same at every scale."""
    font = QFont(family)
    font.setPixelSize(round(size))
    font.setBold(bold)
    font.setItalic(italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def load_font(fonts: Fonts, family: str) -> str:
    """Makes one of the user's fonts known to Qt. Installed ones are known already."""
    font = fonts.get(family)
    if font and font.path:
        _add_font_file(font.path)
    return family


@cache
def _add_font_file(path: str) -> None:
    application()
    QFontDatabase.addApplicationFont(path)
