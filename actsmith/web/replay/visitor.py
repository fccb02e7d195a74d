"""Carrying out a visit in a tab."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from playwright.async_api import Error

from actsmith.web.archive.archive import Archive
from actsmith.web.replay.goals import BROKEN_PATH, QUOTE_HIDDEN, QUOTE_MISSING, Step
from actsmith.web.replay.route import Fault, Visit, Visited
from actsmith.web.replay.script import Move
from actsmith.web.replay.tab import Tab

_SECONDS_A_VISIT = 45
_MOST_DIALOGS = 3
_QUOTE_FAULTS = {"hidden": QUOTE_HIDDEN, "missing": QUOTE_MISSING}

Album = Callable[[bytes], str]
"""Stores a screenshot and returns its name."""


class Visitor:
    def __init__(self, tab: Tab, archive: Archive, album: Album | None) -> None:
        self.tab = tab
        self.intact = False
        """The page is still as it loaded, apart from where it is scrolled to."""
        self._archive = archive
        self._album = album
        self._images: dict[object, str] = {}

    async def arrive(self, page: str) -> Visited:
        """Confirm that the tab has come to `page`, and close the dialogs that cover it."""
        self.intact = False
        steps: list[Step] = []
        arrival = await self.tab.arrive()
        while arrival.dialog and len(steps) < _MOST_DIALOGS:
            self._images.clear()
            steps.append(await self._step(page, arrival.dialog, None))
            await self.tab.click(arrival.dialog.point)
            arrival = await self.tab.arrive()
        self._images.clear()
        if arrival.status >= 400 or self._archive.page_of(arrival.address) != page:
            detail = f"Expected {page}, and came to {arrival.address} (status {arrival.status})"
            return Visited(fault=Fault(reason=BROKEN_PATH, detail=detail, arriving=True))
        self.intact = True
        return Visited(steps=steps)

    async def perform(self, visit: Visit, *, hold: bool, miss: bool = False) -> Visited:
        """Read the quotes and click the link; or, with `miss`, click just beside it.

        With `hold`, the browser is stopped as it sets out for the next page.
        """
        href = visit.link and visit.link.href
        labelled = hold and self._album is not None
        plan = {"quotes": visit.quotes, "href": href, "hold": hold, "labelled": labelled}
        steps: list[Step] = []
        asked = await self.tab.call("begin", plan)
        while asked is not None:
            move = Move.model_validate(asked)
            if move.fault:
                reason = _QUOTE_FAULTS.get(move.fault, BROKEN_PATH)
                what = move.text or f"no link to {href} can be clicked"
                return Visited(fault=Fault(reason=reason, detail=f"On {visit.page}: {what}"))
            scrolls = [(step.point, step.scroll) for step in steps if step.action == "scroll"]
            steps.append(await self._step(visit.page, move, (visit.address, *scrolls)))
            if move.action in ("click", "middle_click"):
                point = move.label.miss if miss and move.label else move.point
                return await self._follow(visit, [*steps[:-1], replace(steps[-1], point=point)])
            if move.action == "scroll" and not move.repeated:
                await self.tab.wheel(move.point, move.scroll)
            asked = await self.tab.call("next")
        return Visited(steps=steps)

    async def _follow(self, visit: Visit, steps: list[Step]) -> Visited:
        assert visit.link is not None
        *before, click = steps
        await self.tab.click(click.point, "left" if click.action == "click" else "middle")
        outcome = await self.tab.outcome()
        self.intact = outcome.held is not None and not outcome.changed
        if outcome.opens:
            await self.tab.switch_to_opened()
        address = outcome.held or await self.tab.address()
        if self._archive.page_of(address) != visit.link.target:
            detail = f"On {visit.page}: a click on the link to {visit.link.href} led to {address}"
            return Visited(fault=Fault(reason=BROKEN_PATH, detail=detail))
        return Visited(steps=[*before, replace(click, target=visit.link.target)])

    async def _step(self, page: str, move: Move, view: object) -> Step:
        if self._album and view not in self._images:
            self._images[view] = self._album(await self.tab.screenshot())
        image = self._images.get(view, "")
        return Step(move.action, page, move.point, move.text, move.scroll, "", image, move.label)


async def patiently(
    visit: Visit, work: Awaitable[Visited], has_arrived: Callable[[], bool]
) -> Visited:
    """A page that hangs or crashes costs only the paths that need it."""
    try:
        return await asyncio.wait_for(work, _SECONDS_A_VISIT)
    except (Error, TimeoutError) as error:
        cause = str(error).partition("\n")[0] or f"it took more than {_SECONDS_A_VISIT} seconds"
        detail = f"Gave up on {visit.page}: {cause}"
        fault = Fault(reason=BROKEN_PATH, detail=detail, arriving=not has_arrived(), lasting=False)
        return Visited(fault=fault)
