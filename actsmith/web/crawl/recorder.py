"""The archive of a crawl under way. Each request goes to the site once, and is then on record."""

import asyncio
from dataclasses import replace
from pathlib import Path
from weakref import WeakValueDictionary

from aiohttp import CookieJar

from actsmith.store.store import Store
from actsmith.web.archive.archive import Archive
from actsmith.web.archive.exchange import Headers, Request, Response
from actsmith.web.archive.warc import Entry, WarcFile, read_note, read_response
from actsmith.web.crawl.client import Client
from actsmith.web.crawl.login import Login, empty_jar
from actsmith.web.crawl.refusal import Unavailable
from actsmith.web.urls import host_and_port, redirected, resource_url

_VALIDATORS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}
_SHUT_OUT = (401, 403, 407, 451)


class Recorder:
    def __init__(
        self, store: Store, client: Client, path: Path, earlier: Archive | None, login: Login | None
    ) -> None:
        self.warc = WarcFile(path)
        self.entries: dict[str, Entry] = self.warc.entries
        """What this version holds: new records, and those of `earlier` that still stand."""
        self.failures: dict[str, str] = {}
        """By URL, why requests failed that had worked before. Their earlier responses stand in."""
        self.earlier = earlier
        self._store, self._client, self._login = store, client, login
        self._login_jar = login.jar() if login else None
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._altered: set[str] = set()

    def jar(self) -> CookieJar:
        """Without a login each page is a first visit, so that none depends on those before it."""
        return empty_jar() if self._login_jar is None else self._login_jar

    async def fetch(self, request: Request, jar: CookieJar, *, page: bool = False) -> Response:
        async with self._locks.setdefault(request.key, asyncio.Lock()):
            entry = self.entries.get(request.key)
            if entry:
                return read_response(self._store.path(entry.file), entry)
            response = await self._ask(request, jar, page)
            if request.key not in self.entries and not self.holds_secret(request):
                self.warc.add_response(replace(request, headers=self._redacted(request)), response)
            return response

    async def stands(self, request: Request, digest: str, jar: CookieJar) -> bool:
        """Whether the site still gives the response with this digest. A new response is not
        recorded, nor a refusal believed, as the page may ask with headers that this one lacks."""
        async with self._locks.setdefault(request.key, asyncio.Lock()):
            if request.key not in self.entries and request.key not in self._altered:
                await self._ask(request, jar, page=False, probe=True)
                if request.key not in self.entries:
                    self._altered.add(request.key)
        return request.key in self.entries and self.entries[request.key].digest == digest

    def keep(self, name: str) -> None:
        """Carry a record over from the earlier version."""
        if self.earlier and name in self.earlier.entries:
            self.entries.setdefault(name, self.earlier.entries[name])

    def note(self, name: str) -> bytes | None:
        entry = self.entries.get(name)
        return read_note(self._store.path(entry.file), entry) if entry else None

    def holds_secret(self, request: Request) -> bool:
        sent = request.url.encode() + b" " + request.body
        return self.redact(sent) != sent

    def redact(self, data: bytes) -> bytes:
        return self._login.redact(data) if self._login else data

    async def _ask(
        self, request: Request, jar: CookieJar, page: bool, *, probe: bool = False
    ) -> Response:
        old = self.earlier.response(request.key) if self.earlier else None
        try:
            response = await self._send(_conditional(request, old), jar, page)
            if old and old.status < 400 and response.status in _SHUT_OUT and not probe:
                raise Unavailable(f"HTTP {response.status}")
        except Unavailable as error:
            if old is None:
                raise
            if old.status < 400 and host_and_port(old.url)[0] in self._client.site_hosts:
                self.failures[old.url] = error.reason
            response = old
        if old and (response.status == 304 or response.digest == old.digest):
            self.keep(request.key)
            return old
        return response

    async def _send(self, request: Request, jar: CookieJar, page: bool) -> Response:
        if self._login:
            restored = [(name, self._login.restore(value)) for name, value in request.headers]
            request = replace(request, headers=restored)
        response = await self._client.send(request, jar, page=page)
        target = redirected(request.url, response.location)
        if response.location and resource_url(target) == response.url:
            # The site set a cookie, and wants to see it come back.
            response = await self._client.send(request, jar, page=page)
        if self._login is None:
            return response
        self._login.note_issued(response.body)
        return replace(response, headers=self._redacted(response), body=self.redact(response.body))

    def _redacted(self, message: Request | Response) -> Headers:
        if self._login is None:
            return message.headers
        return [
            (name, value if name.lower() == "set-cookie" else self.redact(value.encode()).decode())
            for name, value in message.headers
        ]


def _conditional(request: Request, old: Response | None) -> Request:
    if old is None or old.status != 200 or request.method != "GET":
        return request
    given = [(ask, old.header(name)) for name, ask in _VALIDATORS.items() if old.header(name)]
    return replace(request, headers=[*request.headers, *given])
