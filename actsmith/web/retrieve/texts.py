"""The text of each page that is worth embedding."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import dropwhile

from actsmith.records.pages import Link, Page
from actsmith.web.content import HEADINGS, language_of, own_blocks

_MENU_LINK_SHARE = 0.6
_FEWEST_REPEATS = 4


@dataclass
class PageText:
    url: str
    lang: str
    depth: int | None
    lines: list[str]
    cites: list[str]


def page_texts(pages: Iterable[Page], links: Iterable[Link]) -> list[PageText]:
    """Many sites mark no landmarks, so rows of links and repeated banners are left out too."""
    targets = {(link.source, link.href): link.target for link in links}
    texts = [_read(page, targets) for page in pages]
    by_language = defaultdict(list)
    for text in texts:
        by_language[text.lang].append(text)
    for group in by_language.values():
        _trim_banners(group)
    return texts


def _read(page: Page, targets: dict[tuple[str, str], str]) -> PageText:
    blocks = own_blocks(page)
    lines = [
        block.text
        for block in blocks
        if block.linked_share() < _MENU_LINK_SHARE or block.within(*HEADINGS) is not None
    ]
    cited = {targets.get((page.url, a.href), page.url) for b in blocks for a in b.anchors}
    cites = sorted(cited - {page.url})
    return PageText(page.url, language_of(page), page.depth, lines or [page.title], cites)


def _trim_banners(texts: list[PageText]) -> None:
    """Only at a page's two ends: in between, a repeated line is a label or a stock phrase."""
    repeats = Counter(line for text in texts for line in set(text.lines))
    limit = max(_FEWEST_REPEATS, len(texts) / 2)
    for text in texts:
        kept = text.lines
        for _end in ("top", "bottom"):
            kept = list(dropwhile(lambda line: repeats[line] >= limit, kept))[::-1]
        text.lines = kept or text.lines
