"""The things that a page is about: its subject, its sections and the terms that it defines."""

from dataclasses import dataclass, field

from lxml.html import HtmlElement

from actsmith.web.compose.facts import Fact, read_facts
from actsmith.web.compose.layout import Layout
from actsmith.web.content import HEADINGS, Block


@dataclass(eq=False)
class Thing:
    url: str
    heading: str
    anchor: str = ""
    """The fragment that names it. A page's subject has none."""
    parent: "Thing | None" = None
    is_subsection: bool = False
    """It has a plain heading, and so may be only a part of its parent, as "Specifications" is."""
    facts: list[Fact] = field(default_factory=list)


@dataclass(frozen=True)
class Outline:
    things: list[Thing]
    by_fragment: dict[str, Thing]
    """The empty fragment gives the page's subject."""


def read_outline(url: str, layout: Layout) -> Outline:
    """Give each fact to the innermost heading or defined term above it."""
    terms = {id(term.blocks[0]): meanings for term, meanings in layout.definitions()}
    headings = [block for block in layout.blocks if block.within(*HEADINGS) is not None]
    title = min(headings, key=_level, default=None)
    outline = Outline([], {})
    open_sections: list[tuple[str, Thing]] = []
    defined: dict[HtmlElement, Thing] = {}
    owners: dict[int, Thing | None] = {}
    for block in layout.blocks:
        level = _level(block)
        while level and open_sections and open_sections[-1][0] >= level:
            open_sections.pop()
        around = (defined.get(e) for e in (block.element, *block.element.iterancestors("dd")))
        owner = next(filter(None, around), open_sections[-1][1] if open_sections else None)
        owners[id(block)] = owner
        if not level and not (block.ids and id(block) in terms):
            continue
        fragments = ["", *block.ids] if block is title else block.ids
        heading = block.text.rstrip("¶#§ ")
        thing = Thing(url, heading, anchor=next(iter(fragments), heading), parent=owner)
        outline.things.append(thing)
        for fragment in fragments:
            outline.by_fragment.setdefault(fragment, thing)
        if level:
            thing.is_subsection = block is not title and block.linked_share() < 0.5
            open_sections.append((level, thing))
        else:
            defined.update((meaning.element, thing) for meaning in terms[id(block)])
    for block, fact in read_facts(layout):
        if (owner := owners[id(block)]) and not _is_switcher(block, url):
            owner.facts.append(fact)
    return outline


def _level(block: Block) -> str:
    """The tag of the heading that the block is in, which sorts by rank; else nothing."""
    heading = block.within(*HEADINGS)
    return "" if heading is None else str(heading.tag)


def _is_switcher(block: Block, url: str) -> bool:
    """A line that links to versions of its own page, as "Languages: en | de" does, is a menu."""
    name = url.rpartition("/")[2]
    return any(a.start and a.href.rpartition("/")[2] == name != "" for a in block.anchors)
