"""One visit: from a link's address, through its redirects, to a captured page."""

import asyncio
from weakref import WeakValueDictionary

from actsmith.web.archive.archive import MOST_REDIRECTS
from actsmith.web.archive.exchange import Request, Response
from actsmith.web.crawl.capture import Capture
from actsmith.web.crawl.client import PAGE_TYPES, Client
from actsmith.web.crawl.recorder import Recorder
from actsmith.web.crawl.refusal import Refusal
from actsmith.web.crawl.renderer import Renderer
from actsmith.web.crawl.robots import Robots
from actsmith.web.crawl.scope import Scope
from actsmith.web.urls import is_web, page_url, redirected

_HEADERS = [("Accept", "text/html,application/xhtml+xml,*/*;q=0.8")]


class Visitor:
    def __init__(
        self, client: Client, recorder: Recorder, renderer: Renderer, scope: Scope, robots: Robots
    ) -> None:
        self._client, self._recorder, self._renderer = client, recorder, renderer
        self._scope, self._robots = scope, robots
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def visit(self, url: str, *, start: bool = False) -> Capture:
        """The scope moves with the redirects of the `start` page, and with no others."""
        jar = self._recorder.jar()
        for _ in range(MOST_REDIRECTS + 1):
            if start and is_web(url):
                self._scope.move_to(url)
                self._client.add_site(url)
            else:
                self._scope.check_page(url)
            await self._robots.check(url)
            document = await self._recorder.fetch(Request(url, headers=_HEADERS), jar, page=True)
            if document.location:
                url = page_url(redirected(url, document.location))
                continue
            _require_page(document)
            async with self._locks.setdefault(url, asyncio.Lock()):
                capture = await self._renderer.capture(url, document, jar, start)
            if (
                not capture.leaving
                or not is_web(capture.leaving)
                or page_url(capture.leaving) == url
            ):
                return capture
            url = page_url(capture.leaving)
        raise Refusal("endless redirects")


def _require_page(document: Response) -> None:
    if document.status not in (200, 203):
        raise Refusal(f"HTTP {document.status}")
    if document.media_type not in ("", *PAGE_TYPES):  # Another page may have loaded it as an image.
        raise Refusal("a download", document.media_type)
