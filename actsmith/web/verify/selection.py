"""Choose the tasks of a version: the earlier ones that still hold, then new ones."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from actsmith.records.base import Reject
from actsmith.records.tasks import Task
from actsmith.web.compose.site import Site
from actsmith.web.replay.goals import Goal, Replayed
from actsmith.web.verify.gates import Gates
from actsmith.web.verify.reasons import Failed
from actsmith.web.verify.solve import Solution
from actsmith.web.verify.variety import Variety

Replay = Callable[[Sequence[Goal]], dict[str, Replayed | Reject]]


@dataclass(frozen=True)
class _Checked:
    task: Task
    solution: Solution


class Selection:
    """Tasks are checked only until there are enough."""

    def __init__(self, site: Site, replay: Replay, count: int, earlier: Sequence[Task]) -> None:
        self._gates, self._replay, self._count = Gates(site), replay, count
        self._kept: dict[str, _Checked] = {}
        self._earlier = {task.id: task for task in earlier}
        self.rejects: list[Reject] = []
        self.stale = {task.id: task for task in earlier if task.status == "stale"}

    @property
    def verified(self) -> list[Task]:
        return [checked.task for checked in self._kept.values()]

    def fill(self, candidates: Sequence[Task]) -> None:
        queue = deque(task for task in self._earlier.values() if task.status == "verified")
        # A task that comes back, perhaps reworded, is still the task that it was.
        returning = [task for task in candidates if task.id in self._earlier]
        queue += (replace(task, split=self._earlier[task.id].split) for task in returning)
        queue += (task for task in candidates if task.id not in self._earlier)
        spare = 0
        while queue and len(self._kept) < self._count:
            self._replay_batch(self._next_batch(queue, self._count - len(self._kept) + spare))
            # Each batch starts a browser, so a site whose paths often fail gets larger ones.
            spare = 2 * spare + 4

    def _next_batch(self, queue: deque[Task], size: int) -> list[_Checked]:
        variety = Variety()
        for checked in self._kept.values():
            variety.add(checked.task, checked.solution)
        batch: dict[str, _Checked] = {}
        while queue and len(batch) < size:
            task = queue.popleft()
            if task.id in self._kept or task.id in batch:
                continue
            try:
                current = self._gates.revise(task) if task.status == "verified" else task
                solution = self._gates.check(current)
                variety.check(current, solution)
            except Failed as failure:
                self._fail(task, failure.reason, failure.detail)
                continue
            variety.add(current, solution)
            batch[task.id] = _Checked(current, solution)
        return list(batch.values())

    def _replay_batch(self, batch: list[_Checked]) -> None:
        goals = [Goal(c.task.id, c.task.evidence, ordered=True, path=c.task.path) for c in batch]
        results = self._replay(goals) if goals else {}
        for checked in batch:
            task, result = checked.task, results[checked.task.id]
            if isinstance(result, Reject):
                self._fail(task, result.reason, result.detail)
            elif len(self._kept) < self._count:
                verified = replace(task, path=result.path, status="verified")
                self._kept[task.id] = _Checked(verified, checked.solution)
                self.stale.pop(task.id, None)

    def _fail(self, task: Task, reason: str, detail: str) -> None:
        if task.status == "verified":
            self.stale[task.id] = replace(
                self._earlier[task.id], status="stale", stale_reason=reason
            )
        else:
            self.rejects.append(
                Reject(item=task.id, reason=reason, detail=f"{task.question} → {detail}")
            )
