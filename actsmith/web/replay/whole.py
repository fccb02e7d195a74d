"""Executing a path from end to end, as a new visitor who only uses the mouse."""

from playwright.async_api import Browser

from actsmith.web.archive.archive import Archive
from actsmith.web.replay.route import Route, Visit, Visited
from actsmith.web.replay.tab import Tab
from actsmith.web.replay.visitor import Album, Visitor, patiently


async def walk(
    browser: Browser, archive: Archive, route: Route, album: Album | None
) -> list[Visited]:
    """The results of the visits, up to the first that fails."""
    visitor = Visitor(await Tab.open(browser), archive, album)
    results: list[Visited] = []
    for visit in route:
        results.append(await patiently(visit, _visit(visitor, visit), lambda: visitor.intact))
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
