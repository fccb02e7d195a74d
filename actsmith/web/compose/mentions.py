"""Places where a page describes something and links to it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from actsmith.web.compose.language import LINK, Language
from actsmith.web.compose.layout import Cell, Layout
from actsmith.web.compose.words import squeezed
from actsmith.web.content import HEADINGS, Block

ENTRY = "entry"
"""The form of a mention that the page's layout makes, and not its grammar."""

_LONGEST_SENTENCE = 400
_DASH = re.compile(r"\s*(?:[—–:：]|-+\s)\s*")
_LAST_BRACKETS = re.compile(r"\s[(（][^()（）]*[)）]?\W*$")


@dataclass(frozen=True)
class Mention:
    href: str
    name: str
    """The link's words."""
    clue: str
    """The description, in the page's words."""
    quote: str
    form: str = ENTRY
    noun: str = ""
    """The word beside the link that says what kind of thing it is."""
    beside: tuple[str, ...] = ()
    """The other cells of its row."""


def read_mentions(layout: Layout, language: Language) -> list[Mention]:
    found = []
    for term, meanings in layout.definitions():
        found += _entry(term.blocks, meanings[0].blocks, language)
    for rows in layout.tables():
        for row, below in pairwise([*rows, []]):
            found += _row(row, below, language)
    for block, after in pairwise(layout.blocks):
        if _heads_card(block, after):
            found += _entry([block], [after], language)
    for block in layout.blocks:
        if block.anchors and block.within("pre") is None:
            found += _dashed(block, language) or _sentences(block, language)
    return found


def _entry(
    term: Sequence[Block],
    description: Sequence[Block],
    language: Language,
    between: Sequence[Block] = (),
    beside: tuple[str, ...] = (),
) -> list[Mention]:
    """A link on its own, followed by words about it."""
    if len(term) != 1 or not _is_link(term[0]) or not description:
        return []
    if description[0].linked_share() > 0.5 or term[0].text.endswith((":", "：")):
        return []
    clue = _clue(description[0].text, language)
    quote = " ".join([term[0].text, *(block.text for block in between), clue])
    return [Mention(term[0].anchors[0].href, term[0].text, clue, quote, beside=beside)]


def _row(row: list[Cell], below: list[Cell], language: Language) -> list[Mention]:
    """The first cell names the thing. Its longest cell, or a wide one below, describes it."""
    filled = [cell for cell in row if cell.blocks]
    cells = [*filled, *below] if len(below) == 1 < len(row) else filled
    if len(cells) < 2:
        return []
    place = max(range(1, len(cells)), key=lambda index: len(cells[index].text))
    between = [block for cell in cells[1:place] for block in cell.blocks]
    beside = tuple(cell.text for cell in row)
    return _entry(cells[0].blocks, cells[place].blocks, language, between, beside)


def _heads_card(block: Block, after: Block) -> bool:
    if not _is_link(block) or after.element.tag not in ("p", "div", "li", "article"):
        return False
    if block.within(*HEADINGS) is not None:
        return True
    card = block.within("li", "article")
    opening = "" if card is None else squeezed(next(filter(str.strip, card.itertext())))
    in_one_card = card is not None and card is after.within("li", "article")
    return in_one_card and squeezed(block.text).startswith(opening)


def _dashed(block: Block, language: Language) -> list[Mention]:
    """`Name: description`, on one line."""
    link = block.anchors[0]
    dash = _DASH.match(block.text, link.end)
    if link.start or not dash:
        return []
    clue = _clue(block.text[dash.end() :], language)
    return [Mention(link.href, block.text[: link.end], clue, block.text[: dash.end()] + clue)]


def _sentences(block: Block, language: Language) -> Iterator[Mention]:
    breaks = [found.end() for found in re.finditer(language.sentence_break, block.text)]
    edges = [0, *breaks, len(block.text)]
    for link in block.anchors:
        start, end = edges[bisect_right(edges, link.start) - 1], edges[bisect_left(edges, link.end)]
        if end - start > _LONGEST_SENTENCE:
            continue
        sentence = (block.text[start : link.start] + LINK + block.text[link.end : end]).strip()
        name = block.text[link.start : link.end]
        for form, pattern in language.patterns:
            if match := pattern.search(sentence):
                noun = match.groupdict().get("noun") or ""
                # A clue that leads up to the link says nothing once its end is cut.
                leads_up = LINK in sentence[match.end("clue") :]
                clue = match["clue"] if leads_up else _clue(match["clue"], language)
                yield Mention(link.href, name, clue, sentence.replace(LINK, name), form, noun)
                break


def _is_link(block: Block) -> bool:
    return len(block.anchors) == 1 and block.linked_share() == 1


def _clue(text: str, language: Language) -> str:
    """The first sentence, less any afterthought."""
    sentence = re.split(language.sentence_break, text, maxsplit=1)[0]
    clause = re.split(language.afterthought, sentence, maxsplit=1)[0]
    return _LAST_BRACKETS.sub("", clause).rstrip(".。:： ")
