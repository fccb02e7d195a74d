"""A few reused tabs in a browser that starts only when one is needed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING, Any

from actsmith.browser.chromium import INTERCEPTED, VISITOR, Chromium
from actsmith.errors import ActsmithError

if TYPE_CHECKING:
    from playwright.async_api import BrowserContext

    from actsmith.browser.tab import Tab

_READS_PER_TAB = 250  # A renderer grows with each page, and only closing it frees everything.


class Tabs:
    def __init__(self, chromium: Chromium, count: int, **context_options: Any) -> None:
        self._chromium, self._options = chromium, context_options
        self._slots = asyncio.Semaphore(count)
        self._starting = asyncio.Lock()
        self._idle: list[Tab] = []
        self._context: BrowserContext | None = None
        self._stack = AsyncExitStack()

    @asynccontextmanager
    async def borrow(self, *, fresh: bool = False) -> AsyncIterator["Tab"]:
        async with self._slots:
            if fresh and self._idle:
                await self._idle.pop().close()
            tab = self._idle.pop() if self._idle and not fresh else await self._new_tab()
            try:
                yield tab
            except Exception:
                await tab.close()
                self._check_alive()
                raise
            if tab.reads < _READS_PER_TAB:
                self._idle.append(tab)
            else:
                await tab.close()

    async def aclose(self) -> None:
        await self._stack.aclose()

    async def _new_tab(self) -> "Tab":
        from playwright.async_api import Error

        from actsmith.browser.tab import Tab

        try:
            async with self._starting:
                if self._context is None:
                    opening = self._chromium.open_async(INTERCEPTED)
                    browser = await self._stack.enter_async_context(opening)
                    self._context = await browser.new_context(**VISITOR, **self._options)
            return await Tab.open(self._context)
        except Error:
            self._check_alive()
            raise

    def _check_alive(self) -> None:
        browser = self._context.browser if self._context else None
        if browser and not browser.is_connected():
            raise ActsmithError(
                "The browser died, perhaps for lack of memory. Captured pages are kept: run "
                "again, with fewer tabs if it recurs."
            )
