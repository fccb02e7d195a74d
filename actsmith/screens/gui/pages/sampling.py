"""Which of a page's controls become targets: icons first, every role, and all over the screen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from actsmith.screens.elements import Element, Quoted, fold
from actsmith.screens.gui.controls import NOUNS, SMALLEST, is_labelled
from actsmith.screens.scene import Scene

_TARGETS, _CELLS = 22, 5


def spare(element: Element) -> Element:
    return replace(element, traits={**element.traits, "spare": True})


def is_fit(scene: Scene, element: Element) -> bool:
    """A control that works, shows in full, and is big enough to hit by eye."""
    return (
        element.role in NOUNS
        and not element.traits.get("spare")
        and min(element.box.width, element.box.height) >= SMALLEST
        and scene.exposure(element) >= 0.9999
    )


def choose_targets(scene: Scene, elements: Sequence[Element]) -> list[Element]:
    """The same elements, with all but the chosen marked as spare."""
    visible = [element for element in elements if scene.exposure(element) > 0]
    folded = [fold(element.text or element.name) for element in visible]
    wholes = Counter(folded)

    def is_nameable(element: Element) -> bool:
        if "of" in element.traits:
            return wholes[fold(element.text or element.name)] > 1
        if not element.text:
            return bool(element.name or element.traits.get("looks"))
        # A label that is also a part of some longer text could be taken for that.
        return is_labelled(element) and len(Quoted(element.text).hits(visible, folded)) == 1

    candidates = [each for each in visible if is_fit(scene, each) and is_nameable(each)]
    chosen = _spread(scene, candidates)
    return [element if element in chosen else spare(element) for element in elements]


def _spread(scene: Scene, candidates: list[Element]) -> set[Element]:
    """Icons, and then whatever has the fewest chosen so far in its cell of a grid and its role."""

    def cell(element: Element) -> tuple[float, float]:
        x, y = element.box.centre
        return x * _CELLS // scene.screen.width, y * _CELLS // scene.screen.height

    cells: Counter[tuple[float, float]] = Counter()
    roles: Counter[str] = Counter()

    def crowding(element: Element) -> tuple[bool, int]:
        is_icon = element.role == "icon" and "of" not in element.traits
        return not is_icon, 2 * cells[cell(element)] + min(roles[element.role], 4)

    scene.context.rng.shuffle(candidates)
    chosen: set[Element] = set()
    while candidates and len(chosen) < _TARGETS:
        best = min(candidates, key=crowding)
        candidates.remove(best)
        chosen.add(best)
        cells[cell(best)] += 1
        roles[best.role] += 1
    return chosen
