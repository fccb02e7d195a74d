"""The ways in which an instruction can pick out a file, a folder or a row."""

from dataclasses import dataclass
from pathlib import PurePath
from random import Random

from actsmith.screens.elements import Named, Quoted, Reading
from actsmith.screens.grammar import Phrase
from actsmith.screens.gui.controls import legible, shows
from actsmith.screens.gui.desktop.scene import DesktopScene
from actsmith.screens.gui.desktop.views import Item

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"


@dataclass(frozen=True)
class Name:
    phrase: Phrase
    readings: list[Reading]


def ordinal(index: int) -> Phrase:
    """For a list of up to twenty."""
    words = _ORDINALS.split()
    return Phrase(words[index] if index < len(words) else f"{index + 1}th", "_")


def name_item(scene: DesktopScene, rng: Random, item: Item) -> Name | None:
    """By its name, by being the only one of its sort, or by its neighbour."""
    if not shows(scene, item.element):
        return None
    entry, way = item.entry, rng.random()
    by_sort = Quoted(PurePath(entry.name).suffix, whole_words=False)
    if way < 0.3 and entry.sort and scene.unique(by_sort):
        return Name(scene.phrase(rng, "item.sort", sort=entry.sort), [by_sort])
    if way > 0.85 and (beside := _beside(scene, rng, item)):
        return beside
    if not scene.unique(Named(entry.name)):
        return None
    noun = "icon" if entry.noun == "bin" else entry.noun
    return Name(scene.phrase(rng, "item.name", name=entry.name, noun=noun), [Named(entry.name)])


def _beside(scene: DesktopScene, rng: Random, item: Item) -> Name | None:
    box, layout = item.element.box, item.view.layout
    ways = {"below": (0, -1), "above": (0, 1)}
    ways |= {"right_of": (-1, 0), "left_of": (1, 0)} if layout.gap else {}
    rule, (dx, dy) = rng.choice(list(ways.items()))
    spot = box.centre.moved(dx * (box.width + layout.gap), dy * (box.height + layout.gap))
    other = next((each.entry for each in item.view.items if each.element.box.holds(spot)), None)
    if other is None or not legible(scene, Named(other.name)):
        return None
    noun = "icon" if item.entry.noun == "bin" else item.entry.noun
    return Name(scene.phrase(rng, f"item.{rule}", name=other.name, noun=noun), [Named(other.name)])
