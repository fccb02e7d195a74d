"""What the three click operations share. They read elements alone, and so suit any toolkit."""

from collections.abc import Callable, Sequence
from random import Random

from actsmith.screens.effects import equals
from actsmith.screens.elements import Element, Reading
from actsmith.screens.grammar import Phrase
from actsmith.screens.proposal import Proposal, Zone, click, target
from actsmith.screens.scene import Scene

# The roles that can be clicked, and the rule of the phrasings that says what each is called.
NOUNS = {
    "button": "button",
    "checkbox": "checkbox",
    "dropdown": "dropdown",
    "field": "field",
    "icon": "icon",
    "item": "entry",
    "launcher": "icon",
    "link": "link",
    "menu": "menu",
    "option": "option",
    "radio": "option",
    "ribbon_tab": "tab",
    "switch": "switch",
    "tab": "tab",
    "tab_close": "button",
    "window_button": "button",
}
LONGEST_LABEL = 80
SMALLEST = 10
_TRIES = 8


def pick_control(scene: Scene, rng: Random, fits: Callable[[Element], object]) -> Element | None:
    """A control that shows in full. The role is drawn first, so that no one role crowds a scene."""
    by_role: dict[str, list[Element]] = {}
    for element in scene.elements:
        if element.role in NOUNS and not element.traits.get("spare") and fits(element):
            by_role.setdefault(element.role, []).append(element)
    groups = list(by_role.values())
    for _ in range(_TRIES if groups else 0):
        (group,) = rng.choices(groups, [len(group) ** 0.5 for group in groups])
        element = rng.choice(group)
        if min(element.box.width, element.box.height) >= SMALLEST and shows(scene, element):
            return element
    return None


def is_labelled(element: Element) -> bool:
    text = element.text
    return 1 < len(text) <= LONGEST_LABEL and "…" not in text and any(map(str.isalpha, text))


def shows(scene: Scene, element: Element) -> bool:
    return scene.shown(element) >= 0.9999


def legible(scene: Scene, reading: Reading) -> bool:
    """The reading fits as many things as it claims, and each shows in full."""
    found = scene.matches(reading)
    return len(found) == reading.count and all(shows(scene, element) for element in found)


def noun_of(scene: Scene, rng: Random, element: Element) -> Phrase:
    return scene.phrase(rng, f"noun.{NOUNS[element.role]}")


def app_of(scene: Scene, element: Element) -> str | None:
    """What to call the application, unless the control is on a task bar or another window."""
    window = str(element.traits.get("window", ""))
    return None if window.startswith(("desktop", "other")) else scene.app


def press(instruction: Phrase, element: Element, readings: Sequence[Reading]) -> Proposal:
    return Proposal(
        instruction,
        [click(element.box.centre)],
        _zones(element),
        [equals("pressed", element.id)],
        readings,
        subjects=[element],
        # An outline keeps a little inside its control.
        slack=3 if "outlines" in element.traits else 2,
    )


def _zones(element: Element) -> list[Zone]:
    """A control that is not one rectangle has the trait `outlines`. A click in any will do."""
    outlines = element.traits.get("outlines")
    if not isinstance(outlines, list):
        return [target(element.box)]
    return [Zone(outline, rank=1 if len(outlines) > 1 else None) for outline in outlines]
