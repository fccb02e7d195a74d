"""Running async browser work from plain code."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

Result = TypeVar("Result")


def run(work: Coroutine[Any, Any, Result]) -> Result:
    """Like `asyncio.run`, even in a thread with a loop: a notebook's, or sync Playwright's."""
    loop = asyncio.new_event_loop()
    task = loop.create_task(work)

    def run_to_end() -> Result:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            return runner.get_loop().run_until_complete(task)

    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(run_to_end)
        try:
            return result.result()
        except BaseException:
            if not result.done():  # An interrupt: let the work close its browser.
                loop.call_soon_threadsafe(task.cancel)
            raise
