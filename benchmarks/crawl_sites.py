"""What the crawl benchmarks share: a generated site, a timed crawl, and its memory."""

import importlib
import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

import psutil
from faker import Faker

from actsmith.browser.chromium import Chromium
from actsmith.store.manifest import Published
from actsmith.store.store import Store
from actsmith.web.crawl.stage import crawl_site
from actsmith.web.spec import SiteSpec

_FAN_OUT = 8
_LOADED_ON_FIRST_USE = ("actsmith.web.crawl.job", "actsmith.browser.tab", "pandera.pyarrow")


@dataclass(frozen=True)
class Timed:
    published: Published
    seconds: float


def timed_crawl(store: Store, url: str, pages: int, *, refresh: bool = False) -> Timed:
    """From launching the browser to the published manifest. Python's imports are left out."""
    for module in _LOADED_ON_FIRST_USE:
        importlib.import_module(module)
    spec = SiteSpec(name="site", url=url, max_pages=pages, block_other_hosts=True)
    started = perf_counter()
    published = crawl_site(store, spec, Chromium(), refresh=refresh)
    return Timed(published, perf_counter() - started)


def generate_site(folder: Path, pages: int) -> None:
    """A tree of pages with prose, a table and cross links. One in five fetches a price."""
    words, chance = Faker(), random.Random(0)
    words.seed_instance(0)
    (folder / "style.css").write_text("body { font-family: sans-serif; max-width: 50em }")
    (folder / "price.js").write_text(Path(__file__).with_name("crawl_price.js").read_text())
    for number in range(pages):
        children = range(number * _FAN_OUT + 1, min(pages, (number + 1) * _FAN_OUT + 1))
        targets = [*children, *chance.choices(range(pages), k=10)]
        parts = [f'<!doctype html><html lang="en"><title>{words.catch_phrase()}</title>']
        parts += ['<link rel="stylesheet" href="style.css">', f"<h1>{words.company()}</h1>"]
        parts += [f"<p>{words.paragraph(8)}" for _ in range(6)]
        rows = (f"<tr><th>{words.word()}<td>{chance.randrange(1000)}" for _ in range(8))
        parts += ["<table>", *rows, "</table>"]
        parts += [f'<li><a href="{target}.html">{words.bs()}</a>' for target in targets]
        if number % 5 == 0:
            (folder / f"{number}.txt").write_text(f"Price: {chance.randrange(1000)} euros")
            parts.append('<script src="price.js"></script>')
        (folder / f"{number}.html").write_text("\n".join(parts))


@contextmanager
def memory_samples() -> Iterator[list[float]]:
    """Megabytes in use by this process and its children, each second. Shared pages count once."""
    samples: list[float] = []
    done = threading.Event()

    def sample() -> None:
        while not done.wait(1):
            total = 0
            for process in [psutil.Process(), *psutil.Process().children(recursive=True)]:
                with suppress(psutil.Error):
                    total += process.memory_full_info().pss
            samples.append(total / 2**20)

    threading.Thread(target=sample, daemon=True).start()
    try:
        yield samples
    finally:
        done.set()
