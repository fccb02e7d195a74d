"""What a page may load, and the record of what it did load."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from aiohttp import CookieJar

from actsmith.web.archive.exchange import Request, Response, public
from actsmith.web.crawl.capture import DEAD, Need
from actsmith.web.crawl.client import TIMED_OUT
from actsmith.web.crawl.recorder import Recorder
from actsmith.web.crawl.refusal import Refusal, Unavailable
from actsmith.web.crawl.robots import Robots
from actsmith.web.crawl.scope import ACTION, Scope, is_action
from actsmith.web.urls import is_web

_CONTENT = {"Document", "Stylesheet", "Script", "XHR", "Fetch", "Preflight", "Other"}
_MEDIA = {"Image", "Font"}
_FILES = (".js", ".mjs", ".css", ".png", ".svg", ".gif", ".jpg", ".jpeg", ".webp", ".woff2")
_FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")
_SHAPING = ("accept", "content-type", "origin", "access-control-", "x-requested-with")
_MOST_REQUESTS = 500


@dataclass
class Load:
    """The requests of one page."""

    jar: CookieJar
    asked: dict[str, Request] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)


class Resources:
    def __init__(self, recorder: Recorder, scope: Scope, robots: Robots) -> None:
        self._recorder, self._scope, self._robots = recorder, scope, robots
        self._media: set[str] = set()
        self._dead: dict[str, str] = {}

    async def answer(self, load: Load, request: Request, kind: str) -> Response | None:
        address = request.url.partition("?")[0][:300]
        # A request that hung once is a long poll, and would hang again.
        if kind not in _CONTENT | _MEDIA or load.refused.get(address) == TIMED_OUT:
            return None
        try:
            if len(load.asked) >= _MOST_REQUESTS:
                raise Refusal("too many requests from one page")
            if _writes(request, kind):
                raise Refusal("a form or a write")
            await self.permit(request.url)
            load.asked[request.key] = request
            return await self._fetch(request, kind, load.jar)
        except Refusal as refusal:
            load.refused[address] = refusal.reason
            if not (isinstance(refusal, Unavailable) or request.key in self._dead):
                load.asked.pop(request.key, None)
            return None

    async def permit(self, url: str) -> None:
        if not is_web(url):
            raise Refusal("not a web address")
        self._scope.check_resource(url)
        if is_action(url) and not url.partition("?")[0].lower().endswith(_FILES):
            raise Refusal(ACTION)
        if self._scope.is_on_site(url):
            await self._robots.check(url)

    async def stand(self, needs: Iterable[Need], jar: CookieJar) -> bool:
        """Whether the site still answers each of these as it did."""
        try:
            for need in needs:
                await self.permit(need.url)
                if not await self._stands(need, jar):
                    return False
        except Refusal:
            return False
        return True

    def add_cached(self, load: Load, urls: Iterable[str]) -> None:
        """The browser does not ask again for what an earlier page loaded."""
        for request in map(Request, urls):
            if request.key in self._recorder.entries:
                load.asked.setdefault(request.key, request)

    def needs(self, load: Load) -> list[Need]:
        return [self._need(load.asked[key]) for key in sorted(load.asked) if key not in self._media]

    def media(self, load: Load) -> list[str]:
        return sorted(key for key in load.asked if key in self._media)

    async def _stands(self, need: Need, jar: CookieJar) -> bool:
        request = need.request
        if need.digest != DEAD:
            return bool(need.digest) and await self._recorder.stands(request, need.digest, jar)
        if request.key not in self._dead:
            try:
                return await self._recorder.stands(request, DEAD, jar)
            except Unavailable as refusal:
                self._dead[request.key] = refusal.reason
        return True

    async def _fetch(self, request: Request, kind: str, jar: CookieJar) -> Response:
        if kind in _MEDIA:
            self._media.add(request.key)
        if request.key in self._dead:
            raise Refusal(self._dead[request.key])
        try:
            return await self._recorder.fetch(request, jar)
        except Unavailable as refusal:
            if kind not in _MEDIA and self._scope.is_on_site(request.url):
                raise
            self._dead[request.key] = refusal.reason  # Or a dead tracker would hold up every page.
            raise Refusal(refusal.reason) from refusal

    def _need(self, request: Request) -> Need:
        entry = self._recorder.entries.get(request.key)
        plain = public(request.headers)
        private = {name.lower() for name, _ in set(request.headers) - set(plain)} - {"cookie"}
        digest = entry.digest if entry and not private else ""
        return Need(
            url=request.url,
            method=request.method,
            body=request.body.decode("latin-1"),
            headers=[header for header in plain if header[0].lower().startswith(_SHAPING)],
            digest=DEAD if request.key in self._dead else digest,
        )


def _writes(request: Request, kind: str) -> bool:
    """Scripts also read by POST, as with GraphQL, so only a POST that is a form counts."""
    if request.method != "POST":
        return request.method not in ("GET", "HEAD", "OPTIONS")
    types = [value for name, value in request.headers if name.lower() == "content-type"]
    return kind == "Document" or any(value.lower().startswith(_FORMS) for value in types)
