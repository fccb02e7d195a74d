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

_FEWEST_WORDS, _MOST_WORDS = 12, 90


@operation()
def select_long_span(scene: TextScene, rng: Random) -> Proposal | None:
    document, words = scene.document, scene.words
    if len(words) < _FEWEST_WORDS + 2:
        return None
    first = rng.randrange(len(words) - _FEWEST_WORDS)
    last = rng.randrange(first + _FEWEST_WORDS, min(first + _MOST_WORDS, len(words)))
    span = Span(words[first].start, words[last].end)
    # People select code by whole lines, and prose often by whole sentences.
    if document.lexer or rng.random() < 0.4:
        ends = document.sentence_at(span.start + 1), document.sentence_at(span.end - 1)
        span = document.trimmed(Span(ends[0].start, ends[1].end))
    head, tail = opening(scene, span, rng), closing(scene, span, rng)
    if head is None or tail is None:
        return None
    noun = scene.phrase(rng, "noun_code" if scene.document.lexer else "noun_passage")
    said = scene.say(rng, "select_long_span", head=head.text, tail=tail.text, noun=noun)
    return drag_over(scene, span, said, [head, tail])
