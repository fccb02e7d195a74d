"""A desktop scene: a frame, and the live parts of the applications in it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from qtpy.QtWidgets import QWidget

from actsmith.screens.effects import State
from actsmith.screens.elements import Element, Named, Reading
from actsmith.screens.frames.window import AppWindow
from actsmith.screens.geometry import Box
from actsmith.screens.grammar import Phrase
from actsmith.screens.gui.controls import legible
from actsmith.screens.gui.desktop.host import AnyPart, Host, Owner, belonging, catalogue
from actsmith.screens.gui.desktop.tabs import Tabs
from actsmith.screens.qt.scene import QtScene
from actsmith.screens.qt.widgets import exposure

KINDS = ("desktop", "file_manager", "media_player", "organiser", "settings", "web_shop")


class DesktopScene(QtScene):
    def __init__(self, host: Host) -> None:
        super().__init__(host.frame)
        self._parts = host.parts
        for part in self._parts:
            part.settle()
        self._tabs = self.every(Tabs)
        # A tab bar needs steps of under half a tab. Everything else follows the pointer at once.
        self.drag_moves = 16 if self._tabs else 8

    def every(self, kind: type[AnyPart]) -> list[AnyPart]:
        return [part for part in self._parts if type(part) is kind]

    def pick(self, rng: Random, kind: type[AnyPart]) -> AnyPart | None:
        found = self.every(kind)
        return rng.choice(found) if found else None

    def clear(self, widget: QWidget, box: Box) -> bool:
        """Nothing clips or covers this part of the widget."""
        return exposure(widget, box) >= 0.9999

    def name_window(self, rng: Random, title: str) -> tuple[Phrase, Reading] | None:
        if not legible(self, Named(title)):
            return None
        return self.phrase(rng, "window", title=title), Named(title)

    def parts(self) -> Iterator[Element]:
        for part in self._parts:
            yield from part.elements()

    def list_elements(self) -> Iterable[Element]:
        titles = {s.objectName(): s.title for s in self.frame.surfaces if isinstance(s, AppWindow)}
        elements = [_among(element, titles) for element in super().list_elements()]
        texts = {element.text for element in elements}
        return [_spare(each) if _has_rival(each, texts) else each for each in elements]

    def report(self) -> State:
        state = {key: value for part in self._parts for key, value in part.report().items()}
        clicked = next((tabs.clicked for tabs in self._tabs if tabs.clicked), None)
        return {**state, "pressed": clicked} if clicked else state

    def restore(self) -> None:
        for part in self._parts:
            part.restore()


def _among(element: Element, titles: dict[str, str]) -> Element:
    """With several windows open, "close the window" has to say which."""
    window = str(element.traits.get("window", ""))
    if element.role == "window_button" and len(titles) > 1:
        named = replace(element, function=element.function.replace("the window", "it"))
        return belonging(named, Owner(titles[window], "window"))
    return _spare(element) if window.startswith("other") else element


def _has_rival(element: Element, texts: set[str]) -> bool:
    """A tray icon is not the only answer while the settings offer the same thing."""
    return not texts.isdisjoint(catalogue("tray_rivals").get(element.name, ()))


def _spare(element: Element) -> Element:
    return replace(element, traits={**element.traits, "spare": True})
