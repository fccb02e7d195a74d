"""The cost of refreshing an unchanged site, against its first crawl and embedding.

python benchmarks/refresh.py --pages 1000
"""

import tempfile
from pathlib import Path
from time import perf_counter

import typer
from crawl_sites import generate_site, timed_crawl

from actsmith.store.store import Store
from actsmith.web.loopback import serve_folder
from actsmith.web.retrieve.embedder import Embedder
from actsmith.web.retrieve.embeddings import embed_pages
from actsmith.web.spec import SiteSpec


def capture(label: str, store: Store, url: str, pages: int) -> float:
    crawl = timed_crawl(store, url, pages, refresh=True)
    started = perf_counter()
    embed_pages(store, SiteSpec(name="site", url=url), Embedder())
    embedding = perf_counter() - started
    found = "no change" if crawl.published.reused else crawl.published.manifest.counts
    print(f"{label}: crawl {crawl.seconds:.1f} s, embedding {embedding:.1f} s; {found}")
    return crawl.seconds + embedding


def main(pages: int = 1000) -> None:
    with tempfile.TemporaryDirectory() as site, tempfile.TemporaryDirectory() as home:
        generate_site(Path(site), pages)
        store = Store(home)
        with serve_folder(site) as url:
            first = capture("First", store, f"{url}0.html", pages)
            unchanged = capture("Unchanged", store, f"{url}0.html", pages)
            (Path(site) / "0.txt").write_text("Price: on request")
            changed = capture("One price changed", store, f"{url}0.html", pages)
    print(f"Unchanged / first: {unchanged / first:.3f}. One change / first: {changed / first:.3f}.")


if __name__ == "__main__":
    typer.run(main)
