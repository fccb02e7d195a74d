"""From a document to its capture: the earlier one if nothing has changed, or else a new one."""

from aiohttp import CookieJar

from actsmith.browser.tabs import Tabs
from actsmith.fingerprint import code_version
from actsmith.web.archive.exchange import Request, Response, public
from actsmith.web.crawl.capture import Capture, Need
from actsmith.web.crawl.language import language_of
from actsmith.web.crawl.recorder import Recorder
from actsmith.web.crawl.refusal import Refusal, Unavailable
from actsmith.web.crawl.robots import Robots
from actsmith.web.crawl.scope import Scope, is_action
from actsmith.web.urls import is_web

_CONTENT = {"Document", "Stylesheet", "Script", "XHR", "Fetch", "Preflight", "Other"}
_MEDIA = {"Image", "Font"}
_FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")
_MOST_REQUESTS = 500
_MOST_CHARACTERS = 8_000_000


class Renderer:
    def __init__(
        self, tabs: Tabs, recorder: Recorder, scope: Scope, robots: Robots, timeout: float
    ) -> None:
        self.rendered = 0
        self._tabs, self._recorder, self._scope, self._robots = tabs, recorder, scope, robots
        self._timeout = timeout
        self._media: set[str] = set()
        self._refused: dict[str, Refusal] = {}

    async def capture(self, url: str, document: Response, jar: CookieJar, start: bool) -> Capture:
        name = Capture.note_name(url)
        source = f"{document.digest} {code_version('actsmith/browser/*.js')} {start}"
        if note := self._recorder.note(name):
            return self._keep(Capture.model_validate_json(note))
        earlier = self._recorder.earlier
        if earlier and (note := earlier.note(name)):
            old = Capture.model_validate_json(note)
            if old.source == source and await self._stands(old):
                return self._keep(old)
        capture = await self._render(url, document, jar, source, start)
        self._recorder.warc.add_note(name, document.url, capture.model_dump_json().encode())
        return capture

    def _keep(self, capture: Capture) -> Capture:
        needs = [need.request.key for need in capture.needs]
        for name in [Capture.note_name(capture.url), *needs, *capture.media]:
            self._recorder.keep(name)
        return capture

    async def _stands(self, capture: Capture) -> bool:
        try:
            for need in capture.needs:
                await self._permit(need.request, "Script")
                if not (need.digest and await self._recorder.stands(need.request, need.digest)):
                    return False
        except Refusal:
            return False
        return True

    async def _render(
        self, url: str, document: Response, jar: CookieJar, source: str, start: bool
    ) -> Capture:
        from actsmith.browser.tab import Unreadable  # It loads Playwright.

        asked: dict[str, Request] = {}
        refused: dict[str, str] = {}

        async def answer(request: Request, kind: str) -> Response | None:
            if kind not in _CONTENT | _MEDIA or request.url.endswith("/favicon.ico"):
                return None
            try:
                if len(asked) >= _MOST_REQUESTS:
                    raise Refusal("too many requests from one page")
                await self._permit(request, kind)
                asked[request.key] = request
                return await self._fetch(request, kind, jar)
            except Refusal as refusal:
                refused[request.url.partition("?")[0][:300]] = refusal.reason
                if not isinstance(refusal, Unavailable):
                    asked.pop(request.key, None)
                return None

        try:
            async with self._tabs.borrow() as tab:
                reading = await tab.read(url, document, answer, self._timeout)
                picture = await tab.picture(self._timeout) if start else None
        except Unreadable as error:
            raise Refusal(str(error)) from error
        self.rendered += 1
        view = reading.view
        if len(view.html) > _MOST_CHARACTERS:
            raise Refusal("too large", f"over {_MOST_CHARACTERS:,} characters")
        view.lang = language_of(view, document)
        for request in map(Request, reading.resources):
            if request.key in self._recorder.entries:
                asked.setdefault(request.key, request)
        return Capture(
            url=url,
            view=view,
            leaving=reading.leaving,
            source=source,
            needs=[self._need(asked[key]) for key in sorted(asked.keys() - self._media)],
            media=sorted(asked.keys() & self._recorder.entries.keys() & self._media),
            refused=refused,
            picture=picture,
        )

    async def _fetch(self, request: Request, kind: str, jar: CookieJar) -> Response:
        if kind in _MEDIA:
            self._media.add(request.key)
        if request.key in self._refused:  # Or a dead tracker would hold up every page.
            raise self._refused[request.key].with_traceback(None)
        try:
            return await self._recorder.fetch(request, jar)
        except Unavailable as refusal:
            if kind in _MEDIA or not self._scope.is_on_site(request.url):
                self._refused[request.key] = Refusal(refusal.reason)
                raise self._refused[request.key] from None
            raise

    async def _permit(self, request: Request, kind: str) -> None:
        if not is_web(request.url):
            raise Refusal("not a web address")
        self._scope.check_resource(request.url)
        if _writes(request, kind):
            raise Refusal("a form or a write")
        is_file = kind in _MEDIA | {"Script", "Stylesheet"} and _names_a_file(request.url)
        if not is_file and is_action(request.url):
            raise Refusal("an action, such as logout or cart")
        if self._scope.is_on_site(request.url):
            await self._robots.check(request.url)

    def _need(self, request: Request) -> Need:
        if self._recorder.holds_secret(request):
            return Need(url=self._scope.origin, digest="")
        entry = self._recorder.entries.get(request.key)
        headers = [h for h in public(request.headers) if h[0].lower().startswith(_SHAPING)]
        return Need(
            url=request.url,
            method=request.method,
            body=request.body.decode("latin-1"),
            headers=headers,
            digest=entry.digest if entry else "",
        )


_SHAPING = ("accept", "content-type", "origin", "access-control-", "x-requested-with")
_FILES = (".js", ".mjs", ".css", ".png", ".svg", ".gif", ".jpg", ".jpeg", ".webp", ".woff2")


def _names_a_file(url: str) -> bool:
    return url.partition("?")[0].lower().endswith(_FILES)


def _writes(request: Request, kind: str) -> bool:
    """Scripts also read by POST, as with GraphQL, so only a POST that is a form counts."""
    if request.method != "POST":
        return request.method not in ("GET", "HEAD", "OPTIONS")
    types = [value for name, value in request.headers if name.lower() == "content-type"]
    return kind == "Document" or any(value.lower().startswith(_FORMS) for value in types)
