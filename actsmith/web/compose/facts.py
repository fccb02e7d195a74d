"""Labelled values in a page's tables, definition lists and lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from actsmith.web.compose.layout import Cell, Layout
from actsmith.web.compose.words import plain
from actsmith.web.content import HEADINGS, Block

_LABEL = re.compile(r"(?=.{1,40}$)[^\W\d_][^:：。?!\n]*")
_LABELLED_LINE = re.compile(r"(?P<label>[^:：.,]+?) ?(?:: |：)\s*(?P<value>.+)")
_LABEL_WORDS = 4


@dataclass(frozen=True)
class Fact:
    label: str
    value: str
    """A block a line."""
    quote: str
    """Words of the page, with nothing left out between them, that give the value."""
    row: str = ""

    @property
    def attribute(self) -> tuple[str, str]:
        return plain(self.label), plain(self.row)


def read_facts(layout: Layout) -> Iterator[tuple[Block, Fact]]:
    """Each fact, with the block at which it starts."""
    for rows in layout.tables():
        yield from _table(rows)
    for term, meanings in layout.definitions():
        yield from _fact(term.text, meanings, quoted=[term, *meanings])
    for block in layout.blocks:
        line = _LABELLED_LINE.fullmatch(block.text)
        if line and _is_label(line["label"]) and block.within("pre", "th", *HEADINGS) is None:
            yield block, Fact(line["label"], line["value"], block.text)


def _table(rows: list[list[Cell]]) -> Iterator[tuple[Block, Fact]]:
    head, *body = rows
    has_head = len(head) > 1 and all(cell.is_header for cell in head)
    if has_head and len(body) == 1 and len(body[0]) == len(head):
        for title, cell in zip(head, body[0], strict=True):
            yield from _fact(title.text, [cell], quoted=[*head, *body[0]])
        return
    for row in body if has_head else rows:
        if len(row) == 2 and (not has_head or len(head) == 2):
            yield from _fact(row[0].text, row[1:], quoted=row)
        elif has_head and len(row) == len(head) and row[0].blocks:
            for title, cell in zip(head[1:], row[1:], strict=True):
                yield from _fact(title.text, [cell], quoted=row, row=row[0].text)


def _fact(
    label: str, values: Sequence[Cell], quoted: Sequence[Cell], row: str = ""
) -> Iterator[tuple[Block, Fact]]:
    label = label.rstrip(":： ")
    value = "\n".join(cell.text for cell in values)
    if value.strip() and _is_label(label):
        blocks = [block for cell in quoted for block in cell.blocks]
        yield blocks[0], Fact(label, value, " ".join(block.text for block in blocks), row)


def _is_label(text: str) -> bool:
    """A term in lower case is a keyword or an argument that is being explained."""
    short = len(text.split()) <= _LABEL_WORDS
    return short and _LABEL.fullmatch(text) is not None and not text[0].islower()
