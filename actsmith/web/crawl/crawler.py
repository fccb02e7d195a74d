"""One crawl, assembled from its parts."""

from contextlib import AsyncExitStack, aclosing
from pathlib import Path

from actsmith.browser.chromium import Chromium
from actsmith.browser.tabs import Tabs
from actsmith.errors import ActsmithError
from actsmith.progress import progress
from actsmith.store.manifest import Output
from actsmith.store.store import Store
from actsmith.web.archive.exchange import Request, Response
from actsmith.web.crawl.capture import Capture
from actsmith.web.crawl.client import USER_AGENT, Client, Overloaded
from actsmith.web.crawl.graph import Graph
from actsmith.web.crawl.guard import Guard
from actsmith.web.crawl.login import Login
from actsmith.web.crawl.publish import archive_files, graph_tables
from actsmith.web.crawl.recorder import Recorder
from actsmith.web.crawl.refresh import Baseline
from actsmith.web.crawl.refusal import Refusal, Unavailable
from actsmith.web.crawl.renderer import Renderer
from actsmith.web.crawl.resources import Resources
from actsmith.web.crawl.robots import Robots
from actsmith.web.crawl.scope import Scope
from actsmith.web.crawl.search import Search
from actsmith.web.crawl.sitemaps import listed_pages
from actsmith.web.crawl.traps import Traps
from actsmith.web.crawl.visitor import Visitor
from actsmith.web.spec import SiteSpec

_REMEDIES = {
    "private address": "If you mean to go there, add it to allow_hosts or start from it.",
    "robots.txt forbids it": "Ask the site's owner to allow Actsmith, or start from another page.",
    "robots.txt is unavailable": "Try again when it answers.",
    "HTTP 401": "If the site needs a login, give a fresh storage_state file.",
    "HTTP 403": "If the site needs a login, give a fresh storage_state file.",
}


class Crawler:
    """Make it inside the event loop. `journal` is the WARC file to write, or to go on with."""

    def __init__(
        self, store: Store, spec: SiteSpec, chromium: Chromium, journal: Path, base: Baseline | None
    ) -> None:
        login = Login.read(spec.storage_state, spec.url) if spec.storage_state else None
        self._store, self._spec, self._base = store, spec, base
        self._guard, self._scope = Guard(), Scope(spec)
        self._client = Client(spec, self._guard, store.folder("pace"))
        self._robots = Robots(self._client)
        state = login.model_dump(exclude_none=True) if login else None
        self._tabs = Tabs(chromium, spec.tabs, user_agent=USER_AGENT, storage_state=state)
        self._recorder = Recorder(
            store, self._client, journal, base.archive if base else None, login
        )
        self._resources = Resources(self._recorder, self._scope, self._robots)
        self._renderer = Renderer(self._tabs, self._recorder, self._resources, spec.page_timeout)

    async def crawl(self) -> Graph:
        try:
            async with AsyncExitStack() as stack:
                stack.callback(self._recorder.warc.close)
                await stack.enter_async_context(aclosing(self._client))
                await stack.enter_async_context(aclosing(self._tabs))
                await self._guard.allow(self._trusted())
                return await self._search()
        except Overloaded as error:
            raise ActsmithError(f"{error}. Run again then; the pages so far are kept.") from error
        except Refusal as refusal:
            usual = "Check the address" + (
                ", and that the site is up." if isinstance(refusal, Unavailable) else "."
            )
            remedy = _REMEDIES.get(refusal.reason, usual)
            raise ActsmithError(f"Cannot crawl {self._spec.url} ({refusal}). {remedy}") from refusal

    def output(self, graph: Graph) -> Output:
        counts = {
            "pages rendered": self._renderer.rendered,
            "failed checks": len(self._recorder.failures),
            "links over budget": graph.unvisited,
        }
        tables = graph_tables(self._store, self._spec.name, graph, self._capture_of)
        return tables + archive_files(self._store, self._recorder) + Output(counts={**counts})

    def _trusted(self) -> list[str]:
        """The addresses that may be reached even if they are private."""
        return [self._spec.url, *self._spec.allow_hosts]

    async def _search(self) -> Graph:
        visitor = Visitor(self._client, self._recorder, self._renderer, self._scope, self._robots)
        with progress(f"Crawling {self._spec.name}", self._spec.max_pages, "pages") as bar:

            def on_page(page: Capture) -> None:
                bar.update()
                if self._base:
                    self._base.inspect(page, self._recorder.failures)

            search = Search(self._spec, visitor, self._scope, Traps(self._capture_of), on_page)
            await search.from_start()
            if self._spec.sitemaps:
                sitemaps = await self._robots.sitemaps(self._scope.origin)
                await search.from_sitemaps(listed_pages(sitemaps, self._sitemap))
        return search.graph

    async def _sitemap(self, request: Request) -> Response:
        await self._resources.permit(request.url)
        return await self._recorder.fetch(request, self._recorder.jar())

    def _capture_of(self, url: str) -> Capture:
        note = self._recorder.note(Capture.note_name(url))
        assert note is not None
        return Capture.model_validate_json(note)
