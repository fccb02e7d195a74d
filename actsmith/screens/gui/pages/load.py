"""Shows an archived page in the sealed browser, and holds it still."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from playwright.async_api import Error, Route

from actsmith.browser.scripts import PARTS, WATCH, script
from actsmith.screens.chromium.tab import Tab
from actsmith.web.archive.archive import MOST_REDIRECTS
from actsmith.web.archive.exchange import Request, Response
from actsmith.web.replay.answers import Answers
from actsmith.web.urls import origin, redirected

SCRIPTS = Path(__file__).with_name("scripts")


@dataclass
class Server:
    """Answers from the archive alone."""

    answers: Answers
    missing_styles: set[str] = field(default_factory=set)

    async def respond(self, route: Route) -> None:
        asked = route.request
        response = self._follow(Request(asked.url, asked.method, asked.post_data_buffer or b""))
        if asked.resource_type == "stylesheet" and not (response and response.status == 200):
            self.missing_styles.add(asked.url)
        with suppress(Error):  # The page may have dropped the request.
            if response is None:
                await route.abort()
            else:
                headers = dict(response.headers)
                await route.fulfill(status=response.status, headers=headers, body=response.body)

    def _follow(self, request: Request) -> Response | None:
        """Playwright would not ask us for the second hop of a redirect."""
        for _ in range(MOST_REDIRECTS + 1):
            response = self.answers.response(request)
            if response is None or not response.location:
                return response
            request = Request(redirected(request.url, response.location))
        return None


def load(tab: Tab, server: Server, url: str, depth: float) -> None:
    """`depth` is how far down to scroll, from 0 to 1. Each load is a first visit."""
    tab.show("")
    tab.send("Storage.clearDataForOrigin", origin=origin(url), storageTypes="all")
    tab.send("Page.enable")
    source = f"{_own('inert.js')}();{WATCH};{script('stay.js')}"
    added = tab.send("Page.addScriptToEvaluateOnNewDocument", source=source)
    tab.visit(url, server.respond)
    tab.send("Page.removeScriptToEvaluateOnNewDocument", **added)
    tools = f"{{parts: {PARTS}, sight: {_own('sight.js')}, owners: {_own('owners.js')}}}"
    tab.evaluate(f"Object.assign(__page, {tools}), {_own('settle.js')}({json.dumps(depth)})")


@cache
def _own(name: str) -> str:
    return script(str(SCRIPTS / name))
