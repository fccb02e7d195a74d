"""The time to replay gold paths, against the time to crawl their site.

    python benchmarks/replay.py FOLDER --pages 1000 --tasks 1000

Each task follows a random link, and quotes a random line of the page at either end of it.
"""

import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from actsmith.browser.chromium import Chromium
from actsmith.records.base import Reject
from actsmith.records.pages import Link, Page
from actsmith.records.tasks import Evidence
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.web.crawl.stage import crawl_site
from actsmith.web.loopback import serve_folder
from actsmith.web.replay.goals import Goal
from actsmith.web.replay.paths import replay_paths
from actsmith.web.spec import SiteSpec


def random_goals(store: Store, graph: Manifest, count: int) -> list[Goal]:
    lines = {
        page.url: [line[:200] for line in page.text.splitlines() if len(line) > 20] or [page.text]
        for page in store.rows(graph, "pages", Page)
    }
    targets = defaultdict(list)
    for link in store.rows(graph, "links", Link):
        targets[link.source].append(link.target)
    random = Random(0)
    sources = random.choices(list(targets), k=count)
    pairs = [(source, random.choice(targets[source])) for source in sources]
    return [
        Goal(str(number), [Evidence(url, random.choice(lines[url])) for url in pair], ordered=True)
        for number, pair in enumerate(pairs)
    ]


@contextmanager
def timed(name: str, seconds: dict[str, float]) -> Iterator[None]:
    started = time.perf_counter()
    yield
    seconds[name] = time.perf_counter() - started
    ratio = seconds[name] / seconds["crawl"]
    print(f"{name:<18}{seconds[name]:7.1f} s {ratio:6.2f} x crawl")


def main(
    folder: Annotated[Path, typer.Argument(help="A site's files, such as the PostgreSQL manual.")],
    start: Annotated[str, typer.Option(help="The start page, within the folder.")] = "",
    pages: int = 1000,
    tasks: int = 1000,
    whole: Annotated[int, typer.Option(help="Paths to replay whole as well.")] = 50,
) -> None:
    seconds: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as home:
        store, chromium = Store(home), Chromium()
        with serve_folder(folder) as base, timed("crawl", seconds):
            spec = SiteSpec(name="site", url=base + start, max_pages=pages, block_other_hosts=True)
            graph = crawl_site(store, spec, chromium).manifest
        goals = random_goals(store, graph, tasks)
        with timed("replay", seconds):
            results = replay_paths(store, graph, chromium, goals)
        with timed("replay, cached", seconds):
            replay_paths(store, graph, chromium, goals)
        with timed(f"{len(goals[:whole])} whole paths", seconds):
            again = replay_paths(store, graph, chromium, goals[:whole], whole=True)
    reasons = Counter(r.reason if isinstance(r, Reject) else "replayed" for r in results.values())
    print(f"{graph.rows('pages')} pages, {len(goals)} tasks: {dict(reasons)}")
    alike = sum(result == results[name] for name, result in again.items())
    print(f"{alike} of {len(again)} whole paths took the very same steps")


if __name__ == "__main__":
    typer.run(main)
