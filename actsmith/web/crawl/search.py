"""Breadth-first search. Many visits run at once, but their results are taken in the order of
the queue, so the graph is exactly the one that a crawl of one page at a time would find."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

from actsmith.errors import ActsmithError
from actsmith.records.base import Reject
from actsmith.web.crawl.capture import Capture
from actsmith.web.crawl.graph import Graph, Node
from actsmith.web.crawl.refusal import Refusal, Unavailable
from actsmith.web.crawl.scope import ACTION, Scope, names_an_action
from actsmith.web.crawl.traps import Traps
from actsmith.web.crawl.visitor import Visitor
from actsmith.web.spec import SiteSpec
from actsmith.web.urls import page_url

_AHEAD_PER_TAB = 4
_FAILURES_IN_A_ROW = 20
_VISITS_PER_PAGE = 5  # With a margin, this bounds a crawl whose links mostly lead to no new page.
_MARGIN = 500


@dataclass(frozen=True, slots=True)
class Lead:
    url: str
    parent: str | None
    depth: int | None


class Search:
    def __init__(
        self,
        spec: SiteSpec,
        visitor: Visitor,
        scope: Scope,
        traps: Traps,
        on_page: Callable[[Capture], object],
    ) -> None:
        self.graph = Graph()
        self._spec, self._visitor, self._scope, self._traps = spec, visitor, scope, traps
        self._on_page = on_page
        self._queue: deque[Lead] = deque()
        self._running: deque[tuple[Lead, asyncio.Task[Capture]]] = deque()
        self._seen: set[str] = set()
        self._alike: dict[str, str] = {}
        self._leads_left = spec.max_pages * _VISITS_PER_PAGE + _MARGIN
        self._failures = 0

    async def from_start(self) -> None:
        """Raises the refusal if the start page cannot be captured."""
        lead = Lead(page_url(self._spec.url), None, 0)
        self._seen.add(lead.url)
        self._add(lead, await self._visitor.visit(lead.url, start=True))
        await self._drain()

    async def from_sitemaps(self, listed: AsyncIterator[list[str]]) -> None:
        """These pages come last, and have no depth, as no link leads to them."""
        if self._spec.max_depth is not None or not self._room():
            return
        async for urls in listed:
            for url in urls:
                self._offer(Lead(page_url(url), None, None))
            await self._drain()
            if not self._room():
                return

    def _room(self) -> int:
        return self._spec.max_pages - len(self.graph.nodes)

    async def _drain(self) -> None:
        try:
            while self._room() and (self._queue or self._running):
                ahead = min(self._room(), self._spec.tabs * _AHEAD_PER_TAB)
                while self._queue and len(self._running) < ahead:
                    lead = self._queue.popleft()
                    self._running.append((lead, asyncio.create_task(self._visit(lead))))
                await self._take(*self._running.popleft())
            self.graph.unvisited += len(self._queue)
        finally:
            for _, task in self._running:
                task.cancel()
            await asyncio.gather(*(task for _, task in self._running), return_exceptions=True)

    async def _visit(self, lead: Lead) -> Capture:
        if self._traps.is_closed(lead.parent, lead.url):
            raise Refusal("trap")
        return await self._visitor.visit(lead.url)

    async def _take(self, lead: Lead, visit: asyncio.Task[Capture]) -> None:
        try:
            capture = await visit
            self._failures = 0
            self._add(lead, capture)
        except Refusal as refusal:
            self.graph.rejects[lead.url] = refusal.reject(lead.url)
            self._failures += isinstance(refusal, Unavailable)
            if self._failures >= _FAILURES_IN_A_ROW:
                raise ActsmithError(
                    f"{self._scope.origin} stopped answering ({refusal}). Run again when it is "
                    "back, or exclude the failing pages; the pages so far are kept."
                ) from refusal

    def _add(self, lead: Lead, page: Capture) -> None:
        url = page.url if page.url in self.graph.nodes else self._alike.get(page.likeness)
        if url is None:
            if self._traps.catches(lead.parent, page):
                raise Refusal("trap")
            url = self._alike[page.likeness] = page.url
            self.graph.nodes[url] = Node(url, lead.depth, lead.parent, page.content_hash)
            self._seen.add(url)
            self.graph.rejects.pop(url, None)
            self._on_page(page)
            self._follow_links(page, lead.depth)
        self.graph.aliases.update({other: url for other in (lead.url, page.url) if other != url})

    def _follow_links(self, page: Capture, depth: int | None) -> None:
        for address, reason in page.refused.items():
            self.graph.rejects.setdefault(
                address, Reject(item=address, reason=f"resource: {reason}")
            )
        if depth is not None and depth == self._spec.max_depth:
            return
        for link in page.view.links:
            url = page_url(link.href)
            if url in self._seen or not self._scope.is_on_site(url):
                continue
            if names_an_action(link.text):
                self._seen.add(url)
                self.graph.rejects[url] = Reject(item=url, reason=ACTION)
            elif link.nofollow:  # Another link may yet invite us there.
                self.graph.rejects[url] = Reject(item=url, reason="marked nofollow")
            else:
                self._offer(Lead(url, page.url, None if depth is None else depth + 1))

    def _offer(self, lead: Lead) -> None:
        if lead.url in self._seen:
            return
        self._seen.add(lead.url)
        self.graph.rejects.pop(lead.url, None)
        try:
            self._scope.check_page(lead.url)
        except Refusal as refusal:
            self.graph.rejects[lead.url] = refusal.reject(lead.url)
            return
        if self._leads_left:
            self._leads_left -= 1
            self._queue.append(lead)
        else:
            self.graph.unvisited += 1
