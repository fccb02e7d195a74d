"""A browser with no network, whose every request is answered from the archive."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from playwright.async_api import Browser, Error

from actsmith.browser.chromium import INTERCEPTED, Chromium
from actsmith.browser.tab import cacheable, fulfilment, request_of
from actsmith.errors import ActsmithError
from actsmith.web.archive.exchange import Response
from actsmith.web.replay.answers import Answers

_FLAGS = (*INTERCEPTED, "--disable-smooth-scrolling")
_UNCAPTURED = Response("", 404, [("Content-Type", "text/plain")], b"Not in the archive.")


@asynccontextmanager
async def offline_browser(chromium: Chromium, answers: Answers) -> AsyncIterator[Browser]:
    async with chromium.open_async(_FLAGS) as browser:
        # Playwright's own routes see no hop of a redirect after the first, and turn caching off.
        session = await browser.new_browser_cdp_session()

        async def answer(event: dict[str, Any]) -> None:
            response = answers.response(request_of(event["request"])) or _UNCAPTURED
            reply = {"requestId": event["requestId"]} | fulfilment(cacheable(response))
            with suppress(Error):  # The page that asked may have gone.
                await session.send("Fetch.fulfillRequest", reply)

        session.on("Fetch.requestPaused", answer)
        await session.send("Fetch.enable")
        try:
            yield browser
        except Error as error:
            raise browser_failed(error.message) from error


def browser_failed(cause: str) -> ActsmithError:
    return ActsmithError(
        f"The browser failed ({cause.splitlines()[0]}), perhaps for lack of memory. "
        "Executed steps are kept: run again."
    )
