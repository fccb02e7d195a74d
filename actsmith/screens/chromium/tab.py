"""The one browser of a process, and the one tab that all of its scenes reuse."""

import asyncio
import atexit
import base64
import threading
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack
from functools import cache
from typing import Any, TypeVar

import cv2
import numpy as np
from playwright.async_api import Browser, CDPSession, Error, Page, Route

from actsmith.browser.chromium import SEALED, VISITOR, Chromium
from actsmith.screens.scene import Pixels, Unusable

Result = TypeVar("Result")
# Without these, a picture's pixels depend on what the tab drew before, and on timing.
_REPEATABLE = (
    "--disable-gpu",
    "--disable-partial-raster",
    "--disable-checker-imaging",
    "--disable-smooth-scrolling",
    "--disable-lcd-text",
    # A font's hinting otherwise follows the scale at which the renderer first met it.
    "--disable-font-subpixel-positioning",
)
# A renderer grows with every document, so it is replaced after this many.
_DOCUMENTS_PER_PAGE = 150
_PATIENCE_SECONDS = 60


class Tab:
    """A page with no network.

    Playwright runs on a thread of its own, because its blocking interface would keep the
    caller's thread from running any other event loop for as long as the browser lives.
    """

    page: Page
    _session: CDPSession
    _frame_id: str

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._resources = AsyncExitStack()
        self._browser: Browser | None = None
        self._documents_left = 0
        self._is_blank = True

    def run(self, work: Coroutine[Any, Any, Result]) -> Result:
        """Awaits a call on `page`. A page that hangs or crashes costs its scene, and no more."""
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result(_PATIENCE_SECONDS)
        except (Error, TimeoutError) as error:
            future.cancel()
            self._documents_left = 0
            cause = str(error).partition("\n")[0] or "it did not answer"
            raise Unusable(f"the page failed: {cause}") from error

    def send(self, method: str, **parameters: Any) -> Any:
        """One DevTools command."""
        return self.run(self._session.send(method, parameters))

    def evaluate(self, expression: str) -> Any:
        """The value of an expression, which must be JSON-like or a promise of that."""
        reply = self.send(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in reply:
            cause = reply["result"].get("description", "").partition("\n")[0]
            raise Unusable(f"a script failed: {cause}")
        return reply["result"].get("value")

    def begin(self, width: int, height: int, scale: float) -> None:
        """Readies the tab for a new document, in a viewport of this many CSS pixels."""
        if self._documents_left <= 0:
            asyncio.run_coroutine_threadsafe(self._renew(), self._loop).result()
        self._documents_left -= 1
        self.send(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=scale,
            mobile=False,
        )

    def show(self, html: str) -> None:
        """Replaces the document, which is several times quicker than a navigation."""
        if not self._is_blank:
            self.run(self.page.goto("about:blank"))
            self._is_blank = True
        self.send("Page.setDocumentContent", frameId=self._frame_id, html=html)

    def visit(self, url: str, respond: Callable[[Route], Awaitable[None]]) -> None:
        """Loads an address. `respond` must fulfil or abort every request, until the next visit."""
        self._is_blank = False
        self.run(self.page.unroute_all(behavior="ignoreErrors"))
        self.run(self.page.route("**/*", respond))
        self.run(self.page.goto(url))

    def screenshot(self) -> Pixels:
        reply = self.send("Page.captureScreenshot", format="png", optimizeForSpeed=True)
        encoded = np.frombuffer(base64.b64decode(reply["data"]), np.uint8)
        return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR), np.uint8)

    def close(self) -> None:
        """Ends the browser. The next document starts another."""
        self._browser, self._documents_left = None, 0
        self.run(self._resources.aclose())

    async def _renew(self) -> None:
        if self._browser is None or not self._browser.is_connected():
            await self._resources.aclose()
            opening = Chromium().open_async((*SEALED, *_REPEATABLE))
            self._browser = await self._resources.enter_async_context(opening)
        for context in self._browser.contexts:
            await context.close()
        options = {name: value for name, value in VISITOR.items() if name != "viewport"}
        self.page = await self._browser.new_page(no_viewport=True, **options)
        self._session = await self.page.context.new_cdp_session(self.page)
        self._frame_id = (await self._session.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
        self._documents_left, self._is_blank = _DOCUMENTS_PER_PAGE, True


@cache
def shared_tab() -> Tab:
    """The process's tab. Its browser starts with the first document and ends with the process."""
    tab = Tab()
    atexit.register(tab.close)
    return tab
