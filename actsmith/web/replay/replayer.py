"""Executing routes in a few tabs at once, and finding another way when a link fails."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from playwright.async_api import Browser

from actsmith.fingerprint import fingerprint
from actsmith.progress import progress
from actsmith.records.base import Reject
from actsmith.records.pages import Link, Page
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.web.replay.answers import Answers
from actsmith.web.replay.goals import BROKEN_PATH, Goal, Replayed
from actsmith.web.replay.memory import Memory
from actsmith.web.replay.offline import browser_failed
from actsmith.web.replay.plan import Planner
from actsmith.web.replay.route import Route, Visit, Visited, route_of
from actsmith.web.replay.stepwise import Stepper
from actsmith.web.replay.whole import walk
from actsmith.workers import usable_cores

Results = dict[str, Replayed | Reject]
Execute = Callable[[list[Route]], Awaitable[list[list[Visited]]]]

_MOST_TRIES = 6
_ONE_WHOLE_IN = 50
_FEWEST_WHOLE = 2

_log = logging.getLogger(__name__)


class Replayer:
    def __init__(
        self, store: Store, graph: Manifest, browser: Browser, answers: Answers, pictures: bool
    ) -> None:
        hashes = {page.url: page.content_hash for page in store.rows(graph, "pages", Page)}
        self._new_planner = lambda: Planner(next(iter(hashes)), store.rows(graph, "links", Link))
        self._planner = self._new_planner()
        self._memory = Memory(store, answers, hashes, "pictures" if pictures else "plain")
        self._album = partial(store.put, suffix=".png") if pictures else None
        self._browser = browser
        self._archive = answers.archive
        self._tabs = min(2 * usable_cores(), 8)  # A tab spends half of its time awaiting frames.

    async def stepwise(self, goals: Sequence[Goal]) -> Results:
        """Paths put together from visits, if a sample of them does the same when replayed whole.

        If not, the site remembers what a visitor did earlier, and every path is replayed whole.
        """
        results = await self._solve(goals, self._by_visit)
        passed = [goal for goal in goals if isinstance(results[goal.id], Replayed)]
        passed.sort(key=lambda goal: fingerprint(goal.id))
        sample = passed[: max(_FEWEST_WHOLE, len(passed) // _ONE_WHOLE_IN)]
        again = await self._solve(sample, partial(self._by_path, pictures=False))
        if all(_clicks(result) == _clicks(results[name]) for name, result in again.items()):
            return results
        _log.warning(
            "This site's pages depend on how they are reached, so each path is replayed whole. "
            "That is slower, and gives steps but no click samples."
        )
        self._planner = self._new_planner()  # Each task must meet a broken link for itself.
        return results | await self.whole(passed)

    async def whole(self, goals: Sequence[Goal]) -> Results:
        return await self._solve(goals, self._by_path)

    async def _solve(self, goals: Sequence[Goal], execute: Execute) -> Results:
        results: Results = {}
        waiting = list(goals)
        for _ in range(_MOST_TRIES):
            routes: list[tuple[Goal, Route]] = []
            for goal in waiting:
                route = route_of(self._planner, goal)
                if isinstance(route, Reject):
                    results.setdefault(goal.id, route)  # A link that failed says more.
                else:
                    routes.append((goal, route))
            if not routes:
                break
            executed = await execute([route for _, route in routes])
            if not self._browser.is_connected():
                raise browser_failed("it has gone")
            waiting = []
            for (goal, route), visited in zip(routes, executed, strict=True):
                results[goal.id], culprit = _verdict(goal, route, visited)
                if culprit:
                    self._planner.avoid(culprit)
                    waiting.append(goal)
        return {goal.id: results[goal.id] for goal in goals}

    async def _by_visit(self, routes: list[Route]) -> list[list[Visited]]:
        pages: dict[tuple[bool, str], list[Visit]] = defaultdict(list)
        for visit in dict.fromkeys(visit for route in routes for visit in route):
            pages[visit.first, visit.page].append(visit)
        done = {v: r for visits in pages.values() for v, r in self._memory.recall(visits).items()}
        left = [new for visits in pages.values() if (new := [v for v in visits if v not in done])]
        queue = iter(sorted(left, key=lambda visits: (not visits[0].first, -len(visits))))

        async def work() -> None:
            stepper = Stepper(self._browser, self._archive, self._planner.start, self._album)
            for visits in queue:
                results, resources = await stepper.execute(visits)
                self._memory.keep(results, resources)
                done.update(results)
                bar.update()
            await stepper.close()

        with progress("Replaying steps", len(left), "pages") as bar:
            await asyncio.gather(*(work() for _ in range(self._tabs)))
        return [[done[visit] for visit in route] for route in routes]

    async def _by_path(self, routes: list[Route], pictures: bool = True) -> list[list[Visited]]:
        tabs = asyncio.Semaphore(self._tabs)

        async def work(route: Route) -> list[Visited]:
            async with tabs:
                album = self._album if pictures else None
                visited = await walk(self._browser, self._archive, route, album)
            bar.update()
            return visited

        with progress("Replaying whole paths", len(routes), "paths") as bar:
            return await asyncio.gather(*map(work, routes))


def _verdict(
    goal: Goal, route: Route, visited: list[Visited]
) -> tuple[Replayed | Reject, Link | None]:
    """The result, and the link to do without if another way is worth trying."""
    for place, result in enumerate(visited):
        if fault := result.fault:
            led_here = route[place - 1].link if place else None
            culprit = led_here if fault.arriving else route[place].link
            reject = Reject(item=goal.id, reason=fault.reason, detail=fault.detail)
            return reject, culprit if fault.reason == BROKEN_PATH else None
    steps = [step for result in visited for step in result.steps]
    return Replayed([visit.page for visit in route], steps), None


def _clicks(result: Replayed | Reject) -> list[tuple[str, str]] | None:
    if isinstance(result, Reject):
        return None
    return [(step.action, step.url) for step in result.steps if step.action != "scroll"]
