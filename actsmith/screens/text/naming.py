"""Ways to name a piece of text so that a reader finds exactly one."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from actsmith.screens.elements import Described, Quoted, Reading, fold, occurrences
from actsmith.screens.grammar import Phrase
from actsmith.screens.text.document import Span, is_cjk
from actsmith.screens.text.scene import TextScene

ORDINALS = ("first", "second", "third", "fourth", "fifth")
# Nobody starts a quotation in the middle of an expression.
_OPERATOR = re.compile(r"[=:<>+*/%&|!?]{1,3}(?<!//) ")


@dataclass(frozen=True)
class Name:
    phrase: Phrase
    readings: Sequence[Reading]


def first_name(rng: Random, *ways: Callable[[], Name | None]) -> Name | None:
    """Tries the ways in a random order."""
    return next(filter(None, (way() for way in rng.sample(ways, len(ways)))), None)


def opening(scene: TextScene, span: Span, rng: Random) -> Quoted | None:
    """The fewest first words of the span, within its first sentence, that appear only there."""
    document = scene.document
    span = document.trimmed(span)
    limit = min(span.end, document.sentence_at(span.start + 1).end)
    ends = [word.end for word in document.chunks_in(Span(span.start, limit))]
    return _first_unique(scene, [Span(span.start, end) for end in ends], rng)


def closing(scene: TextScene, span: Span, rng: Random) -> Quoted | None:
    document = scene.document
    span = document.trimmed(span)
    limit = max(span.start, document.sentence_at(span.end - 1).start)
    starts = [word.start for word in document.chunks_in(Span(limit, span.end))]
    return _first_unique(scene, [Span(start, span.end) for start in reversed(starts)], rng)


def line_number(scene: TextScene, paragraph: int) -> Described | None:
    number = Described({"role": "line_number", "text": str(paragraph + 1)})
    return number if paragraph in scene.line_numbers and paragraph in scene.paragraphs else None


def name_word(scene: TextScene, word: Span, rng: Random) -> Name | None:
    """By its text alone, by its line's number, by its neighbours, or by its order."""
    document, text = scene.document, scene.document[word]
    number = document.paragraph_at(word.start)
    register = (
        "run" if is_cjk(text) else "token" if document.lexer or not text.isalpha() else "word"
    )
    said = scene.phrase(rng, register, text=text)

    def alone() -> Name | None:
        return Name(said, [Quoted(text)]) if scene.unique(Quoted(text)) else None

    def by_line() -> Name | None:
        line = line_number(scene, number)
        if not line or not _once_in(text, document.paragraphs[number].text):
            return None
        return Name(scene.phrase(rng, "on_line", thing=said, number=number + 1), [line])

    def by_neighbours() -> Name | None:
        around = _context(scene, word, rng)
        if not around or not _once_in(text, around.text):
            return None
        return Name(scene.phrase(rng, "in_context", text=text, context=around.text), [around])

    def by_order() -> Name | None:
        alike = [other for other in scene.words if document[other] == text]
        every = Quoted(text, len(alike), whole_words=False)
        if not (2 <= len(alike) <= 4 and register != "run" and scene.unique(every)):
            return None
        nth = "last" if word == alike[-1] and rng.random() < 0.5 else ORDINALS[alike.index(word)]
        return Name(scene.phrase(rng, "nth_word", text=text, nth=nth), [every])

    return first_name(rng, alone, by_line) or first_name(rng, by_neighbours, by_order)


def name_paragraph(scene: TextScene, number: int, rng: Random) -> Name | None:
    """A paragraph of prose or a line of code, by its number, start, end or some of its words."""
    document, span = scene.document, scene.document.spans[number]
    style = "line" if document.lexer else document.paragraphs[number].style
    wraps, dashed = len(scene.layout.boxes(span)) > 1, document[span].startswith("- ")
    if wraps and (style == "line" or dashed):
        # A reader could take it for one line or for several.
        return None
    if not wraps and (style == "body" or dashed):
        style = "line"
    noun = scene.phrase(rng, f"noun_{style}")

    def quoting(rule: str, quote: Quoted | None) -> Name | None:
        if quote is None:
            return None
        whole = quote.text == document[span].strip()
        said = scene.phrase(rng, "reading" if whole else rule, noun=noun, text=quote.text)
        return Name(said, [quote])

    def by_number() -> Name | None:
        line = line_number(scene, number)
        said = scene.phrase(rng, "numbered_line", number=number + 1)
        return Name(said, [line]) if line else None

    words = document.chunks_in(span)
    if not document.words_in(span):
        return by_number()
    if style in ("title", "heading"):
        return quoting("reading", _first_unique(scene, [span], rng))
    return first_name(
        rng,
        by_number,
        lambda: quoting("starting", opening(scene, span, rng)),
        lambda: quoting("containing", opening(scene, Span(rng.choice(words).start, span.end), rng)),
    )


def _context(scene: TextScene, word: Span, rng: Random) -> Quoted | None:
    document = scene.document
    words = document.chunks_in(document.sentence_at(word.start + 1))
    holders = [n for n, chunk in enumerate(words) if chunk.start <= word.start < chunk.end]
    if not holders:
        return None
    at, last = holders[0], len(words) - 1
    reaches = [rng.choice([(1, 0), (0, 1), (1, 1)]), (1, 1), (2, 2)]
    spans = [Span(words[max(at - a, 0)].start, words[min(at + b, last)].end) for a, b in reaches]
    quotes = (Quoted(document[span]) for span in spans if span != word and scene.layout.shows(span))
    return next(filter(scene.unique, quotes), None)


def _first_unique(scene: TextScene, spans: Sequence[Span], rng: Random) -> Quoted | None:
    """Quotes two words or more where it can, as people do."""
    least = min(len(spans) - 1, rng.randint(1, 3))
    shown = (span for span in spans[max(least, 0) : 7] if scene.layout.shows(span))
    texts = (scene.document[span] for span in shown)
    quotes = (Quoted(text) for text in texts if len(text) > 2 and not _OPERATOR.match(text))
    return next(filter(scene.unique, quotes), None)


def _once_in(part: str, text: str) -> bool:
    return occurrences(fold(part), fold(text), whole_words=False) == 1
