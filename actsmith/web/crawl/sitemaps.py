"""The pages that a site lists for crawlers."""

import zlib
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence

from lxml import etree

from actsmith.web.archive.exchange import Request, Response
from actsmith.web.crawl.refusal import Refusal
from actsmith.web.crawl.robots import follow

_MOST_FILES = 100
_MOST_BYTES = 50 * 2**20  # The protocol's own limit.


async def listed_pages(
    sitemaps: Sequence[str], send: Callable[[Request], Awaitable[Response]]
) -> AsyncIterator[list[str]]:
    """The URLs of one sitemap after another, through indexes. Unreadable ones are passed over."""
    queue, seen = deque(sitemaps), set[str]()
    while queue and len(seen) < _MOST_FILES:
        url = queue.popleft()
        if url in seen:
            continue
        seen.add(url)
        try:
            root = _parse(await follow(url, send))
        except (Refusal, zlib.error, etree.XMLSyntaxError):
            continue
        queue.extend((loc.text or "").strip() for loc in root.iterfind("{*}sitemap/{*}loc"))
        yield [(loc.text or "").strip() for loc in root.iterfind("{*}url/{*}loc")]


def _parse(response: Response) -> etree._Element:
    body = response.body
    if body.startswith(b"\x1f\x8b"):
        body = zlib.decompressobj(wbits=31).decompress(body, _MOST_BYTES)
    return etree.fromstring(body.lstrip(), etree.XMLParser(resolve_entities=False))
