"""Put the caret between two characters: inside a word, or just before or after it."""

from random import Random

from actsmith.screens.elements import fold, occurrences
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.text.gestures import place_caret
from actsmith.screens.text.naming import (
    ORDINALS,
    name_word,
)
from actsmith.screens.text.scene import TextScene


@operation()
def caret_between(scene: TextScene, rng: Random) -> Proposal | None:
    word = rng.choice(scene.words)
    name, text = name_word(scene, word, rng), scene.document[word]
    if name is None:
        return None
    cut = rng.randint(1, max(1, len(text) - 1))
    pair = text[cut - 1 : cut + 1]
    if len(text) < 2 or rng.random() < 0.4:
        side, position = rng.choice([("before", word.start), ("after", word.end)])
        said = scene.say(rng, f"caret_{side}", word=name.phrase)
        return place_caret(scene, position, said, name.readings)
    if not pair.isalnum() or occurrences(fold(pair), fold(text), whole_words=False) > 1:
        return None
    doubled = pair[0] == pair[1]
    said = scene.say(
        rng,
        "caret_inside",
        word=name.phrase,
        doubled=pair[0] if doubled else None,
        left=None if doubled else pair[0],
        right=pair[1],
        head=text[:cut] if text.lower().count(text[:cut].lower()) == 1 else None,
        tail=text[cut:],
        nth=ORDINALS[cut - 1] if cut <= 3 else None,
    )
    return place_caret(scene, word.start + cut, said, name.readings)
