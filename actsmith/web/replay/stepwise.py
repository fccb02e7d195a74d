"""Executing each distinct visit once, with one load of a page for all of the visits to it."""

from dataclasses import replace

from playwright.async_api import Browser

from actsmith.web.archive.archive import Archive
from actsmith.web.replay.route import Visit, Visited
from actsmith.web.replay.tab import Tab
from actsmith.web.replay.visitor import Album, Visitor, patiently
from actsmith.web.urls import page_url

_PAGES_A_TAB = 200  # A renderer's memory only grows.


class Stepper:
    """A click is held back as it sets out, and the next visit loads the address that it asked for.

    So each link costs a click and not two page loads, and both halves are still executed.
    """

    def __init__(self, browser: Browser, archive: Archive, start: str, album: Album | None) -> None:
        self._browser, self._archive, self._start, self._album = browser, archive, start, album
        self._visitor: Visitor | None = None
        self._pages = 0
        self._address = ""
        self._opening = Visited()

    async def execute(self, visits: list[Visit]) -> tuple[dict[Visit, Visited], set[str]]:
        """The results of visits that share their `page` and `first`, and what the page loaded."""
        self._pages += 1
        dismissed = bool(self._opening.steps)  # That tab may remember an answer to this dialog.
        if visits[0].first or dismissed or self._pages % _PAGES_A_TAB == 0:
            await self.close()
        self._address, self._opening = "", Visited()
        results: dict[Visit, Visited] = {}
        resources: set[str] = set()
        for visit in sorted(visits, key=lambda visit: visit.address):
            work = self._visit(visit, resources)
            result = results[visit] = await patiently(visit, work, lambda: bool(self._address))
            if result.fault and not result.fault.lasting:
                await self.close()
                if result.fault.arriving:  # The other visits would wait just as long.
                    return dict.fromkeys(visits, result) | results, resources
        return results, resources

    async def close(self) -> None:
        if self._visitor:
            await self._visitor.tab.close()
        self._visitor, self._address = None, ""

    async def _visit(self, visit: Visit, resources: set[str]) -> Visited:
        visitor = await self._prepare(visit, resources)
        if self._opening.fault:
            return self._opening
        done = await visitor.perform(visit, hold=True)
        steps = [*self._opening.steps, *done.steps]
        if done.steps and done.steps[-1].label:
            visitor = await self._prepare(visit, resources)
            if not (await visitor.perform(visit, hold=True, miss=True)).fault:
                steps[-1] = replace(steps[-1], label=None)
        return Visited(steps=steps, fault=done.fault)

    async def _prepare(self, visit: Visit, resources: set[str]) -> Visitor:
        """A visitor who has just come to the visit's address."""
        visitor = self._visitor or await self._enter(visit)
        is_section = "#" in visit.address and page_url(visit.address) == page_url(self._address)
        is_here = visit.address == self._address or (is_section and not self._opening.steps)
        if visitor.intact and is_here:
            await visitor.tab.call("restart", visit.address)
        else:
            self._address = ""
            await visitor.tab.load(visit.address)
            opening = await visitor.arrive(visit.page)
            # A dialog that was answered on the first load stays part of every visit.
            if opening.fault or opening.steps or self._opening.fault:
                self._opening = opening
            resources.update([visit.address, visit.page], await visitor.tab.call("resources"))
        self._address = visit.address
        return visitor

    async def _enter(self, visit: Visit) -> Visitor:
        """Anyone on a later page has been through the start page, and answered its dialog."""
        self._visitor = Visitor(await Tab.open(self._browser), self._archive, self._album)
        if not visit.first:
            await self._visitor.tab.load(self._start)
            await self._visitor.arrive(self._start)
        return self._visitor
