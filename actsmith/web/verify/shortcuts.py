"""Checks against the whole site: another thing that fits, or one page that tells all."""

from collections import Counter, defaultdict
from functools import cache, lru_cache

from actsmith.web.compose.site import Reading, Site, identity
from actsmith.web.compose.words import holds, plain, share, terms
from actsmith.web.content import address
from actsmith.web.verify import reasons
from actsmith.web.verify.passages import Passages
from actsmith.web.verify.reasons import Failed
from actsmith.web.verify.solve import Solution

_RETELLS = 0.65
"""A passage with this share of a description's terms says the same thing."""
_FITS = 0.85
_FEWEST_CODED_ROWS = 6


class Shortcuts:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._passages = Passages(site.pages.values())
        self._plain = lru_cache(512)(lambda page: plain(page.text))
        self._mention_terms = cache(terms)
        self._is_coded = cache(self._has_coded_column)

    def check(self, solution: Solution) -> None:
        reference = solution.reference
        clue = reference.source.language.content_terms(reference.mention.clue)
        retelling = self._passages.like(clue, _RETELLS)
        for page in retelling:
            self._check_rivals(page, clue, solution)
        for page, likeness in retelling.items():
            # A loose likeness on a page that never names the thing is a coincidence.
            if likeness < _FITS and not holds(self._plain(page), reference.mention.name):
                continue
            if self._has_answer(page, solution) or self._is_coded(page, solution.fact.attribute):
                raise Failed(reasons.ONE_PAGE, page.url)
        if holds(plain(address(reference.mention.href)), solution.answer.text):
            raise Failed(reasons.ONE_PAGE, f"the link's address: {reference.mention.href}")

    def _check_rivals(self, page: Reading, clue: frozenset[str], solution: Solution) -> None:
        own = solution.reference
        for other in self._site.references[page.url]:
            fits = share(clue, self._mention_terms(other.mention.clue)) >= _FITS
            namesake = page is not own.source and other.mention.name == own.mention.name
            if fits and not namesake and identity(other.thing) != identity(own.thing):
                raise Failed(reasons.AMBIGUOUS, f"{other.mention.name} on {page.url}")
        # A rival counts even if its own page was never captured.
        for mention in page.mentions if page is own.source else ():
            if mention.name != own.mention.name and mention.clue == own.mention.clue:
                raise Failed(reasons.AMBIGUOUS, f"{mention.name} on {page.url}")

    def _has_answer(self, page: Reading, solution: Solution) -> bool:
        answer = solution.answer
        return any(holds(self._plain(page), text) for text in (answer.text, *answer.also_right))

    def _has_coded_column(self, page: Reading, attribute: tuple[str, str]) -> bool:
        """Whether a column of the page's table gives the attribute in other words or in codes."""
        columns: dict[int, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        for reference in self._site.references[page.url]:
            for fact in reference.thing.facts:
                if fact.attribute == attribute:
                    for column, code in enumerate(reference.mention.beside):
                        columns[column][code][fact.value] += 1
        return any(_decides(list(codes.values())) for codes in columns.values())


def _decides(values_by_code: list[Counter[str]]) -> bool:
    """Codes that occur once prove nothing: a column of names decides everything."""
    repeated = [values for values in values_by_code if values.total() > 1]
    rows = sum(values.total() for values in repeated)
    best = [values.most_common(1)[0] for values in repeated]
    varied = len({value for value, _ in best}) > 1
    return varied and rows >= _FEWEST_CODED_ROWS and sum(count for _, count in best) >= 0.9 * rows
