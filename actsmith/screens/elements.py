"""The named things in a scene, and the claims that an instruction makes about them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from actsmith.screens.geometry import Box, Point

_COMPASS = {
    "centre": (0.5, 0.5),
    "left": (0.0, 0.5),
    "right": (1.0, 0.5),
    "top": (0.5, 0.0),
    "bottom": (0.5, 1.0),
    "top_left": (0.0, 0.0),
    "top_right": (1.0, 0.0),
    "bottom_left": (0.0, 1.0),
    "bottom_right": (1.0, 1.0),
}
_WORD = "0-9a-zà-öø-ÿ_"


@dataclass(frozen=True, eq=False)
class Element:
    """One thing that a person can see and name."""

    id: str
    role: str
    box: Box
    text: str = ""  # exactly what is drawn on it
    name: str = ""  # what it is called, where no text says so
    function: str = ""  # what it does, as a verb phrase: "undo the last change"
    traits: Mapping[str, object] = field(default_factory=dict)  # colour, row, owner...
    anchors: Mapping[str, Point] = field(default_factory=dict)  # beyond the box's own nine
    font: str = ""  # the family of `text`; empty where a browser chooses it
    text_size: float = 0  # in logical pixels; 0 where it is not known
    owner: object = None  # the toolkit's object that draws it, for `Scene.exposure`

    def anchor(self, name: str) -> Point:
        """A named point: one of `anchors`, or the box's centre, a side's middle or a corner."""
        return self.anchors[name] if name in self.anchors else self.box.at(*_COMPASS[name])

    def trait(self, key: str) -> object:
        return self.traits[key] if key in self.traits else getattr(self, key, None)


def fold(text: str) -> str:
    """Text as a reader compares it, heedless of case and spacing."""
    return " ".join(text.casefold().split())


@dataclass(frozen=True)
class Quoted:
    """The instruction quotes `text`, so it must appear `count` times in all that is visible."""

    text: str
    count: int = 1
    whole_words: bool = True

    def hits(self, elements: Iterable[Element], folded: Iterable[str]) -> list[Element]:
        needle = fold(self.text)
        return [
            element
            for element, text in zip(elements, folded, strict=True)
            if needle in text
            for _ in range(occurrences(needle, text, self.whole_words))
        ]


@dataclass(frozen=True)
class Named:
    """The instruction calls its target `name`, so `count` visible things have that whole label."""

    name: str
    count: int = 1

    def hits(self, elements: Iterable[Element], folded: Iterable[str]) -> list[Element]:
        name = fold(self.name)
        return [
            element
            for element, text in zip(elements, folded, strict=True)
            if name in (text, element.name.casefold())
        ]


@dataclass(frozen=True)
class Described:
    """The instruction describes its target, so `count` visible things have all these traits."""

    traits: Mapping[str, object]
    count: int = 1

    def hits(self, elements: Iterable[Element], folded: Iterable[str]) -> list[Element]:
        wanted = self.traits.items()
        return [e for e in elements if all(e.trait(key) == value for key, value in wanted)]


Reading = Quoted | Named | Described


def occurrences(needle: str, text: str, whole_words: bool = True) -> int:
    """How often `needle` is in `text`, overlaps included. Both must be folded."""
    count, at = 0, text.find(needle)
    while at >= 0 and needle:
        end = at + len(needle)
        count += not (whole_words and (_splits_word(text, at) or _splits_word(text, end)))
        at = text.find(needle, at + 1)
    return count


_INSIDE_WORD = re.compile(f"(?<=[{_WORD}])[{_WORD}]")


def _splits_word(text: str, at: int) -> bool:
    return _INSIDE_WORD.match(text, at) is not None
