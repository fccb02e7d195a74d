"""Select a passage of several lines, named by its two ends."""

from random import Random

from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.text.document import Span
from actsmith.screens.text.gestures import drag_over
from actsmith.screens.text.naming import (
    closing,
    opening,
)
from actsmith.screens.text.scene import TextScene


@operation()
def select_long_span(scene: TextScene, rng: Random) -> Proposal | None:
    first = rng.randrange(len(scene.words))
    last = first + rng.randint(12, 90)
    if last >= len(scene.words):
        return None
    span = Span(scene.words[first].start, scene.words[last].end)
    head, tail = opening(scene, span, rng), closing(scene, span, rng)
    if head is None or tail is None:
        return None
    noun = scene.phrase(rng, "noun_code" if scene.document.lexer else "noun_passage")
    said = scene.say(rng, "select_long_span", head=head.text, tail=tail.text, noun=noun)
    return drag_over(scene, span, said, [head, tail])
