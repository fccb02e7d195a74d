"""Drag the text that is already selected to another place."""

from random import Random

from actsmith.screens.effects import contains, equals
from actsmith.screens.elements import Quoted
from actsmith.screens.proposal import UPRIGHT, Proposal, drag, target
from actsmith.screens.registry import operation
from actsmith.screens.text.naming import (
    Name,
    name_paragraph,
    name_word,
)
from actsmith.screens.text.scene import TextScene

_CONTEXT = 16


@operation(weight=1.4)
def move_selection(scene: TextScene, rng: Random) -> Proposal | None:
    selection, text = scene.selection, scene.document.text
    found = _destination(scene, rng) if selection.start < selection.end else None
    if found is None:
        return None
    position, place = found
    gap, boxes = scene.layout.gap(position), scene.layout.boxes(selection)
    if gap is None or selection.start - 8 <= position <= selection.end + 8:
        return None
    rest = text[: selection.start] + text[selection.end :]
    at = position - (selection.end - selection.start) * (position > selection.end)
    moved = scene.document[selection]
    expected = rest[max(0, at - _CONTEXT) : at] + moved + rest[at : at + _CONTEXT]
    grip = max(boxes, key=lambda box: box.width).centre
    quotable = moved if scene.unique(Quoted(moved)) else None
    return Proposal(
        scene.say(rng, "move_selection", place=place.phrase, text=quotable),
        [drag(grip, gap.point)],
        [*(target(box, 1, UPRIGHT) for box in boxes), gap.zone(2)],
        [contains("text", expected), equals("length", len(text)), equals("edited", True)],
        place.readings,
    )


def _destination(scene: TextScene, rng: Random) -> tuple[int, Name] | None:
    if scene.paragraphs and rng.random() < 0.35:
        number = rng.choice(scene.paragraphs)
        span = scene.document.spans[number]
        name = name_paragraph(scene, number, rng) if span.start < span.end else None
        rule, position = "to_end", span.end
    else:
        word = rng.choice(scene.words)
        name = name_word(scene, word, rng)
        rule, position = rng.choice([("to_before", word.start), ("to_after", word.end)])
    if name is None:
        return None
    return position, Name(scene.phrase(rng, rule, thing=name.phrase), name.readings)
