"""Click a control that has no text, named by what it does."""

from random import Random

from actsmith.screens.elements import Described, Element, Named, Reading
from actsmith.screens.gui.controls import app_of, pick_control, press
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.scene import Scene


@operation()
def click_icon(scene: Scene, rng: Random) -> Proposal | None:
    icon = pick_control(scene, rng, _is_icon)
    if icon is None:
        return None
    readings: list[Reading] = [Named(icon.name)] if icon.name else []
    readings += [
        Described({key: icon.trait(key)}) for key in ("function", "icon") if icon.trait(key)
    ]
    if not all(map(scene.unique, readings)):
        return None
    instruction = scene.say(
        rng,
        "click_icon",
        app=app_of(scene, icon),
        name=icon.name or None,
        function=icon.function or None,
        looks=icon.traits.get("looks"),
    )
    return press(instruction, icon, readings)


def _is_icon(element: Element) -> bool:
    return (
        element.role in ("icon", "launcher", "window_button")
        and not element.text
        and "of" not in element.traits
        and bool(element.name or element.function or element.traits.get("looks"))
    )
