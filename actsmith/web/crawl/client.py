"""The crawler's only way to the network: guarded, paced, and honest about who it is."""

import asyncio
import string
import time
from email.utils import mktime_tz, parsedate_tz
from importlib.metadata import version
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import quote

import aiohttp
from yarl import URL

from actsmith.fingerprint import fingerprint
from actsmith.web.archive.exchange import Request, Response
from actsmith.web.crawl.guard import Guard
from actsmith.web.crawl.pace import Pace
from actsmith.web.crawl.refusal import Refusal, Unavailable
from actsmith.web.spec import SiteSpec
from actsmith.web.urls import host_and_port, resource_url

ROBOT = "Actsmith"
USER_AGENT = f"Mozilla/5.0 (compatible; {ROBOT}/{version('actsmith')}; crawler)"
PAGE_TYPES = ("text/html", "application/xhtml+xml")
MOST_BYTES = 20 * 2**20
TIMED_OUT = "no answer in time"

_SITE_RATE = 2.0
_OTHER_RATE = 10.0  # Other hosts serve a page's scripts and images, and are mostly CDNs.
_CONNECTIONS = 5
_TRIES = 3
_LONGEST_RETRY_AFTER = 300
# The body is kept whole and decoded, so these would misdescribe it.
_TRANSPORT = {"content-encoding", "content-length", "transfer-encoding", "connection", "keep-alive"}
_NOT_FORWARDED = {"host", "range", "accept-encoding", "content-length", "user-agent"}


class Client:
    def __init__(self, spec: SiteSpec, guard: Guard, pace_folder: Path) -> None:
        self.site_hosts = {host_and_port(spec.url)[0]}
        self._spec, self._guard, self._folder = spec, guard, pace_folder
        self._paces: dict[str, Pace] = {}
        self._slots: dict[str, asyncio.Semaphore] = {}
        self._connector = aiohttp.TCPConnector(resolver=guard)

    async def aclose(self) -> None:
        await self._connector.close()

    def add_site(self, url: str) -> None:
        """The site has moved to this host. A redirect of robots.txt may have led here already."""
        host = host_and_port(url)[0]
        if host not in self.site_hosts:
            self.site_hosts.add(host)
            self._paces.pop(host, None)

    async def send(
        self, request: Request, jar: aiohttp.CookieJar, *, page: bool = False
    ) -> Response:
        """One hop, tried again if the server falters. For a `page`, only HTML is downloaded."""
        pace = await self.pace(request.url)
        host = host_and_port(request.url)[0]
        for attempt in range(1, _TRIES + 1):
            asked = None
            try:
                async with self._slots[host]:
                    await pace.turn()
                    response = await self._exchange(request, jar, page)
                if response.status < 500 and response.status != 429:
                    return response
                failure = Unavailable(f"HTTP {response.status}")
                asked = _retry_after(response)
            except aiohttp.ClientError as error:
                failure = Unavailable("unreachable", _cause(error))
            if asked is not None:
                if host not in self.site_hosts:
                    break  # A page need not wait for another host.
                if asked > _LONGEST_RETRY_AFTER:
                    raise Overloaded(host, asked)
                pace.hold(asked)
            elif attempt < _TRIES:
                await asyncio.sleep(max(pace.interval, 0.1) * attempt)
        raise failure

    async def pace(self, url: str) -> Pace:
        addresses = await self._guard.check(url)
        host = host_and_port(url)[0]
        if host not in self._paces:
            is_site = host in self.site_hosts
            rate = self._spec.rate if is_site else None
            if rate is None and not all(ip_address(each).is_loopback for each in addresses):
                rate = _SITE_RATE if is_site else _OTHER_RATE
            self._paces[host] = Pace(self._folder / fingerprint(host), 1 / rate if rate else 0)
            self._slots[host] = asyncio.Semaphore(_CONNECTIONS)
        return self._paces[host]

    async def _exchange(self, request: Request, jar: aiohttp.CookieJar, page: bool) -> Response:
        url = resource_url(request.url)
        headers = [pair for pair in request.headers if pair[0].lower() not in _NOT_FORWARDED]
        session = aiohttp.ClientSession(
            connector=self._connector,
            connector_owner=False,
            cookie_jar=jar,
            headers={"User-Agent": USER_AGENT},
            timeout=aiohttp.ClientTimeout(total=self._spec.page_timeout),
            max_field_size=65_536,
        )
        try:
            async with (
                session,
                session.request(
                    request.method,
                    URL(url, encoded=True),
                    headers=headers,
                    data=request.body or None,
                    allow_redirects=False,
                ) as reply,
            ):
                if page:
                    _require_page(reply)
                return Response(url, reply.status, _headers(reply), await _body(reply))
        except TimeoutError as error:
            raise Unavailable(TIMED_OUT) from error
        except ValueError as error:
            if isinstance(error, aiohttp.ClientError):
                raise
            raise Refusal("a malformed request", str(error)) from error


class Overloaded(Exception):
    """The host asks for a longer pause than a run should sit through."""

    def __init__(self, host: str, seconds: float) -> None:
        super().__init__(f"{host} asks for a pause of {seconds:.0f} seconds")


def _require_page(reply: aiohttp.ClientResponse) -> None:
    kind = reply.content_type if "Content-Type" in reply.headers else "text/html"
    attached = reply.headers.get("Content-Disposition", "").lower().startswith("attachment")
    if reply.status // 100 == 2 and (attached or kind not in PAGE_TYPES):
        raise Refusal("a download", kind)


def _headers(reply: aiohttp.ClientResponse) -> list[tuple[str, str]]:
    pairs = [(quote(n, string.printable), quote(v, string.printable)) for n, v in reply.raw_headers]
    return [(name, value) for name, value in pairs if name.lower() not in _TRANSPORT]


async def _body(reply: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    async for chunk in reply.content.iter_any():
        body += chunk
        if max(len(body), reply.content_length or 0) > MOST_BYTES:
            raise Refusal("too large", f"over {MOST_BYTES >> 20} MB")
    return bytes(body)


def _retry_after(response: Response) -> float | None:
    given = response.header("retry-after").strip()
    if given.isdigit():
        return float(given)
    if date := parsedate_tz(given):
        return max(0, mktime_tz(date) - time.time())
    return 5 if response.status == 429 else None


def _cause(error: aiohttp.ClientError) -> str:
    if isinstance(error, aiohttp.ClientSSLError):
        return "its TLS certificate or handshake is bad"
    if isinstance(error, aiohttp.ClientConnectorError):
        return "the connection failed"
    return "the connection broke"
