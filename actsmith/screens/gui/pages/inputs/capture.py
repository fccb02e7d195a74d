"""The crawler, sent to given addresses of one host and following no link."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from actsmith.browser.chromium import Chromium
from actsmith.screens.gui.pages.inputs.archives import captured_page, store_index
from actsmith.screens.sources import Skipped, SourceItem
from actsmith.store.manifest import Output
from actsmith.store.store import Store
from actsmith.web.archive.archive import Archive
from actsmith.web.crawl.client import Overloaded
from actsmith.web.crawl.crawler import Crawler
from actsmith.web.crawl.graph import Graph
from actsmith.web.crawl.publish import archive_files
from actsmith.web.crawl.refusal import Refusal, Unavailable
from actsmith.web.crawl.scope import ACTION, is_action
from actsmith.web.crawl.visitor import Visitor
from actsmith.web.spec import SiteSpec
from actsmith.web.urls import host_and_port

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_MOST_FAILURES_IN_A_ROW = 3


@dataclass
class Listed:
    """By the address as it was listed."""

    settled: dict[str, SourceItem | Skipped] = field(default_factory=dict)
    unanswered: dict[str, Skipped] = field(default_factory=dict)
    """These say nothing about the page itself, so the next run asks again."""


async def capture_listed(store: Store, site: SiteSpec, urls: Sequence[str]) -> Listed:
    with store.scratch() as folder:
        crawler = _ListCrawler(store, site, folder / "listed.warc.gz", urls)
        reached = (await crawler.crawl()).aliases
        if reached:
            files = crawler.files()
            archive, index = Archive(store, files), store_index(store, files)
            pages = {url: captured_page(archive, index, page) for url, page in reached.items()}
            crawler.listed.settled.update(pages)
    return crawler.listed


class _ListCrawler(Crawler):
    def __init__(self, store: Store, site: SiteSpec, journal: Path, urls: Sequence[str]) -> None:
        super().__init__(store, site, Chromium(), journal, None)
        self.listed, self._urls = Listed(), urls

    def files(self) -> Output:
        return archive_files(self._store, self._recorder)

    def _trusted(self) -> list[str]:
        """A list is often someone else's, so being on it does not open a private network."""
        is_local = host_and_port(self._spec.url)[0] in _THIS_MACHINE
        return super()._trusted() if is_local else self._spec.allow_hosts

    async def _search(self) -> Graph:
        visitor = Visitor(self._client, self._recorder, self._renderer, self._scope, self._robots)
        graph, failures, cause = Graph(), 0, ""
        for url in self._urls:
            try:
                if failures >= _MOST_FAILURES_IN_A_ROW:
                    raise Unavailable("its host is not answering", cause)
                if is_action(url):
                    raise Refusal(ACTION)
                graph.aliases[url] = (await visitor.visit(url, start=True)).url
                failures = 0
            except Overloaded as error:
                failures, cause = _MOST_FAILURES_IN_A_ROW, str(error)
                self.listed.unanswered[url] = Skipped(url, "its host is not answering", cause)
            except Unavailable as error:
                failures += 1
                self.listed.unanswered[url] = Skipped(url, error.reason, error.detail)
            except Refusal as error:
                self.listed.settled[url] = Skipped(url, error.reason, error.detail[:300])
                failures = 0
        return graph
