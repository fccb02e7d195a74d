"""A strip of tabs that Qt reorders when one is dragged."""

from collections.abc import Iterator, Sequence

from qtpy.QtCore import QRect, QRectF, QSize, Qt
from qtpy.QtGui import QColor, QPainter, QPaintEvent
from qtpy.QtWidgets import QTabBar

from actsmith.screens.elements import Element
from actsmith.screens.frames.icons import draw_icon, find_icon
from actsmith.screens.frames.look import mix
from actsmith.screens.frames.surface import Face
from actsmith.screens.geometry import Box
from actsmith.screens.gui.desktop.host import Host, Owner, Panel, Part, catalogue
from actsmith.screens.qt.widgets import box_of

HEIGHT = 34
_FOLDER = ("folder", "#e0a526")
_MOST, _ICON, _CROSS = 7, 30, 26


class _Strip(QTabBar):
    def __init__(self, host: Host, panel: Panel, width: int) -> None:
        super().__init__(panel)
        self._look, self._size = host.look, QSize(width, HEIGHT)
        self.icons: list[Sequence[str]] = []
        self.setStyle(host.style)
        self.setExpanding(False)
        self.setUsesScrollButtons(False)
        self.setMovable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def tabSizeHint(self, index: int) -> QSize:
        return self._size

    def paintEvent(self, event: QPaintEvent | None) -> None:
        look, painter = self._look, QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, (icon, colour) in enumerate(self.icons):
            rect = self.tabRect(index)
            if index == self.currentIndex():
                painter.setPen(QColor(look.colours.line))
                painter.setBrush(QColor(look.colours.bar))
                painter.drawRoundedRect(
                    QRectF(rect).adjusted(1, 2, -1, 9), look.radius, look.radius
                )
            else:
                line = QRect(rect.right(), 9, 1, HEIGHT - 18)
                painter.fillRect(line, QColor(mix(look.colours.line, look.colours.muted, 0.5)))
            draw_icon(painter, find_icon(icon), QRect(rect.x() + 4, 0, 24, HEIGHT), 16, colour)
            painter.setFont(self.font())
            painter.setPen(QColor(look.colours.text))
            middle = int(Qt.AlignmentFlag.AlignVCenter)
            painter.drawText(rect.adjusted(_ICON, 0, 0, 0), middle, self.tabText(index))
        painter.end()


class Tabs(Part):
    """Runs along the top of the panel. The reading is the tabs' names, from the left."""

    def __init__(self, host: Host, panel: Panel, current: str, rule: str) -> None:
        rng, colours, self._panel = host.rng, host.look.colours, panel
        room = panel.width() - 44
        least = max(130, panel.measure(current) + _ICON + _CROSS)
        count = rng.randint(2, max(2, min(_MOST, room // least)))
        count = max(count, min(4, room // least))
        self.width = min(max(least, rng.randint(170, 230)), room // count)

        def fits(name: str) -> bool:
            return panel.measure(name) <= self.width - _ICON - _CROSS

        others = (host.fresh(lambda: host.say(rule), fits) for _ in range(count - 1))
        self.names = [name for name in others if name]
        self._current = rng.randint(0, len(self.names))
        self.names.insert(self._current, panel.shorten(current, self.width - _ICON - _CROSS + 1))
        panel.fill(Box(0, 0, panel.width(), HEIGHT), mix(colours.title, colours.line, 0.5))
        self.widget = _Strip(host, panel, self.width)
        self.widget.setGeometry(0, 0, self.width * len(self.names), HEIGHT)
        icons = [_FOLDER] * _MOST if rule == "folder" else catalogue("favicons")
        self.widget.icons = rng.sample(icons, len(self.names))
        for index, name in enumerate(self.names):
            self.widget.addTab(name)
            cross = Box.sized(self.width * (index + 1) - _CROSS, 7, 20, 20)
            face = Face(icon="close x", icon_size=14)
            panel.owned(Owner(name, "tab"), cross, face, "tab_close", "Close", "close it")
        plus = Box.sized(self.widget.width() + 6, 4, 26, 26)
        panel.control(plus, Face(icon="plus plus"), "icon", "New tab", "open a new tab")
        self.widget.tabBarClicked.connect(self._note_click)
        self.restore()

    def box(self, index: int) -> Box:
        return box_of(self.widget, self.widget.tabRect(index))

    def elements(self) -> Iterator[Element]:
        look = self._panel.look
        for index, name in enumerate(self.names):
            box = self.box(index)
            yield Element(
                f"{self.key}.{index}",
                "tab",
                Box(box.left, box.top, box.right - _CROSS, box.bottom),
                text=name,
                traits={"spare": index == self._current},
                font=look.font,
                text_size=look.font_size,
                owner=self.widget,
            )

    def reading(self) -> list[str]:
        return [self.widget.tabText(index) for index in range(self.widget.count())]

    def restore(self) -> None:
        self.clicked: str | None = None
        if self.reading() != self.names:
            for index, name in enumerate(self.names):
                self.widget.moveTab(self.reading().index(name), index)
        self.widget.setCurrentIndex(self._current)

    def _note_click(self, index: int) -> None:
        self.clicked = f"{self.key}.{index}"
