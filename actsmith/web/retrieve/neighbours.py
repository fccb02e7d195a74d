"""Nearest neighbours among the pages of one language."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import faiss
import numpy as np
from numpy.typing import NDArray

from actsmith.web.retrieve.records import Embedding

NEAREST = 5
NEAREST_LINKED = 25


@dataclass(frozen=True)
class Neighbour:
    seed: Embedding
    page: Embedding
    similarity: float


def neighbours(pages: Sequence[Embedding]) -> Iterator[Neighbour]:
    """Each page's nearest pages overall, among those it cites, and among those that cite it.

    The pages most like a product are other products, never the list that describes it, so linked
    pages get searches of their own. A pair found by several searches is yielded each time.
    """
    vectors = _centred(pages)
    number = {page.url: index for index, page in enumerate(pages)}

    def nearest(index: int, among: list[int]) -> Iterator[tuple[int, float]]:
        if among:
            count = min(NEAREST_LINKED, len(among))
            query = vectors[index : index + 1]
            scores, found = faiss.knn(query, vectors[among], count, faiss.METRIC_INNER_PRODUCT)
            yield from zip((among[i] for i in found[0]), scores[0].tolist(), strict=True)

    index = faiss.IndexFlatIP(vectors.shape[1])
    index.add(vectors)
    scores, found = index.search(vectors, min(NEAREST + 1, len(pages)))
    cited_by = defaultdict(list)
    for seed, page in enumerate(pages):
        cited = [number[url] for url in page.cites if url in number]
        overall = zip(found[seed].tolist(), scores[seed].tolist(), strict=True)
        for other, score in (*overall, *nearest(seed, cited)):
            if other != seed:
                yield Neighbour(page, pages[other], score)
        for other in cited:
            cited_by[other].append(seed)
    for target, citing in cited_by.items():
        for seed, score in nearest(target, citing):
            yield Neighbour(pages[seed], pages[target], score)


def _centred(pages: Sequence[Embedding]) -> NDArray[np.float32]:
    """Take away what the site's pages have in common, then weigh a vector's halves alike.

    Otherwise the word means of any two long pages are nearly the same, and count for nothing.
    """
    vectors = np.array([page.vector for page in pages], dtype=np.float32)
    vectors -= vectors.mean(axis=0)
    faiss.normalize_L2(vectors.reshape(2 * len(pages), -1))
    faiss.normalize_L2(vectors)
    return vectors
