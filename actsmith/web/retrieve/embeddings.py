"""The `page_embeddings` stage."""

from dataclasses import replace

from actsmith.fingerprint import code_version, fingerprint
from actsmith.progress import progress
from actsmith.records.pages import Link, Page
from actsmith.store.manifest import Manifest, Output, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from actsmith.web.retrieve.embedder import Embedder
from actsmith.web.retrieve.records import Embedding
from actsmith.web.retrieve.texts import page_texts
from actsmith.web.spec import SiteSpec

_ENCODER = "actsmith/web/retrieve/encoder.py"
STAGE = Stage(
    "page_embeddings",
    (
        _ENCODER,
        "actsmith/web/content.py",
        "actsmith/web/retrieve/embeddings.py",
        "actsmith/web/retrieve/records.py",
        "actsmith/web/retrieve/texts.py",
    ),
)
_BATCH = 128


def embed_pages(store: Store, spec: SiteSpec, embedder: Embedder) -> Published:
    """One vector for each page. Text that the current version holds is not embedded again."""
    graph = store.require("site_graphs", spec.name)
    return STAGE.run(
        store, spec.name, lambda: _embed(store, graph, embedder), settings=embedder, inputs=[graph]
    )


def _embed(store: Store, graph: Manifest, embedder: Embedder) -> Output:
    rows, texts = [], {}
    for page in page_texts(store.rows(graph, "pages", Page), store.rows(graph, "links", Link)):
        text = "\n".join(page.lines)
        digest = fingerprint(embedder, code_version(_ENCODER), text)
        texts[digest] = text
        rows.append(
            Embedding(
                url=page.url,
                lang=page.lang,
                depth=page.depth,
                digest=digest,
                vector=[],
                cites=page.cites,
            )
        )
    earlier = store.manifest(STAGE.asset, graph.partition) or Output()
    vectors = {row.digest: row.vector for row in store.rows(earlier, "embeddings", Embedding)}
    changed = {digest: text for digest, text in texts.items() if digest not in vectors}
    vectors |= _encode(embedder, changed)
    rows = [replace(row, vector=vectors[row.digest]) for row in rows]
    counts: dict[str, int | float] = {"embedded": len(changed), "reused": len(rows) - len(changed)}
    return store.table("embeddings", Embedding, rows) + Output(counts=counts)


def _encode(embedder: Embedder, texts: dict[str, str]) -> dict[str, list[float]]:
    vectors: dict[str, list[float]] = {}
    if not texts:
        return vectors
    from actsmith.web.retrieve.encoder import encode

    digests = list(texts)
    with progress("Embedding", len(texts), "pages") as bar:
        for start in range(0, len(digests), _BATCH):
            batch = digests[start : start + _BATCH]
            encoded = encode(embedder, [texts[digest] for digest in batch])
            vectors.update(zip(batch, encoded.tolist(), strict=True))
            bar.update(len(batch))
    return vectors
