"""Click a control that is named by the text on it."""

from random import Random

from actsmith.screens.elements import Element, Named
from actsmith.screens.gui.controls import is_labelled, noun_of, pick_control, press
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.scene import Scene


@operation()
def click_control(scene: Scene, rng: Random) -> Proposal | None:
    control = pick_control(scene, rng, is_labelled)
    if control is None or not scene.unique(Named(control.text)):
        return None
    own_rule = control.role in ("menu", "tab", "link", "field") and rng.random() < 0.4
    # A caption stands beside its field, so the field itself does not "show" it.
    own_rule = own_rule and not control.traits.get("captioned")
    instruction = scene.say(
        rng,
        f"click_{control.role}" if own_rule else "click_control",
        label=control.text,
        noun=noun_of(scene, rng, control),
        place=_place(scene, rng, control),
    )
    return press(instruction, control, [Named(control.text)])


def _place(scene: Scene, rng: Random, control: Element) -> object:
    """Where on the screen it is, when that is beyond doubt."""
    x, y = control.box.centre
    across, down = x / scene.screen.width, y / scene.screen.height
    sides = {"top": down < 0.15, "bottom": down > 0.85, "left": across < 0.2, "right": across > 0.8}
    near = [side for side, is_near in sides.items() if is_near]
    return scene.phrase(rng, f"place.{rng.choice(near)}") if near else None
