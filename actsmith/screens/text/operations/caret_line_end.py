"""Put the caret at the end of a line or paragraph, or on a blank line."""

from random import Random

from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.text.gestures import place_caret
from actsmith.screens.text.naming import (
    line_number,
    name_paragraph,
)
from actsmith.screens.text.scene import TextScene


@operation()
def caret_line_end(scene: TextScene, rng: Random) -> Proposal | None:
    if not scene.paragraphs:
        return None
    number, paragraphs = rng.choice(scene.paragraphs), scene.document.paragraphs
    if paragraphs[number].text:
        name, rule = name_paragraph(scene, number, rng), "caret_end"
    elif line_number(scene, number) and rng.random() < 0.4:
        name, rule = name_paragraph(scene, number, rng), "caret_blank_numbered"
    else:
        step, rule = rng.choice([(-1, "caret_blank_below"), (1, "caret_blank_above")])
        beside = number + step
        filled = beside in scene.paragraphs and paragraphs[beside].text
        name = name_paragraph(scene, beside, rng) if filled else None
    if name is None:
        return None
    said = scene.say(rng, rule, line=name.phrase)
    return place_caret(scene, scene.document.spans[number].end, said, name.readings)
