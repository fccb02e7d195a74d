"""A whole screen around a modality's content: its window, other windows, and the desktop."""

from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import Any

from qtpy.QtCore import QCoreApplication, QEvent
from qtpy.QtGui import QColor, QPalette
from qtpy.QtWidgets import QAbstractScrollArea, QApplication, QWidget

from actsmith.screens.elements import Element
from actsmith.screens.frames.desktop import Desktop
from actsmith.screens.frames.look import Look, mix, pick_look
from actsmith.screens.frames.recipe import APPS, load_recipe
from actsmith.screens.frames.surface import Surface
from actsmith.screens.frames.window import AppWindow
from actsmith.screens.geometry import Box
from actsmith.screens.qt.app import application, qfont
from actsmith.screens.qt.widgets import rect_of
from actsmith.screens.scene import SceneContext

_SCROLLBAR = Template(Path(__file__).with_name("scrollbar.qss").read_text())
_SMALLEST_WINDOW = (900, 600)


class Frame:
    """Put content in `body`, whose size is already final, with `fill` or as its children.

    With no recipe there is no window, and `body` is the free part of a desktop.
    """

    def __init__(
        self, context: SceneContext, recipe: Path | None, look: Look | None = None, **fields: Any
    ) -> None:
        app = load_recipe(recipe) if recipe else None
        self.context, rng = context, context.rng
        self.look = look or (
            pick_look(context, app.dark, app.accents) if app else pick_look(context)
        )
        _apply(self.look)
        context.provenance["look"] = f"{self.look.system} {'dark' if self.look.dark else 'light'}"
        self.root = Desktop(context, self.look)
        self.surfaces: list[Surface] = [self.root]
        self.noun = rng.choice(app.nouns) if app else None
        windowed = app is None or rng.random() < app.windowed
        has_bars = windowed or rng.random() < 0.35
        if windowed or (has_bars and self.look.system in ("macos", "gnome")):
            self.root.add_wallpaper()
        if has_bars:
            self.root.add_bars()
        if app is None:
            self.body = QWidget(self.root)
            self.body.setGeometry(rect_of(self.root.area))
            return
        box = self._among_other_windows() if windowed else self.root.area
        window = AppWindow(self.root, self.look, "app", box, app, fields, rng)
        self.surfaces.append(window)
        self.body = window.body

    def fill(self, widget: QWidget) -> None:
        widget.setParent(self.body)
        widget.setGeometry(self.body.rect())

    def show(self) -> None:
        self._style_scrollbars()
        # The screenshot is rendered on demand, so nothing needs painting to the fake screen.
        self.root.setUpdatesEnabled(False)
        self.root.show()
        self.root.activateWindow()
        QApplication.processEvents()

    def close(self) -> None:
        self.root.close()
        self.root.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def elements(self) -> Iterator[Element]:
        for surface in self.surfaces:
            yield from surface.elements()

    def pressed(self) -> str | None:
        """The id of the frame's control that has been clicked, if any."""
        return next((surface.pressed for surface in self.surfaces if surface.pressed), None)

    def release(self) -> None:
        for surface in self.surfaces:
            surface.pressed = None

    def _among_other_windows(self) -> Box:
        rng = self.context.rng
        others = rng.sample(sorted(APPS.glob("*.yaml")), rng.choice([0, 1, 1, 2]))
        for number, path in enumerate(others):
            self._add_other_window(f"other{number}", path)
        return self._place(0.62, 0.93, _SMALLEST_WINDOW)

    def _add_other_window(self, name: str, recipe: Path) -> None:
        rng, content = self.context.rng, self.context.content
        fields = {
            "document": content.folder(),
            "count": rng.randint(3, 90),
            "tabs": [content.title()],
            "address": f"{content.say('noun')}.example/{content.say('document')}",
        }
        box = self._place(0.4, 0.7, (560, 380))
        window = AppWindow(self.root, self.look, name, box, load_recipe(recipe), fields, rng)
        window.body.hide()
        body = window.body.geometry()
        for row in range(min(body.height() // 28, rng.randint(4, 14))):
            line = Box.sized(body.x() + 16, body.y() + 6 + 28 * row, body.width() - 32, 24)
            window.label(
                line, content.file_name() if recipe.stem == "files" else content.say("task")
            )
        self.surfaces.append(window)

    def _place(self, least: float, most: float, smallest: tuple[int, int]) -> Box:
        rng, area = self.context.rng, self.root.area.inset(8)
        width = int(min(area.width, max(smallest[0], area.width * rng.uniform(least, most))))
        height = int(min(area.height, max(smallest[1], area.height * rng.uniform(least, most))))
        left = area.left + rng.randint(0, int(area.width - width))
        top = area.top + rng.randint(0, int(area.height - height))
        box = Box.sized(left, top, width, height)
        self.root.add_shadow(box)
        return box

    def _style_scrollbars(self) -> None:
        if self.look.system == "classic":
            return
        sheet = scrollbar_sheet(self.look, radius=4)
        for area in self.body.findChildren(QAbstractScrollArea):
            area.verticalScrollBar().setStyleSheet(sheet)
            area.horizontalScrollBar().setStyleSheet(sheet)


def scrollbar_sheet(look: Look, radius: int) -> str:
    thumb = mix(look.colours.panel, look.colours.muted, 0.55)
    return _SCROLLBAR.substitute(track=look.colours.panel, thumb=thumb, radius=radius)


def _apply(look: Look) -> None:
    """Gives the toolkit's own widgets the look's colours and font."""
    colours, role = look.colours, QPalette.ColorRole
    palette = QPalette(QColor(colours.bar), QColor(colours.panel))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText), colours.text),
        ((role.Base,), colours.base),
        ((role.AlternateBase,), colours.panel),
        ((role.Highlight,), look.selection),
        ((role.Link,), look.accent),
        ((role.PlaceholderText,), colours.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    application().setPalette(palette)
    application().setFont(qfont(look.font, look.font_size))
