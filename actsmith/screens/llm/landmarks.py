"""The things in a scene that a model can build points from, and how they are shown to it."""

import json
import keyword
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import dist

from actsmith.screens.elements import Element
from actsmith.screens.geometry import Point
from actsmith.screens.scene import Scene
from actsmith.screens.text.scene import TextScene

_SIDES = ("left", "right", "top", "bottom")
_CORNERS = ("top_left", "top_right", "bottom_left", "bottom_right")
# The traits that can be seen in the picture. Others are the operations' own notes.
_TRAITS = ("colour", "shape", "selected", "of", "shows", "mark", "looks")
_LONGEST_TEXT = 200


@dataclass(frozen=True)
class Place:
    """An element's anchor."""

    element: Element
    anchor: str

    @property
    def point(self) -> Point:
        return self.element.anchor(self.anchor)


def landmarks_of(scene: Scene) -> list[Element]:
    found = [e for e in scene.elements if e.box.area and scene.shown(e) > 0]
    return [*_words(scene), *found] if isinstance(scene, TextScene) else found


def nearest_place(landmarks: Iterable[Element], point: Point) -> Place:
    """Of anchors that are equally near, that of the smaller element."""
    closest = sorted(landmarks, key=lambda element: _gap(element, point))[:12]
    anchors = ((e, name) for e in closest for name in (*e.anchors, "centre", *_SIDES, *_CORNERS))
    places = (Place(element, name) for element, name in anchors)
    return min(places, key=lambda p: (round(dist(p.point, point) / 2), p.element.box.area))


def touches(element: Element, point: Point) -> bool:
    return _gap(element, point) <= 3


def with_ids(elements: Iterable[Element]) -> dict[str, Element]:
    """Ids say what they stand for, since models mix up numbered ones."""
    named: dict[str, Element] = {}
    for element in elements:
        stem = name = _stem(element)
        number = 1
        while name in named or keyword.iskeyword(name):
            number += 1
            name = f"{stem}_{number}"
        named[name] = element
    return named


def listing(elements: Mapping[str, Element]) -> str:
    return "\n".join(_line(name, element) for name, element in elements.items())


def _stem(element: Element) -> str:
    if re.fullmatch(r"[A-Z]+\d+", element.id):
        return element.id
    label = element.text or element.name or str(element.traits.get("shape", ""))
    words = re.findall(r"[a-z][a-z0-9]*", label.lower())[:2]
    return "_".join(words or re.findall(r"[a-z]+", element.role))


def _line(name: str, element: Element) -> str:
    box = element.box
    parts = [f"{name}: {element.role.replace('_', ' ')}"]
    if element.text:
        parts.append(json.dumps(element.text[:_LONGEST_TEXT], ensure_ascii=False))
    elif element.name or element.function:
        about = " - ".join(filter(None, (element.name, element.function)))
        parts.append(f"({' '.join(about.split())[:_LONGEST_TEXT]})")
    parts += [f"{key}={element.traits[key]!r}" for key in _TRAITS if element.traits.get(key)]
    parts.append(f"[{box.left:.0f},{box.top:.0f},{box.right:.0f},{box.bottom:.0f}]")
    own = [anchor for anchor in element.anchors if anchor not in ("centre", *_SIDES, *_CORNERS)]
    return " ".join(parts + [f".{anchor}" for anchor in own])


def _gap(element: Element, point: Point) -> float:
    box = element.box
    return max(box.left - point.x, point.x - box.right, box.top - point.y, point.y - box.bottom, 0)


def _words(scene: TextScene) -> Iterator[Element]:
    """A text scene's own elements are whole passages, which are too coarse to aim by."""
    for word in scene.words:
        boxes = scene.layout.boxes(word)
        if len(boxes) == 1:
            anchors = {"start": boxes[0].at(0, 0.5), "end": boxes[0].at(1, 0.5)}
            text = scene.document[word]
            yield Element(f"word{word.start}", "word", boxes[0], text, anchors=anchors)
