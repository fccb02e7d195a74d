"""A crawl from start to end: resumed if it was killed, and judged against the version before."""

import shutil
import time
from pathlib import Path

from actsmith.browser.chromium import Chromium
from actsmith.browser.loop import run
from actsmith.errors import ActsmithError
from actsmith.fingerprint import fingerprint
from actsmith.store.manifest import Manifest, Output
from actsmith.store.store import Store
from actsmith.web.archive.warc import WarcFile
from actsmith.web.crawl.capture import Capture
from actsmith.web.crawl.crawler import Crawler
from actsmith.web.crawl.graph import Graph
from actsmith.web.crawl.refresh import Baseline
from actsmith.web.spec import SiteSpec

_RESUME_SECONDS = 24 * 3600  # Pages captured longer ago may no longer fit the rest.
_VIEWPOINT = ("url", "storage_state", "block_other_hosts", "allow_hosts")
_SELECTION = ("max_depth", "include", "exclude", "sitemaps")


def run_crawl(
    store: Store,
    spec: SiteSpec,
    chromium: Chromium,
    settings: dict[str, object],
    old: Manifest | None,
) -> Output | None:
    """The site's new version, or None if it is just as in `old`."""
    is_refresh = old is not None and old.settings == settings
    # What was captured from another viewpoint, such as logged out, cannot be reused.
    comparable = old and all(old.settings.get(name) == settings[name] for name in _VIEWPOINT)
    base = Baseline(store, old) if old and comparable else None
    viewpoint = [settings[name] for name in _VIEWPOINT]
    journal = _journal(store, spec.name, fingerprint(viewpoint, old.version if old else None))
    try:
        crawler, graph = run(_crawl(store, spec, chromium, journal, base))
    except ActsmithError as error:
        # What a failing site sent must not be taken up by the next attempt.
        if is_refresh or not _holds_pages(journal):
            journal.unlink(missing_ok=True)
        if is_refresh:
            raise ActsmithError(f"{error} The last good version is kept.") from error
        raise
    if old and base:
        # Other patterns may rightly choose any number of pages, but never a block page.
        alike = all(old.settings.get(name) == settings[name] for name in _SELECTION)
        doubt = base.doubt(graph, spec.refresh_floor, spec.max_pages if alike else 0)
        unchanged = is_refresh and base.equals(graph)
        if doubt or unchanged:
            journal.unlink()
        if doubt:
            raise ActsmithError(
                f"The refresh of {spec.name} was refused: {doubt}. The last good version is kept. "
                "Try again later; if the site really changed so, set refresh_floor to 0."
            )
        if unchanged:
            return None
    return crawler.output(graph) + (base.changes(store, graph) if base else Output())


def _journal(store: Store, site: str, work: str) -> Path:
    path = store.folder("crawls", site) / f"{work}.warc.gz"
    if not path.exists() or time.time() - path.stat().st_mtime > _RESUME_SECONDS:
        shutil.rmtree(path.parent)
        path.parent.mkdir()
    return path


def _holds_pages(journal: Path) -> bool:
    warc = WarcFile(journal)
    warc.close()
    return sum(name.startswith(Capture.note_name("")) for name in warc.entries) > 1


async def _crawl(
    store: Store, spec: SiteSpec, chromium: Chromium, journal: Path, base: Baseline | None
) -> tuple[Crawler, Graph]:
    crawler = Crawler(store, spec, chromium, journal, base)
    return crawler, await crawler.crawl()
