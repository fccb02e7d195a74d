"""Which outside pages are used: those in a wanted language, and only so many of one domain."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from actsmith.errors import ActsmithError
from actsmith.screens.sources import Gathered, Skipped, SourceItem
from actsmith.web.urls import origin

PAGES_PER_DOMAIN = 50


@dataclass(frozen=True)
class Found:
    """What one of the user's files or folders gave."""

    place: str
    pages: Gathered


@dataclass
class Filter:
    """No languages means all."""

    languages: Sequence[str] = ()
    _counts: Counter[str] = field(default_factory=Counter)

    def refusal(self, url: str, language: str = "") -> Skipped | None:
        """A page that passes counts towards its domain."""
        domain = origin(url).partition("//")[2].removeprefix("www.")
        if self.languages and language not in self.languages:
            return Skipped(url, "a page in another language", f"{language}; see page_languages")
        if self._counts[domain] >= PAGES_PER_DOMAIN:
            return Skipped(url, f"over {PAGES_PER_DOMAIN} pages of one domain")
        self._counts[domain] += 1
        return None


def sift(found: Iterable[Found], languages: Sequence[str]) -> Gathered:
    """Each page once. A place whose every page is unusable is an error."""
    kept: dict[str, SourceItem] = {}
    skipped: dict[Skipped, None] = {}
    rule = Filter(languages)
    for each in found:
        refused = list(each.pages.skipped)
        for page in each.pages.items:
            if page.name in kept:
                continue
            if refusal := rule.refusal(page.name, page.data["lang"]):
                refused.append(refusal)
            else:
                kept[page.name] = page
        if not any(not languages or page.data["lang"] in languages for page in each.pages.items):
            raise _nothing_usable(each.place, refused)
        skipped |= dict.fromkeys(refused)
    return Gathered(tuple(kept.values()), tuple(skipped))


def _nothing_usable(place: str, refused: Sequence[Skipped]) -> ActsmithError:
    causes = (": ".join(filter(None, (s.name, s.reason, s.detail))) for s in refused)
    return ActsmithError(
        f"{place} gives no usable page ({next(causes, 'it holds none')}). "
        "Correct it, or leave this source out."
    )
