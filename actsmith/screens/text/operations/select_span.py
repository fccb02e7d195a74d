"""Select a few words, which the instruction quotes in full or names by their look."""

import re
from random import Random

from actsmith.screens.elements import Described, Quoted
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.text.document import Span
from actsmith.screens.text.gestures import drag_over
from actsmith.screens.text.naming import (
    line_number,
)
from actsmith.screens.text.scene import TextScene

_MARKS = '()[]{}“”"'
_PLAIN = f"[^{re.escape(_MARKS)}]*"
_PAIR = re.compile(rf'\({_PLAIN}\)|\[{_PLAIN}]|{{{_PLAIN}}}|“{_PLAIN}”|(?<!\w)"{_PLAIN}"')


@operation()
def select_span(scene: TextScene, rng: Random) -> Proposal | None:
    if scene.marks and rng.random() < 0.3:
        return _by_look(scene, rng)
    document, first = scene.document, rng.choice(scene.words)
    number = document.paragraph_at(first.start)
    words = document.words_in(Span(first.start, document.sentence_at(first.end).end))[
        : rng.randint(2, 7)
    ]
    if len(words) < 2:
        return None
    span = _with_brackets_closed(document.text, Span(first.start, words[-1].end))
    if span is None:
        return None
    text, line = document[span], line_number(scene, number)
    noun = scene.phrase(rng, "noun_code" if document.lexer else "noun_phrase")
    if line and document.paragraphs[number].text.count(text) == 1 and rng.random() < 0.4:
        said = scene.say(rng, "select_span_on_line", text=text, noun=noun, number=number + 1)
        return drag_over(scene, span, said, [line])
    if not scene.unique(Quoted(text)):
        return None
    return drag_over(
        scene, span, scene.say(rng, "select_span", text=text, noun=noun), [Quoted(text)]
    )


def _by_look(scene: TextScene, rng: Random) -> Proposal | None:
    look = rng.choice(sorted(scene.marks))
    span, selection = scene.marks[look], scene.selection
    if span.start < selection.end and selection.start < span.end:
        return None
    said = scene.say(rng, "select_marked", marked=scene.phrase(rng, f"mark_{look}"))
    return drag_over(scene, span, said, [Described({"mark": look})])


def _with_brackets_closed(text: str, span: Span) -> Span | None:
    """Takes in the closing marks that follow, since nobody selects half of a bracket or string."""
    for end in range(span.end, min(span.end + 5, len(text) + 1)):
        part = text[span.start : end]
        if _is_balanced(part) and "\n" not in part and part == part.strip():
            return Span(span.start, end)
    return None


def _is_balanced(text: str) -> bool:
    while (shorter := _PAIR.sub("", text)) != text:
        text = shorter
    return not set(text) & set(_MARKS)
