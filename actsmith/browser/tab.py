"""A tab that reads page after page, and gets every response from its driver."""

import asyncio
import base64
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

from playwright.async_api import BrowserContext, CDPSession, Error, Page
from pydantic import BaseModel

from actsmith.browser.scripts import WATCH, View, script
from actsmith.web.archive.exchange import Request, Response

Answer = Callable[[Request, str], Awaitable[Response | None]]
"""Takes a request and Chromium's name for its type, such as `Script`. None refuses it."""

_READ = f"{script('read.js')}({script('walk.js')}, 1000, "
_ROUNDS = 8
_CACHED = {"Script", "Stylesheet", "Image", "Font"}
_CACHE_HEADERS = {"cache-control", "pragma", "expires", "vary", "date", "age"}


class Reading(BaseModel):
    view: View
    leaving: str | None
    """Where the page tried to send the visitor."""
    loaded_at: float
    resources: list[str]
    """All that the page loaded, even from the browser's memory."""


class Unreadable(Exception):
    """The message is a short fixed phrase. The tab is of no further use."""


class Spoiled(Exception):
    """The tab hung or crashed, which may be the work of the page before. Try a new tab."""


class Tab:
    """It speaks DevTools directly: Playwright's routing turns off the browser's memory cache,
    and would cost a round trip for each style sheet, script and image on every page."""

    def __init__(self, page: Page, session: CDPSession, frame: str) -> None:
        self.reads = 0
        self._page, self._session, self._frame = page, session, frame
        self._url = ""
        self._document: Response | None = None
        self._answer: Answer | None = None
        self._pending: set[asyncio.Task[None]] = set()
        self._fault: BaseException | None = None
        self._script_at = 0.0

    @classmethod
    async def open(cls, context: BrowserContext) -> Self:
        page = await context.new_page()
        await page.add_init_script(f"{WATCH};{script('stay.js')}")
        session = await context.new_cdp_session(page)
        tree = await session.send("Page.getFrameTree")
        tab = cls(page, session, tree["frameTree"]["frame"]["id"])
        session.on("Fetch.requestPaused", tab._on_request)
        page.on("popup", lambda popup: popup.close())
        await session.send("Fetch.enable")
        return tab

    async def read(self, url: str, document: Response, answer: Answer, timeout: float) -> Reading:
        """Show `document` at `url`. Time spent waiting for `answer` does not count to `timeout`."""
        self.reads += 1
        try:
            if url.partition("#")[0] == self._url:  # Or the browser would merely scroll.
                await self._send("Page.navigate", {"url": "about:blank"}, timeout)
            self._url, self._document, self._answer = url.partition("#")[0], document, answer
            if (await self._send("Page.navigate", {"url": url}, timeout)).get("errorText"):
                raise Unreadable("the browser refused it")
            return await self._read_when_done(timeout)
        finally:
            self._answer = None

    async def picture(self, timeout: float) -> str:
        """The top of the page, as a JPEG in base 64."""
        shot = await self._send(
            "Page.captureScreenshot", {"format": "jpeg", "quality": 55}, timeout
        )
        return shot["data"]

    async def close(self) -> None:
        for task in self._pending:
            task.cancel()
        with suppress(Error):
            await self._page.close()

    async def _read_when_done(self, timeout: float) -> Reading:
        for left in reversed(range(_ROUNDS)):
            started = time.time()
            reading = await self._evaluate(_READ + ("false)" if left else "true)"), timeout)
            busy = bool(self._pending)
            if busy:
                await asyncio.wait(self._pending)
            if self._fault:
                raise self._fault
            if reading is None:
                continue
            # The page cannot count a script that it imports after loading; only we see that.
            if not left or not (busy or self._script_at > max(started, reading.loaded_at)):
                return reading
            await asyncio.sleep(0.02)
        raise Unreadable("a script broke the reader")

    async def _evaluate(self, expression: str, timeout: float) -> Reading | None:
        call = {"expression": expression, "awaitPromise": True}
        reply = await self._send("Runtime.evaluate", call, timeout)
        if "exceptionDetails" in reply:
            endless = "endless dialogs" in reply["result"].get("description", "")
            raise Unreadable("endless dialogs" if endless else "a script broke the reader")
        try:
            value = reply["result"].get("value")
            return Reading.model_validate_json(value) if value else None
        except ValueError as error:
            raise Unreadable("a script broke the reader") from error

    async def _send(self, method: str, params: dict[str, Any], timeout: float) -> dict[str, Any]:
        try:
            async with asyncio.timeout(timeout):
                return await self._session.send(method, params)
        except (TimeoutError, Error) as error:
            if self.reads > 1:
                raise Spoiled from error
            hung = isinstance(error, TimeoutError)
            raise Unreadable("the page never yields" if hung else "the page crashed") from error

    def _on_request(self, event: dict[str, Any]) -> None:
        task = asyncio.create_task(self._reply(event))
        self._pending.add(task)
        task.add_done_callback(self._on_reply)

    def _on_reply(self, task: asyncio.Task[None]) -> None:
        self._pending.discard(task)
        if not task.cancelled():
            self._fault = self._fault or task.exception()

    async def _reply(self, event: dict[str, Any]) -> None:
        kind = event["resourceType"]
        response = None
        if kind == "Document" and event["frameId"] == self._frame:
            response, self._document = self._document, None
        elif kind == "Other" and event["request"]["url"].endswith("/favicon.ico"):
            response = Response("", 404, [], b"")  # Or the browser asks again on every page.
        elif self._answer and not self._document:  # Until then, requests are the last page's.
            response = await self._answer(request_of(event["request"]), kind)
        if response and kind == "Script":
            self._script_at = time.time()
        reply = {"requestId": event["requestId"]}
        with suppress(Error):  # The page may have dropped the request.
            if response is None:
                await self._session.send("Fetch.failRequest", reply | {"errorReason": "Aborted"})
            else:
                served = cacheable(response) if kind in _CACHED else response
                await self._session.send("Fetch.fulfillRequest", reply | fulfilment(served))


def request_of(given: dict[str, Any]) -> Request:
    parts = given.get("postDataEntries", [])
    body = b"".join(base64.b64decode(part.get("bytes", "")) for part in parts)
    return Request(given["url"], given["method"], body, list(given["headers"].items()))


def cacheable(response: Response) -> Response:
    """An address has one response for a whole crawl, so the browser need ask only once."""
    kept = [header for header in response.headers if header[0].lower() not in _CACHE_HEADERS]
    return replace(response, headers=[*kept, ("Cache-Control", "max-age=31536000")])


def fulfilment(response: Response) -> dict[str, Any]:
    return {
        "responseCode": response.status,
        "responsePhrase": "-",  # Chromium insists on one for a status that it does not know.
        "responseHeaders": [{"name": name, "value": value} for name, value in response.headers],
        "body": base64.b64encode(response.body).decode(),
    }
