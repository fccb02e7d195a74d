"""robots.txt, by RFC 9309."""

import asyncio
from collections.abc import Awaitable, Callable

from protego import Protego

from actsmith.web.archive.archive import MOST_REDIRECTS
from actsmith.web.archive.exchange import Request, Response
from actsmith.web.crawl.client import ROBOT, Client
from actsmith.web.crawl.login import empty_jar
from actsmith.web.crawl.pace import LONGEST_WAIT
from actsmith.web.crawl.refusal import Refusal, Unavailable
from actsmith.web.urls import origin, redirected, resource_url

_MOST_BYTES = 512 * 1024


class Robots:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._rules: dict[str, Protego] = {}
        self._loading = asyncio.Lock()

    async def check(self, url: str) -> None:
        if not (await self._rules_for(url)).can_fetch(resource_url(url), ROBOT):
            raise Refusal("robots.txt forbids it")

    async def sitemaps(self, url: str) -> list[str]:
        named = [redirected(url, each) for each in (await self._rules_for(url)).sitemaps]
        return named or [f"{origin(url)}/sitemap.xml"]

    async def _rules_for(self, url: str) -> Protego:
        site = origin(url)
        async with self._loading:
            if site not in self._rules:
                pace = await self._client.pace(site)
                rules = Protego.parse(await self._read(site))
                delay = rules.crawl_delay(ROBOT) or 0
                if delay > LONGEST_WAIT:
                    raise Refusal("robots.txt forbids it", f"its crawl delay is {delay:.0f} s")
                if delay > pace.interval:
                    pace.interval = delay
                    pace.hold(delay)
                self._rules[site] = rules
        return self._rules[site]

    async def _read(self, site: str) -> str:
        """A missing file allows everything. One that cannot be read allows nothing."""
        try:
            response = await follow(
                f"{site}/robots.txt", lambda request: self._client.send(request, empty_jar())
            )
        except Unavailable as error:
            if not error.reason.startswith("HTTP"):
                raise
            raise Unavailable(
                "robots.txt is unavailable", f"it answers {error.reason}, which forbids crawling"
            ) from error
        found = response.status // 100 == 2
        return response.body[:_MOST_BYTES].decode("utf-8-sig", "replace") if found else ""


async def follow(url: str, send: Callable[[Request], Awaitable[Response]]) -> Response:
    """The response at the end of a URL's redirects, or the last redirect if they have no end."""
    for _ in range(MOST_REDIRECTS):
        response = await send(Request(url))
        if not response.location:
            break
        url = redirected(url, response.location)
    return response
