"""Memory of a crawl, browser included, as the site grows. Linux only.

python benchmarks/crawl_scale.py 1000 10000
"""

import tempfile
from pathlib import Path
from statistics import median

import typer
from crawl_sites import generate_site, memory_samples, timed_crawl

from actsmith.store.store import Store
from actsmith.web.loopback import serve_folder
from actsmith.workers import Workers


def measure(pages: int) -> float:
    with tempfile.TemporaryDirectory() as site, tempfile.TemporaryDirectory() as home:
        generate_site(Path(site), pages)
        with serve_folder(site) as url, memory_samples() as samples:
            crawl = timed_crawl(Store(home), f"{url}0.html", pages)
    found = crawl.published.manifest.rows("pages")
    print(
        f"{found} pages, {found / crawl.seconds:.1f} a second: "
        f"peak {max(samples):.0f} MB, median {median(samples):.0f} MB"
    )
    return max(samples)


def main(sizes: list[int]) -> None:
    peaks = [peak for size in sizes for peak in Workers(1).map(measure, [size])]
    print(f"Peak at {sizes[-1]} pages / peak at {sizes[0]}: {peaks[-1] / peaks[0]:.2f}")


if __name__ == "__main__":
    typer.run(main)
