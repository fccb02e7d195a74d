"""Click one of several alike controls, named by the thing that it belongs to."""

import re
from random import Random

from actsmith.screens.elements import Described, Element, Named, Quoted, Reading
from actsmith.screens.grammar import Phrase
from actsmith.screens.gui.controls import (
    LONGEST_LABEL,
    app_of,
    legible,
    noun_of,
    pick_control,
    press,
)
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.scene import Scene

_IT = re.compile(r"\bit\b")


@operation()
def click_alike(scene: Scene, rng: Random) -> Proposal | None:
    control = pick_control(
        scene, rng, lambda e: 0 < len(str(e.traits.get("of", ""))) <= LONGEST_LABEL
    )
    if control is None:
        return None
    key = "text" if _goes_by_text(control) else "name"
    likeness = {"role": control.role, key: control.trait(key)}
    by_detail = bool(control.traits.get("detail")) and rng.random() < 0.25
    label = str(control.traits["detail" if by_detail else "of"])
    readings: list[Reading] = [Named(label), Described({**likeness, "of": control.traits["of"]})]
    if len(scene.matches(Described(likeness))) < 2 or not all(legible(scene, r) for r in readings):
        return None
    kind = control.traits.get("kind")
    # A tab's name is also a part of its window's title, and both have a button to close them.
    rule = "owner.detail" if by_detail else "owner" if scene.unique(Quoted(label)) else "owner.kind"
    if rule == "owner.kind" and not kind:
        return None
    owner = scene.phrase(rng, rule, label=label, kind=kind)
    instruction = scene.say(
        rng,
        "click_alike",
        app=app_of(scene, control),
        control=_call(scene, rng, control),
        owner=owner,
        deed=_deed(control.function, owner),
    )
    return press(instruction, control, readings)


def _goes_by_text(control: Element) -> bool:
    """A drop-down or a field shows its value, which is not what it is called."""
    return bool(control.text) and control.role not in ("dropdown", "field")


def _call(scene: Scene, rng: Random, control: Element) -> Phrase:
    noun = noun_of(scene, rng, control)
    if _goes_by_text(control):
        return scene.phrase(rng, "alike.labelled", label=control.text, noun=noun)
    if control.name and control.name != control.role:
        return scene.phrase(rng, "alike.named", name=control.name.lower(), noun=noun)
    return noun


def _deed(function: str, owner: Phrase) -> Phrase | None:
    """Turns "add it to the cart" into "add the kettle to the cart"."""
    if not (it := _IT.search(function)):
        return None
    before, after = function[: it.start()], function[it.end() :]
    return Phrase(before + owner.text + after, before + owner.masked + after)
