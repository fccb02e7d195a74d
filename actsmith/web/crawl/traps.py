"""Pages that a site can make up without end, such as ever deeper paths or a calendar.

Such a page is barren: its address varies its parent's, and it says nothing that the parent and
the addresses do not. A few of each kind are captured, and the rest are left out.
"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from urllib.parse import unquote

from babel import Locale, localedata

from actsmith.web.crawl.capture import Capture
from actsmith.web.urls import origin

_ALLOWANCE = 6
_LONGEST_COUNT = 30  # Numbered pages in a row, such as ?page=2, that add nothing.
_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_DATED = re.compile(
    r"(?<!\d)(19|20)\d\d[-/_.]?[01]?\d(?!\d)|(?<!\d)(19|20)\d\d[01]\d[0-3]\d(?!\d)"
    r"|[?&/](year|month|week|day|date)[=/]|[ck]alendar|kalender",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class _Barren:
    template: int
    """Equal for pages with the same words, apart from dates, numbers and their addresses."""
    generation: int


class Traps:
    def __init__(self, capture_of: Callable[[str], Capture]) -> None:
        self._capture_of = capture_of
        self._barren: dict[str, _Barren] = {}
        self._spent: Counter[int] = Counter()

    def is_closed(self, parent: str | None, url: str) -> bool:
        """Whether this link is known to lead further into a trap, and need not be fetched."""
        if parent not in self._barren or self._spent[self._barren[parent].template] < _ALLOWANCE:
            return False
        return _deepens(parent, url) or _shape(parent) == _shape(url)

    def catches(self, parent: str | None, page: Capture) -> bool:
        if parent is None:
            return False
        if self.is_closed(parent, page.url):
            return True
        dated = bool(_DATED.search(page.url.removeprefix(origin(page.url))))
        deeper = _deepens(parent, page.url)
        if not (dated or deeper or _shape(parent) == _shape(page.url)):
            return False
        said = _own_tokens(page, dated)
        new = said - _tokens(self._capture_of(parent).view.text)
        if len(new) > (1 if deeper else 0) or not all(token.isdigit() for token in new):
            return False  # One new number may only be how deep the trap has got.
        template = hash(frozenset(token for token in said if not token.isdigit()))
        generation = self._barren[parent].generation + 1 if parent in self._barren else 1
        self._barren[page.url] = _Barren(template, generation)
        if dated or (deeper and generation > 1):
            self._spent[template] += 1
            return self._spent[template] > _ALLOWANCE
        return generation > _LONGEST_COUNT


def _shape(url: str) -> str:
    return re.sub(r"-?\d+", "0", url)


def _deepens(parent: str, url: str) -> bool:
    stem = re.sub(r"(?<=/)[^/?]*\.\w+$", "", parent)
    return url.startswith(stem) and len(re.findall("[/?&]", url)) > len(re.findall("[/?&]", parent))


def _own_tokens(page: Capture, dated: bool) -> set[str]:
    addresses = unquote(" ".join([page.url, *(link.href for link in page.view.links)]))
    said = _tokens(page.view.text) - _tokens(addresses)
    return {token for token in said if not (dated and _is_date_part(token, page.view.lang))}


def _tokens(text: str) -> set[str]:
    return {token.lstrip("0") or "0" for token in set(_TOKEN.findall(text.casefold()))}


def _is_date_part(token: str, lang: str) -> bool:
    if token.isdigit():
        return len(token) < 3 or (len(token) == 4 and token.startswith(("19", "20")))
    return token in _calendar_words(lang)


@cache
def _calendar_words(lang: str) -> set[str]:
    names: list[str] = []
    for locale in map(Locale, {"en", lang if localedata.exists(lang) else "en"}):
        for table in (locale.months, locale.days):
            for widths in table.values():
                names += [name for width in widths.values() for name in width.values()]
    return _tokens(" ".join(names))
