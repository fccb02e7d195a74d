"""Find the sentences of a site that say nearly the same as a description."""

import math
from array import array
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from actsmith.web.compose.site import Reading
from actsmith.web.compose.words import terms


class Passages:
    def __init__(self, pages: Iterable[Reading]) -> None:
        self._pages: list[Reading] = []
        numbers: dict[str, array[int]] = defaultdict(lambda: array("I"))
        for page in pages:
            for passage in page.passages:
                for term in terms(passage):
                    numbers[term].append(len(self._pages))
                self._pages.append(page)
        self._having = {term: np.asarray(found) for term, found in numbers.items()}

    def like(self, wanted: frozenset[str], least: float) -> dict[Reading, float]:
        """Each page with a passage that has `least` of these terms, and its best such share."""
        lists = sorted((self._having[term] for term in wanted if term in self._having), key=len)
        needed = max(math.ceil(least * len(wanted)), 1)
        if len(lists) < needed:
            return {}
        # A match cannot lack all of the rarest terms, so long lists are only probed.
        found = np.unique(np.concatenate(lists[: len(lists) - needed + 1]))
        hits = np.sum(
            [having.take(having.searchsorted(found), mode="clip") == found for having in lists],
            axis=0,
        )
        best: dict[Reading, float] = {}
        for number, count in zip(found[hits >= needed], hits[hits >= needed], strict=True):
            page = self._pages[number]
            best[page] = max(best.get(page, 0), count / len(wanted))
        return best
