"""A document before it is laid out, and the units that can be found in its text."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

Style = Literal["title", "heading", "body", "bullet"]
CJK = "\u3040-\u30ff\u3400-\u9fff"
# Chinese and Japanese mark no word boundaries, so a short run of characters stands for a word.
_WORD = re.compile(
    "[\u3400-\u9fff]{2}|[\u30a1-\u30fc]{2,10}|[\u3041-\u3096]{3,6}"
    rf"|[^\W{CJK}]+(?:['’-][^\W{CJK}]+)*"
)
_IDENTIFIER = re.compile(r"\w+")
# A full stop after an initial or a short capitalised word, as in "Dr. Lee", ends no sentence.
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Za-z])(?<!\b[A-Z][a-z])(?<!\b[A-Z][a-z]{2})[.?!][”\"')]?(?= +[A-Z“\"]|$)|[。！？]"
)


class Span(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True)
class Paragraph:
    text: str
    style: Style = "body"


@dataclass(frozen=True)
class Document:
    """Prose has a paragraph for each paragraph; code has one for each line."""

    name: str
    paragraphs: Sequence[Paragraph]
    lexer: str = ""  # the pygments name of a programming language; empty for prose
    cut: bool = False  # the file goes on beyond this excerpt

    @cached_property
    def text(self) -> str:
        return "\n".join(paragraph.text for paragraph in self.paragraphs)

    @cached_property
    def spans(self) -> list[Span]:
        """Where each paragraph is in `text`."""
        spans, start = [], 0
        for paragraph in self.paragraphs:
            spans.append(Span(start, start + len(paragraph.text)))
            start += len(paragraph.text) + 1
        return spans

    @cached_property
    def words(self) -> list[Span]:
        pattern = _IDENTIFIER if self.lexer else _WORD
        return [Span(*match.span()) for match in pattern.finditer(self.text)]

    @cached_property
    def chunks(self) -> list[Span]:
        """The pieces in which text is quoted: words of prose, and code from space to space."""
        if not self.lexer:
            return self.words
        return [Span(*match.span()) for match in re.finditer(r"\S+", self.text)]

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def paragraph_at(self, position: int) -> int:
        return self.text.count("\n", 0, position)

    def words_in(self, span: Span) -> list[Span]:
        return _within(self.words, span)

    def chunks_in(self, span: Span) -> list[Span]:
        return _within(self.chunks, span)

    def sentence_at(self, position: int) -> Span:
        """The sentence that holds a position, or else its whole paragraph or line of code."""
        number = self.paragraph_at(position)
        sentences = () if self.lexer else self.sentences(number)
        return next((s for s in sentences if s.start <= position <= s.end), self.spans[number])

    def trimmed(self, span: Span) -> Span:
        text = self[span]
        start = span.end - len(text.lstrip())
        return Span(start, start + len(text.strip()))

    def sentences(self, number: int) -> Iterator[Span]:
        """The whole sentences of a paragraph."""
        origin, start = self.spans[number].start, 0
        for stop in _SENTENCE_END.finditer(self.paragraphs[number].text):
            yield self.trimmed(Span(origin + start, origin + stop.end()))
            start = stop.end()


def _within(pieces: list[Span], span: Span) -> list[Span]:
    first, last = bisect_left(pieces, (span.start,)), bisect_left(pieces, (span.end,))
    return [piece for piece in pieces[first:last] if piece.end <= span.end]


def is_cjk(text: str) -> bool:
    return re.search(f"[{CJK}]", text) is not None
