"""Replay tasks, along their earlier paths where those are still as short as any."""

from collections.abc import Sequence
from itertools import pairwise

from actsmith.browser.chromium import Chromium
from actsmith.records.base import Reject
from actsmith.records.pages import Link, Page
from actsmith.records.tasks import Task
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.web.replay.goals import Goal, Replayed
from actsmith.web.replay.paths import replay_paths
from actsmith.web.replay.plan import Planner


class GoldPaths:
    """A new page can tip the choice between equal paths, and that must not change a task."""

    def __init__(self, store: Store, graph: Manifest, chromium: Chromium) -> None:
        self._store, self._graph, self._chromium = store, graph, chromium
        start = next(store.rows(graph, "pages", Page)).url
        self._planner = Planner(start, store.rows(graph, "links", Link))

    def replay(self, tasks: Sequence[Task]) -> dict[str, Replayed | Reject]:
        goals = [Goal(t.id, t.evidence, ordered=True, path=self._kept_path(t)) for t in tasks]
        results = self._run(goals)
        replanned = [
            Goal(goal.id, goal.evidence, ordered=True)
            for goal in goals
            if goal.path and isinstance(results[goal.id], Reject)
        ]
        return results | self._run(replanned)

    def _run(self, goals: list[Goal]) -> dict[str, Replayed | Reject]:
        return replay_paths(self._store, self._graph, self._chromium, goals) if goals else {}

    def _kept_path(self, task: Task) -> list[str] | None:
        stops = [evidence.url for evidence in task.evidence]
        shortest = self._planner.plan(stops, ordered=True) if task.path else None
        if shortest is None or (len(shortest), shortest[0]) != (len(task.path), task.path[0]):
            return None
        linked = all(self._planner.hrefs(*step) for step in pairwise(task.path))
        return task.path if linked and set(stops) <= set(task.path) else None
