"""A new crawl beside the version before it: what changed, and whether to believe it."""

from collections import Counter
from pathlib import Path

import pyarrow.parquet as pq

from actsmith.errors import ActsmithError
from actsmith.records.pages import Change
from actsmith.store.manifest import Manifest, Output
from actsmith.store.store import Store
from actsmith.web.archive.archive import Archive
from actsmith.web.crawl.capture import Capture
from actsmith.web.crawl.graph import Graph, Node
from actsmith.web.urls import resource_url

_LINES = Path(__file__).with_name("block_pages.txt").read_text("utf-8").splitlines()
_BLOCK_PHRASES = [line for line in _LINES if not line.startswith("#")]
_SHORT_PAGE = 1_000
_TOLERATED_SHARE = 0.1
_TOLERATED_PAGES = 2


class Baseline:
    """The last good version of a site."""

    def __init__(self, store: Store, manifest: Manifest) -> None:
        self.archive = Archive(store, manifest)
        self.nodes: dict[str, Node] = {}
        for file in manifest.tables["pages"].files:
            with pq.ParquetFile(store.path(file)) as parquet:
                rows = parquet.read(["url", "depth", "parent", "content_hash"]).to_pylist()
            self.nodes.update((row["url"], Node(**row)) for row in rows)
        self._blocked: list[str] = []
        self._tolerated = max(_TOLERATED_PAGES, int(_TOLERATED_SHARE * len(self.nodes)))

    def inspect(self, page: Capture, failures: dict[str, str]) -> None:
        """Stop at an outage, and note a page that has turned into a block page."""
        if page.is_start and (cause := failures.get(resource_url(page.url))):
            raise ActsmithError(f"The start page {page.url} fails ({cause}). Try again later.")
        if len(failures) > self._tolerated:
            [(cause, _)] = Counter(failures.values()).most_common(1)
            raise ActsmithError(
                f"Over {self._tolerated} requests that used to work now fail ({cause}). "
                "Try again later."
            )
        old = self.nodes.get(page.url)
        if (old and old.content_hash == page.content_hash) or not _is_block_page(page):
            return
        note = self.archive.note(Capture.note_name(page.url))
        if note and not _is_block_page(Capture.model_validate_json(note)):
            self._blocked.append(page.url)

    def equals(self, graph: Graph) -> bool:
        return self.nodes == graph.nodes and self.archive.aliases == graph.aliases

    def doubt(self, graph: Graph, floor: float, room: int) -> str | None:
        """Why the new crawl looks like the site's fault, and not like its new content.
        At most `room` of the earlier pages can be expected in it."""
        if not floor:
            return None
        if self._blocked:
            return f"{self._blocked[0]} shows a block page"
        merged = Counter(graph.aliases[url] for url in self.nodes if url in graph.aliases)
        for url, count in merged.most_common(1):
            if count > self._tolerated:
                return f"{count} pages now all show {url}, as a block or login page would"
        left = len(self.nodes.keys() & graph.nodes.keys())
        if left < floor * min(len(self.nodes), room):
            return f"only {left} of its {len(self.nodes)} pages are left"
        return None

    def changes(self, store: Store, graph: Graph) -> Output:
        rows = [Change(url=url, change="removed") for url in self.nodes if url not in graph.nodes]
        for url, node in graph.nodes.items():
            if url not in self.nodes:
                rows.append(Change(url=url, change="added"))
            elif node.content_hash != self.nodes[url].content_hash:
                rows.append(Change(url=url, change="changed"))
        found = Counter[str](row.change for row in rows)
        counts = {f"pages {kind}": found[kind] for kind in ("added", "changed", "removed")}
        return store.table("changes", Change, rows) + Output(counts={**counts})


def _is_block_page(page: Capture) -> bool:
    if len(page.view.text) > _SHORT_PAGE:
        return False
    said = f"{page.view.title}\n{page.view.text}".casefold()
    return any(phrase in said for phrase in _BLOCK_PHRASES)
