"""Finding and launching the browser."""

import os
import shutil
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from actsmith.errors import ActsmithError

if TYPE_CHECKING:
    from playwright import async_api, sync_api

# The headless shell has no window to keep up, and loads a page for two thirds of the work.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_REMEDY = "Run `make setup` or `playwright install chromium`, or set ACTSMITH_CHROMIUM to one."
_QUIET = ("--disable-background-networking", "--disable-domain-reliability", "--no-pings")

SEALED = (
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
)
"""Flags that leave the browser no network, not even to a numeric address or by WebSocket.
It then gets only the responses that its driver intercepts and supplies."""

_UNWANTED_FEATURES = (
    # Our list replaces Playwright's, and interception needs these of it.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("OptimizationHints", "MediaRouter", "PaintHolding", "ThirdPartyStoragePartitioning"),
    # These build a new frame for each page, or a toolbar that nobody sees.
    *("RenderDocument", "SpareRendererForSitePerProcess", "PreloadTopChromeWebUI"),
    *("InitialWebUI", "WebUIReloadButton", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # One stuck page must not stop the other tabs.
    "ProcessPerSiteUpToMainFrameThreshold",
)
INTERCEPTED = (
    *SEALED,
    "--disable-site-isolation-trials",  # Interception does not reach a frame in another process.
    "--disable-gpu",
    f"--disable-features={','.join(_UNWANTED_FEATURES)}",
)
"""Flags for a sealed browser that loads many pages through DevTools interception."""

VISITOR: dict[str, Any] = {
    "viewport": {"width": 1280, "height": 800},
    "locale": "en-US",
    "timezone_id": "UTC",
    "service_workers": "block",
    "accept_downloads": False,
}
"""Options for `new_context`, so that a page looks the same in its capture and in its replay."""


@dataclass(frozen=True)
class Chromium:
    executable: str | None = None
    """Unset: ACTSMITH_CHROMIUM, then the PATH, then Playwright's own."""

    @contextmanager
    def open(self, flags: Sequence[str] = ()) -> Iterator["sync_api.Browser"]:
        from playwright.sync_api import sync_playwright

        with sync_playwright() as playwright, self.launch(playwright, flags) as browser:
            yield browser

    @asynccontextmanager
    async def open_async(self, flags: Sequence[str] = ()) -> AsyncIterator["async_api.Browser"]:
        from playwright.async_api import async_playwright

        async with (
            async_playwright() as playwright,
            await self.launch_async(playwright, flags) as browser,
        ):
            yield browser

    def launch(
        self, playwright: "sync_api.Playwright", flags: Sequence[str] = ()
    ) -> "sync_api.Browser":
        from playwright.sync_api import Error

        options = self._options(playwright.chromium.executable_path, flags)
        while True:
            try:
                return playwright.chromium.launch(**options)
            except Error as error:
                options = _without_sandbox(options, error)

    async def launch_async(
        self, playwright: "async_api.Playwright", flags: Sequence[str] = ()
    ) -> "async_api.Browser":
        from playwright.async_api import Error

        options = self._options(playwright.chromium.executable_path, flags)
        while True:
            try:
                return await playwright.chromium.launch(**options)
            except Error as error:
                options = _without_sandbox(options, error)

    def find(self, playwrights_own: str = "") -> str:
        chosen = self.executable or os.environ.get("ACTSMITH_CHROMIUM")
        for name in [chosen] if chosen else [*_NAMES, playwrights_own]:
            path = shutil.which(name)
            if path:
                return path
        cause = f"There is no browser at {chosen}." if chosen else "Chromium was not found."
        raise ActsmithError(f"{cause} {_REMEDY}")

    def _options(self, playwrights_own: str, flags: Sequence[str]) -> dict[str, Any]:
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        return {
            "executable_path": self.find(playwrights_own),
            "args": [*_QUIET, *flags],
            "chromium_sandbox": not is_root,  # Chromium refuses to sandbox itself for root.
        }


def _without_sandbox(options: dict[str, Any], error: Exception) -> dict[str, Any]:
    """Most containers forbid the sandbox's namespaces. No other failure earns a second try."""
    if options["chromium_sandbox"] and "sandbox" in str(error).lower():
        return options | {"chromium_sandbox": False}
    cause = str(error).partition("\n")[0]
    raise ActsmithError(f"{options['executable_path']} did not start ({cause}). {_REMEDY}")
