"""Crawl speed beside Crawlee and Crawl4AI, all on one browser. Run it on an idle machine.

python -m venv /tmp/peers && /tmp/peers/bin/pip install 'crawlee[playwright]' crawl4ai
python benchmarks/crawl_peers.py /tmp/peers/bin/python FOLDER:START_PAGE... --pages 300

Each time runs from launching the browser to the last stored page. A peer's figure is its best
over the --tabs given; Actsmith runs with its defaults.
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from crawl_sites import timed_crawl

from actsmith.browser.chromium import Chromium
from actsmith.records.pages import Page
from actsmith.store.store import Store
from actsmith.web.loopback import serve_folder

_PEERS = ("crawlee", "crawl4ai")


def peer_rate(python: Path, peer: str, urls: list[str], tabs: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        result = Path(folder) / "result.json"
        job = {"peer": peer, "urls": urls, "tabs": tabs, "browser": Chromium().find()}
        run = subprocess.run(
            [python.absolute(), Path(__file__).resolve().with_name("crawl_peer_run.py")],
            input=json.dumps(job | {"result": str(result)}),
            cwd=folder,
            env=os.environ
            | {"CRAWL4_AI_BASE_DIRECTORY": folder, "LITELLM_LOCAL_MODEL_COST_MAP": "True"},
            capture_output=True,
            text=True,
        )
        if run.returncode:
            raise RuntimeError(f"{peer} failed:\n{run.stderr[-2000:]}")
        measured = json.loads(result.read_text())
    rate = measured["pages"] / measured["seconds"]
    print(f"  {peer}, {tabs} tabs: {measured['pages']} pages, {rate:.1f} a second", flush=True)
    return rate


def main(
    python: Path,
    sites: list[str],
    pages: int = 300,
    tabs: Annotated[str, typer.Option(help="The peers' concurrencies to try.")] = "2,4,8",
) -> None:
    print(f"Browser: {Chromium().find()}")
    for site in sites:
        folder, _, start = site.rpartition(":")
        with tempfile.TemporaryDirectory() as home, serve_folder(folder) as url:
            store = Store(home)
            crawl = timed_crawl(store, url + start, pages)
            urls = [page.url for page in store.rows(crawl.published.manifest, "pages", Page)]
            ours = len(urls) / crawl.seconds
            print(f"{site}\n  actsmith: {len(urls)} pages, {ours:.1f} a second", flush=True)
            for peer in _PEERS:
                best = max(peer_rate(python, peer, urls, int(count)) for count in tabs.split(","))
                print(f"  actsmith / {peer} at its best: {ours / best:.2f}")


if __name__ == "__main__":
    typer.run(main)
