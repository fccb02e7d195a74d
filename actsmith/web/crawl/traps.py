"""Pages that a site can make up without end, such as ever deeper paths or a calendar.

Such a page is barren: its address varies its parent's, and it says nothing that the parent and
the addresses do not. A few are captured below each real page, and the rest are left out.
"""

import re
from collections import Counter
from collections.abc import Callable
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


class Traps:
    def __init__(self, capture_of: Callable[[str], Capture]) -> None:
        self._capture_of = capture_of
        self._runs: dict[str, tuple[str, int]] = {}
        """For each barren page, the real page that it descends from, and its generation."""
        self._spent: Counter[str] = Counter()

    def is_closed(self, parent: str | None, url: str) -> bool:
        """Whether this link is known to lead further into a trap, and need not be fetched."""
        if parent not in self._runs or self._spent[self._runs[parent][0]] < _ALLOWANCE:
            return False
        return _deepens(parent, url) or _shape(parent) == _shape(url)

    def catches(self, parent: str | None, page: Capture) -> bool:
        if parent is None:
            return False
        dated = bool(_DATED.search(page.url.removeprefix(origin(page.url))))
        deeper = _deepens(parent, page.url)
        if not (dated or deeper or _shape(parent) == _shape(page.url)):
            return False
        if _says_more(page, self._capture_of(parent), dated):
            return False
        root, generation = self._runs.get(parent, (parent, 0))
        self._runs[page.url] = root, generation + 1
        if dated or (deeper and generation):
            self._spent[root] += 1
            return self._spent[root] > _ALLOWANCE
        return generation >= _LONGEST_COUNT


def _shape(url: str) -> str:
    return re.sub(r"-?\d+", "0", url)


def _deepens(parent: str, url: str) -> bool:
    stem = re.sub(r"(?<=/)[^/?]*\.\w+$", "", parent)
    return url.startswith(stem) and len(re.findall("[/?&]", url)) > len(re.findall("[/?&]", parent))


def _says_more(page: Capture, parent: Capture, dated: bool) -> bool:
    addresses = unquote(" ".join([page.url, *(link.href for link in page.view.links)]))
    new = _tokens(page.view.text) - _tokens(parent.view.text) - _tokens(addresses)
    if dated:
        return any(not _is_date_part(token, page.view.lang) for token in new)
    # A trap may print how deep it has got.
    return len(new) > 1 or not all(token.isdigit() for token in new)


def _tokens(text: str) -> set[str]:
    return {token.lstrip("0") or "0" for token in set(_TOKEN.findall(text.casefold()))}


def _is_date_part(token: str, lang: str) -> bool:
    return len(token) in (1, 2, 4) if token.isdigit() else token in _calendar_words(lang)


@cache
def _calendar_words(lang: str) -> set[str]:
    names: list[str] = []
    for locale in map(Locale, {"en", lang if localedata.exists(lang) else "en"}):
        for table in (locale.months, locale.days):
            for widths in table.values():
                names += [name for width in widths.values() for name in width.values()]
    return _tokens(" ".join(names))
