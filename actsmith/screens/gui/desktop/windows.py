"""A window that Qt's MDI machinery moves and resizes, dressed in the scene's look."""

from collections.abc import Mapping
from pathlib import Path

from qtpy.QtCore import QRectF, Qt
from qtpy.QtGui import QColor, QPainter, QPaintEvent, QShowEvent
from qtpy.QtWidgets import QApplication, QMdiSubWindow

from actsmith.screens.effects import State
from actsmith.screens.frames.recipe import load_recipe
from actsmith.screens.frames.window import AppWindow
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop.host import Host, Part
from actsmith.screens.gui.desktop.style import BORDER
from actsmith.screens.qt.widgets import box_of, rect_of

SMALLEST = 160
# AllowOutsideAreaHorizontally and AllowOutsideAreaVertically, which PyQt has no names for.
_UNCONFINED = (1, 2)


class _Border(QMdiSubWindow):
    def paintEvent(self, event: QPaintEvent | None) -> None:
        painter = QPainter(self)
        # Lines off the middle of a pixel would slip under the window on two sides when scaled.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for inset, alpha in ((0, 12), (2, 20), (BORDER - 1, 110)):
            painter.setPen(QColor(0, 0, 0, alpha))
            for step in (inset + 0.5, inset + 1.5):
                painter.drawRect(QRectF(self.rect()).adjusted(step, step, -step, -step))
        painter.end()


class Window(Part):
    """It reports its visible edges on the screen, under `x` and `y`."""

    def __init__(self, host: Host, box: Box, recipe: Path, fields: Mapping[str, object]) -> None:
        frame, flags = host.frame, Qt.WindowType
        self.box = box
        self.widget = _Border(frame.body, flags.CustomizeWindowHint | flags.WindowTitleHint)
        self.widget.setStyle(host.style)
        self.widget.setAutoFillBackground(False)
        for option in _UNCONFINED:
            self.widget.setOption(QMdiSubWindow.SubWindowOption(option))
        area = frame.root.area
        self._geometry = rect_of(box.inset(-BORDER).moved(-area.left, -area.top))
        self.widget.setGeometry(self._geometry)
        inside = Box.sized(BORDER, BORDER, box.width, box.height)
        name = f"window{len(frame.surfaces)}"
        self.face = AppWindow(
            self.widget, host.look, name, inside, load_recipe(recipe), fields, host.rng
        )
        # The border decides what a press will do from the last move that it has seen.
        self.face.setMouseTracking(True)
        self.body = self.face.body
        self.body.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.body.setGeometry(self.body.geometry().adjusted(BORDER, 0, -BORDER, -BORDER))
        self.title = self.face.title
        self.title_bar = self.face.title_box.moved(box.left, box.top)
        frame.surfaces.append(self.face)

    def reading(self) -> Box:
        return box_of(self.widget).inset(BORDER)

    def report(self) -> State:
        box = self.reading()
        return {f"{self.key}.x": [box.left, box.right], f"{self.key}.y": [box.top, box.bottom]}

    def restore(self) -> None:
        resized = self.widget.size() != self._geometry.size()
        self.widget.setGeometry(self._geometry)
        if resized:
            # Otherwise Qt finds its edges again only after a timer has run.
            QApplication.sendEvent(self.widget, QShowEvent())
