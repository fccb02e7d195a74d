"""A page's own content, as the runs of text that a reader sees, without the site's menus."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from lxml import etree, html
from lxml.html import HtmlElement

from actsmith.records.pages import Page

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")

_BREAKS = html.defs.block_tags - {"ins", "del"} | {
    *("article", "aside", "body", "br", "details", "figcaption", "figure"),
    *("footer", "header", "main", "section", "summary"),
}
_MAIN = etree.XPath("(//main | //*[@role='main'])[.//h1]")
_MENUS = etree.XPath(
    ".//nav | .//dialog | .//*[@role='navigation' or @role='search' or @role='dialog']"
    " | (.//header | .//footer | .//aside | .//*[@role='banner' or @role='contentinfo'"
    " or @role='complementary'])[not(.//h1 | ancestor::main | ancestor::article)]"
)
_SPACE = re.compile(r"\s+")


@dataclass(frozen=True)
class Anchor:
    """A link, and where its words lie in a block's text."""

    href: str
    start: int
    end: int


@dataclass
class Block:
    """A run of text with no break in it: a paragraph, heading, cell or list item."""

    element: HtmlElement
    text: str = ""
    anchors: list[Anchor] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    """The fragments that lead here."""

    def within(self, *tags: str) -> HtmlElement | None:
        """The nearest element around the text that has one of these tags."""
        if self.element.tag in tags:
            return self.element
        return next(self.element.iterancestors(*tags), None)

    def linked_share(self) -> float:
        linked = sum(_letters(self.text[a.start : a.end]) for a in self.anchors)
        return linked / max(_letters(self.text), 1)


def own_blocks(page: Page) -> list[Block]:
    """The page's text in reading order, less the landmarks that hold menus."""
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    document = html.document_fromstring(f"<html>{page.html}".encode(), parser)
    root = next(iter(_MAIN(document)), document)
    for menu in _MENUS(root):
        menu.clear(keep_tail=True)
    return list(_blocks(root))


def language_of(page: Page) -> str:
    """The primary subtag. A page that declares no language is read as English."""
    return re.split("[-_]", page.lang.strip().lower())[0] or "en"


def address(url: str) -> str:
    """A page's name within its site, which survives a change of scheme, host or port."""
    return urlsplit(url)._replace(scheme="", netloc="").geturl()


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _blocks(root: HtmlElement) -> Iterator[Block]:
    around = [root]
    block = Block(root)
    href, start = "", 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        opening = event == "start"
        ends_link = element.tag == "a" and not opening
        if href and (ends_link or element.tag in _BREAKS):
            _add_anchor(block, href, start)
            href, start = "" if ends_link else href, 0
        if element.tag in _BREAKS:
            around.append(element) if opening else around.pop()
            if block.text:
                block.text = block.text.rstrip()
                yield block
            inside = around[-2] if opening and element.tag == "br" else around[-1]
            block = Block(inside, ids=[] if block.text else block.ids)
        if opening and element.get("id"):
            block.ids.append(element.get("id"))
        if opening and element.tag == "a":
            href, start = element.get("href", ""), len(block.text)
        text = _SPACE.sub(" ", (element.text if opening else element.tail) or "")
        block.text += text.lstrip() if block.text[-1:] in ("", " ") else text
    if block.text:
        block.text = block.text.rstrip()
        yield block


def _add_anchor(block: Block, href: str, start: int) -> None:
    words = block.text[start:]
    if words.strip():
        first = start + len(words) - len(words.lstrip())
        block.anchors.append(Anchor(href, first, start + len(words.rstrip())))
