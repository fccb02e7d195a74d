"""Select one word, by a drag or a double click, or one character of it."""

from dataclasses import replace
from random import Random

from actsmith.screens.effects import equals
from actsmith.screens.proposal import UPRIGHT, Proposal, double_click, target
from actsmith.screens.registry import operation
from actsmith.screens.text.document import Span, is_cjk
from actsmith.screens.text.gestures import drag_over
from actsmith.screens.text.naming import (
    ORDINALS,
    Name,
    name_word,
)
from actsmith.screens.text.scene import TextScene


@operation()
def select_word(scene: TextScene, rng: Random) -> Proposal | None:
    word = rng.choice(scene.words)
    name, text, way = name_word(scene, word, rng), scene.document[word], rng.random()
    if name is None:
        return None
    if way < 0.3 and len(text) > 1:
        return _character(scene, word, name, rng)
    if way < 0.5 and text.isalpha() and not is_cjk(text):
        return _by_double_click(scene, word, name, rng)
    return drag_over(scene, word, scene.say(rng, "drag_word", word=name.phrase), name.readings)


def _character(scene: TextScene, word: Span, name: Name, rng: Random) -> Proposal | None:
    text = scene.document[word]
    at = rng.randrange(len(text))
    letter = text[at] if text.lower().count(text[at].lower()) == 1 else None
    nth = "last" if at == len(text) - 1 else ORDINALS[at] if at < 3 else None
    if not text[at].isalnum() or not (letter or nth):
        return None
    noun = scene.phrase(rng, "noun_letter" if text.isalpha() and not is_cjk(text) else "noun_sign")
    said = scene.say(rng, "drag_character", word=name.phrase, letter=letter, nth=nth, noun=noun)
    return drag_over(scene, Span(word.start + at, word.start + at + 1), said, name.readings)


def _by_double_click(scene: TextScene, word: Span, name: Name, rng: Random) -> Proposal | None:
    boxes = scene.layout.boxes(word)
    end = scene.layout.gap(word.end)
    if len(boxes) != 1 or boxes[0].width < 12 or end is None:
        return None
    box = boxes[0]
    if scene.document.text[word.end : word.end + 1].strip():
        # From the middle of the last letter on, Qt takes the punctuation that follows.
        box = replace(box, right=end.box.left)
    return Proposal(
        scene.say(rng, "double_click_word", word=name.phrase),
        [double_click(box.centre)],
        [target(box, exits=UPRIGHT)],
        [equals("selected_text", scene.document[word]), equals("selection_start", word.start)],
        name.readings,
    )
