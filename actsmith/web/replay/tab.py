"""One visitor's tab: its page script, its mouse and its screen."""

import asyncio
import base64
import json
from contextlib import suppress
from typing import Any

from playwright.async_api import Browser, CDPSession, Error, Frame, Page

from actsmith.browser.chromium import VISITOR
from actsmith.browser.scripts import WATCH
from actsmith.records.samples import Point
from actsmith.web.replay.script import Arrival, Move, Outcome, page_script
from actsmith.web.urls import resource_url

_MOST_FORWARDS = 10
_LEFT = ("navigated", "context was destroyed")


class Tab:
    def __init__(self, page: Page, session: CDPSession) -> None:
        self._page = page
        self._session = session
        self._opened: asyncio.Queue[Page] = asyncio.Queue()
        page.context.on("page", lambda opened: self._opened.put_nowait(opened))

    @classmethod
    async def open(cls, browser: Browser) -> "Tab":
        """A tab that has no cookie, storage or history."""
        context = await browser.new_context(**VISITOR)
        await context.add_init_script(f"{WATCH};\n{page_script()}")
        page = await context.new_page()
        return cls(page, await context.new_cdp_session(page))

    async def close(self) -> None:
        await self._page.context.close()

    async def call(self, name: str, *arguments: object) -> Any:
        """Playwright's `evaluate` would first install a large script of its own in each page."""
        code = f"__replay.{name}(...{json.dumps(arguments)})"
        reply = await self._session.send(
            "Runtime.evaluate", {"expression": code, "awaitPromise": True, "returnByValue": True}
        )
        if "exceptionDetails" in reply:
            raise Error(reply["result"].get("description", "the page's script failed"))
        return reply["result"].get("value")

    async def load(self, address: str) -> None:
        while not self._opened.empty():
            await self._opened.get_nowait().close()
        if "#" in address and resource_url(address) == resource_url(self._page.url):
            await self._page.goto("about:blank")  # Or the old document would stay.
        await self._page.goto(address, wait_until="commit", timeout=0)

    async def address(self) -> str:
        """Wait for the page to finish, and for any page that it sends the visitor on to."""
        return await self._insist("address")

    async def arrive(self) -> Arrival:
        arrival = Arrival.model_validate(await self._insist("arrive"))
        arrival.dialog = arrival.dialog or await self._framed_dialog()
        return arrival

    async def click(self, point: Point, button: str = "left") -> None:
        """The mouse then leaves the page, so that nothing stays hovered."""
        press = {"button": button, "clickCount": 1}
        await asyncio.gather(
            self._mouse("mouseMoved", point),
            self._mouse("mousePressed", point, **press),
            self._mouse("mouseReleased", point, **press),
            self._mouse("mouseMoved", (-1, -1)),
        )

    async def wheel(self, point: Point, by: Point) -> None:
        await self._mouse("mouseWheel", point, deltaX=by[0], deltaY=by[1])

    async def outcome(self) -> Outcome:
        return Outcome.model_validate(await self._insist("outcome"))

    async def switch_to_opened(self) -> None:
        """Go on in the tab that a click has opened."""
        old, self._page = self._page, await self._opened.get()
        await self._page.wait_for_url(lambda url: url != "about:blank", wait_until="commit")
        await old.close()
        await self._page.bring_to_front()
        self._session = await self._page.context.new_cdp_session(self._page)

    async def screenshot(self) -> bytes:
        reply = await self._session.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        return base64.b64decode(reply["data"])

    async def _insist(self, name: str) -> Any:
        """A call that is made again in the next document, if the page leaves before it answers."""
        for _ in range(_MOST_FORWARDS):
            try:
                return await self.call(name)
            except Error as error:
                if not any(sign in error.message for sign in _LEFT):
                    raise
        raise Error("the page keeps forwarding")

    async def _mouse(self, kind: str, point: Point, **more: object) -> None:
        event = {"type": kind, "x": point[0], "y": point[1], **more}
        await self._session.send("Input.dispatchMouseEvent", event)

    async def _framed_dialog(self) -> Move | None:
        """Consent services put their dialog in a frame that the page's script cannot look into."""
        for frame in self._page.main_frame.child_frames:
            with suppress(Error):  # Frames come and go.
                if frame.url and (found := await _button_in(frame)):
                    return found
        return None


async def _button_in(frame: Frame) -> Move | None:
    holder = await frame.frame_element()
    box = await holder.bounding_box()
    if not box or not await holder.evaluate("frame => __replay.floats(frame)"):
        return None
    found = await frame.evaluate("() => window.__replay?.buttonInFrame()")
    if not found:
        return None
    x, y = found["point"]
    return Move(**found | {"point": (round(box["x"] + x), round(box["y"] + y))})
