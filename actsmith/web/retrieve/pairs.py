"""The `seed_pairs` stage."""

import math
import posixpath
from collections import defaultdict
from dataclasses import replace
from urllib.parse import urlsplit

from actsmith.fingerprint import fingerprint
from actsmith.records.base import Reject
from actsmith.store.manifest import Manifest, Output, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from actsmith.web.content import address
from actsmith.web.retrieve.chart import bar_chart
from actsmith.web.retrieve.records import Embedding, Pair
from actsmith.web.retrieve.turns import in_turns
from actsmith.web.spec import SiteSpec

STAGE = Stage("seed_pairs", ("actsmith/web/retrieve",))

_NEAR_DUPLICATE = 0.95


def pair_seeds(store: Store, spec: SiteSpec) -> Published:
    """Pair each page with its nearest neighbours, taking the site's sections in turn."""
    embeddings = store.require("page_embeddings", spec.name)
    return STAGE.run(
        store,
        spec.name,
        lambda: _pair(store, embeddings, spec.seed),
        settings={"seed": spec.seed},
        inputs=[embeddings],
    )


def _pair(store: Store, embeddings: Manifest, seed: int) -> Output:
    # Searching one language at a time keeps a page from being paired with its translation.
    by_language = defaultdict(list)
    originals: dict[str, str] = {}
    copies: dict[str, str] = {}
    rejects = []
    for page in sorted(store.rows(embeddings, "embeddings", Embedding), key=_nearest_first):
        original = originals.setdefault(page.digest, page.url)
        if original == page.url:
            by_language[page.lang].append(page)
        else:
            copies[page.url] = original
            rejects.append(Reject(item=page.url, reason="copy of another page", detail=original))
    pairs = []
    for pair in (pair for pages in by_language.values() for pair in _pairs(pages, copies)):
        if pair.similarity < _NEAR_DUPLICATE:
            pairs.append(pair)
        else:
            rejects.append(Reject(item=pair.seed, reason="near-duplicate", detail=pair.neighbour))
    pairs.sort(key=lambda p: (fingerprint(seed, address(p.seed)), not p.linked, -p.similarity))
    pairs = in_turns(in_turns(pairs, lambda pair: pair.seed), lambda pair: pair.section)
    counts: dict[str, int | float] = {
        "seeds": len({pair.seed for pair in pairs}),
        "sections": len({pair.section for pair in pairs}),
        "linked": sum(pair.linked for pair in pairs),
    }
    picture = bar_chart(store, "Seed pairs by section", [pair.section for pair in pairs])
    summary = Output(counts=counts, picture=picture)
    return store.table("pairs", Pair, pairs) + store.rejects(rejects) + summary


def _nearest_first(page: Embedding) -> tuple[float, str]:
    return math.inf if page.depth is None else page.depth, page.url


def _pairs(pages: list[Embedding], copies: dict[str, str]) -> list[Pair]:
    from actsmith.web.retrieve.neighbours import neighbours

    # A copy is searched for as its original, but a pair names the page that the link leads to.
    cites = {page.url: {copies.get(url, url): url for url in page.cites} for page in pages}
    searched = [replace(page, cites=list(cites[page.url])) for page in pages]
    found = {(near.seed.url, near.page.url): near.similarity for near in neighbours(searched)}
    return [
        Pair(
            seed=seed,
            neighbour=cites[seed].get(neighbour, neighbour),
            section=posixpath.dirname(urlsplit(seed).path),
            similarity=round(similarity, 4),
            linked=neighbour in cites[seed],
        )
        for (seed, neighbour), similarity in found.items()
    ]
