"""One timed run of a peer, for crawl_peers.py. It runs in the peers' own environment.

Reads a job as JSON from standard input, and writes {"pages", "seconds"} to the job's `result`.
"""

import asyncio
import json
import sys
from pathlib import Path
from time import perf_counter
from typing import Any

_LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


async def crawlee(job: dict[str, Any]) -> tuple[int, float]:
    """It finds the pages itself, and stores each one's accessibility snapshot."""
    from crawlee import ConcurrencySettings
    from crawlee.crawlers import PlaywrightCrawler

    started, pages, tabs = perf_counter(), 0, job["tabs"]
    launch = {
        "executable_path": job["browser"],
        "chromium_sandbox": False,
        "args": [_LOOPBACK_ONLY],
    }
    crawler = PlaywrightCrawler(
        max_requests_per_crawl=len(job["urls"]),
        concurrency_settings=ConcurrencySettings(
            min_concurrency=tabs, desired_concurrency=tabs, max_concurrency=tabs
        ),
        browser_launch_options=launch,
        fingerprint_generator=None,
        max_request_retries=0,
    )

    @crawler.router.default_handler
    async def handle(context: Any) -> None:
        nonlocal pages
        tree = await context.page.locator("body").aria_snapshot()
        await context.push_data({"url": context.request.url, "tree": tree})
        await context.enqueue_links()
        pages += 1

    await crawler.run(job["urls"][:1])
    return pages, perf_counter() - started


async def crawl4ai(job: dict[str, Any]) -> tuple[int, float]:
    """It is given the list of pages, has its delays removed, and stores each one's Markdown."""
    from crawl4ai import AsyncWebCrawler, BrowserConfig, CacheMode, CrawlerRunConfig
    from crawl4ai.async_dispatcher import SemaphoreDispatcher
    from crawl4ai.browser_manager import BrowserManager

    # It has no setting for the browser's path.
    usual = BrowserManager._build_browser_args
    BrowserManager._build_browser_args = lambda self: (
        usual(self) | {"executable_path": job["browser"]}
    )
    started, pages = perf_counter(), 0
    run = CrawlerRunConfig(cache_mode=CacheMode.BYPASS, delay_before_return_html=0, verbose=False)
    dispatcher = SemaphoreDispatcher(semaphore_count=job["tabs"], max_session_permit=job["tabs"])
    browser = BrowserConfig(verbose=False, extra_args=[_LOOPBACK_ONLY])
    async with AsyncWebCrawler(config=browser) as crawler:
        for result in await crawler.arun_many(job["urls"], run, dispatcher=dispatcher):
            if result.success:
                pages += 1
                Path(f"{pages}.md").write_text(str(result.markdown))
    return pages, perf_counter() - started


if __name__ == "__main__":
    given = json.load(sys.stdin)
    count, seconds = asyncio.run({"crawlee": crawlee, "crawl4ai": crawl4ai}[given["peer"]](given))
    Path(given["result"]).write_text(json.dumps({"pages": count, "seconds": seconds}))
