"""What an application is built with: panels to draw on, and a list of its live parts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from qtpy.QtWidgets import QStyle, QWidget

from actsmith.screens.content import WORDS, Content
from actsmith.screens.effects import State
from actsmith.screens.elements import Element
from actsmith.screens.frames.frame import Frame
from actsmith.screens.frames.look import Look
from actsmith.screens.frames.surface import Face, Surface
from actsmith.screens.geometry import Box
from actsmith.screens.grammar import load_grammar, load_yaml
from actsmith.screens.gui.desktop.style import desktop_style
from actsmith.screens.qt.widgets import rect_of

_DATA = Path(__file__).parents[1] / "data"
_TRIES = 12


class Part(ABC):
    """A widget that the mouse can change. The scene's state holds its reading under its `key`."""

    key: str
    window: str | None  # the title of its window, on a desktop that has several

    def settle(self) -> None:
        """Called once the scene is laid out."""
        self.restore()

    def elements(self) -> Iterable[Element]:
        return ()

    def report(self) -> State:
        return {self.key: self.reading}

    @abstractmethod
    def reading(self) -> Any:
        """What Qt says of the widget now."""

    @abstractmethod
    def restore(self) -> None:
        """Puts it back as it was in the screenshot."""


AnyPart = TypeVar("AnyPart", bound=Part)


@dataclass(frozen=True)
class Owner:
    """What one of several alike controls belongs to. `label` and `detail` are visible texts."""

    label: str
    kind: str
    detail: str = ""


class Panel(Surface):
    """A surface whose controls can belong to a row or a card."""

    def __init__(self, parent: QWidget, look: Look, name: str) -> None:
        super().__init__(parent, look, name)
        self._owners: dict[str, Owner] = {}

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width(), self.height())

    def owned(
        self, owner: Owner, box: Box, face: Face, role: str, name: str = "", function: str = ""
    ) -> QWidget:
        control = self.control(box, face, role, name, function)
        self._owners[control.objectName()] = owner
        return control

    def elements(self) -> Iterator[Element]:
        for element in super().elements():
            owner = self._owners.get(element.id)
            yield belonging(element, owner) if owner else element


def belonging(element: Element, owner: Owner) -> Element:
    traits = {"of": owner.label, "kind": owner.kind, "detail": owner.detail}
    return replace(element, traits={**element.traits, **traits})


@dataclass(frozen=True)
class Host:
    frame: Frame
    window: str | None = None
    parts: list[Part] = field(default_factory=list)
    _taken: set[str] = field(default_factory=set)

    @property
    def look(self) -> Look:
        return self.frame.look

    @property
    def rng(self) -> Random:
        return self.frame.context.rng

    @property
    def content(self) -> Content:
        return self.frame.context.content

    @property
    def style(self) -> QStyle:
        return desktop_style(self.look.title_height)

    def add(self, part: AnyPart) -> AnyPart:
        part.key, part.window = f"{type(part).__name__.lower()}{len(self.parts)}", self.window
        self.parts.append(part)
        return part

    def panel(self, parent: QWidget, box: Box | None = None, colour: str = "") -> Panel:
        panel = Panel(parent, self.look, f"panel{len(self.frame.surfaces)}")
        panel.setGeometry(rect_of(box) if box else parent.rect())
        if colour:
            panel.fill(panel.box, colour)
        self.frame.surfaces.append(panel)
        return panel

    def say(self, rule: str) -> str:
        return made_up(self.rng, rule)

    def fresh(self, make: Callable[[], str], fits: Callable[[str], bool] = bool) -> str:
        """A name that nothing else in the scene has, or "" if none turns up."""
        for _ in range(_TRIES):
            name = make()
            if name.casefold() not in self._taken and fits(name):
                self._taken.add(name.casefold())
                return name
        return ""


def made_up(rng: Random, rule: str) -> str:
    """One expansion of a rule of the shared word lists or of `data/words.yaml`, with a capital."""
    text = load_grammar(WORDS, _DATA / "words.yaml").text(rng, rule)
    return text[0].upper() + text[1:]


def catalogue(name: str) -> Any:
    """One section of `data/apps.yaml`."""
    return load_yaml(_DATA / "apps.yaml")[name]
