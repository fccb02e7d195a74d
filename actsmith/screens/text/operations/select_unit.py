"""Select a whole sentence, paragraph, heading, line of code or function."""

from random import Random

from actsmith.screens.elements import Quoted
from actsmith.screens.grammar import Phrase
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.text.document import Span
from actsmith.screens.text.functions import functions
from actsmith.screens.text.gestures import drag_over
from actsmith.screens.text.naming import (
    ORDINALS,
    Name,
    closing,
    first_name,
    name_paragraph,
    opening,
)
from actsmith.screens.text.scene import TextScene


@operation()
def select_unit(scene: TextScene, rng: Random) -> Proposal | None:
    if not scene.paragraphs:
        return None
    number = rng.choice(scene.paragraphs)
    if rng.random() < 0.55:
        found = _function(scene, rng) if scene.document.lexer else _sentence(scene, number, rng)
        if found:
            return found
    whole = scene.document.spans[number]
    name = name_paragraph(scene, number, rng) if scene.document.words_in(whole) else None
    return _select(scene, whole, name, rng)


def _select(scene: TextScene, padded: Span, name: Name | None, rng: Random) -> Proposal | None:
    if name is None:
        return None
    said = scene.say(rng, "select_unit", unit=name.phrase)
    return drag_over(scene, scene.document.trimmed(padded), said, name.readings, padded)


def _sentence(scene: TextScene, number: int, rng: Random) -> Proposal | None:
    document = scene.document
    sentences = list(document.sentences(number))
    if len(sentences) < 2:
        return None
    at = rng.randrange(len(sentences))
    span, noun = sentences[at], Phrase("sentence", "sentence")

    def quoting(rule: str, quote: Quoted | None) -> Name | None:
        return Name(scene.phrase(rng, rule, noun=noun, text=quote.text), [quote]) if quote else None

    def by_order() -> Name | None:
        is_last = span.end == document.spans[number].end
        nth = "last" if is_last else ORDINALS[at] if at < 3 else None
        owner = name_paragraph(scene, number, rng)
        if not (nth and owner):
            return None
        return Name(scene.phrase(rng, "nth_sentence", nth=nth, owner=owner.phrase), owner.readings)

    name = first_name(
        rng,
        by_order,
        lambda: quoting("starting", opening(scene, span, rng)),
        lambda: quoting("ending", closing(scene, span, rng)),
    )
    spaced = document.text[span.end : span.end + 1] == " "
    return _select(scene, Span(span.start, span.end + spaced), name, rng)


def _function(scene: TextScene, rng: Random) -> Proposal | None:
    shown = [found for found in functions(scene.document) if scene.layout.shows(found.span)]
    if not shown:
        return None
    chosen = rng.choice(shown)
    said = scene.phrase(rng, "function", name=chosen.name)
    return _select(scene, chosen.span, Name(said, [Quoted(chosen.declaration)]), rng)
