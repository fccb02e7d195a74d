"""Executing a path from end to end, as a new visitor who only uses the mouse."""

import asyncio

from playwright.async_api import Browser, Error

from actsmith.web.archive.archive import Archive
from actsmith.web.replay.route import Route, Visit, Visited
from actsmith.web.replay.tab import Tab
from actsmith.web.replay.visitor import SECONDS_A_VISIT, Album, Visitor, given_up


async def walk(
    browser: Browser, archive: Archive, route: Route, album: Album | None
) -> list[Visited]:
    """The results of the visits, up to the first that fails."""
    visitor = Visitor(await Tab.open(browser), archive, album)
    results: list[Visited] = []
    for visit in route:
        try:
            async with asyncio.timeout(SECONDS_A_VISIT):
                results.append(await _visit(visitor, visit))
        except (Error, TimeoutError) as error:
            results.append(given_up(visit, error))
        if results[-1].fault:
            break
    await visitor.tab.close()
    return results


async def _visit(visitor: Visitor, visit: Visit) -> Visited:
    if visit.first:
        await visitor.tab.load(visit.address)
    opening = await visitor.arrive(visit.page)
    if opening.fault:
        return opening
    done = await visitor.perform(visit, hold=False)
    return Visited(steps=[*opening.steps, *done.steps], fault=done.fault)
