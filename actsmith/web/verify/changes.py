"""What differs between two versions of a site's tasks."""

from collections.abc import Callable, Iterator, Sequence

from actsmith.records.tasks import Change, ChangeKind, Task

_PARTS: dict[ChangeKind, Callable[[Task], str]] = {
    "new question": lambda task: task.question,
    "new answer": lambda task: task.answer,
    "new evidence": lambda task: "\n".join(f"{e.url} {e.quote}" for e in task.evidence),
    "new path": lambda task: "\n".join(task.path),
}


def changes(earlier: Sequence[Task], tasks: Sequence[Task]) -> Iterator[Change]:
    before = {task.id: task for task in earlier if task.status == "verified"}
    for task in tasks:
        old = before.pop(task.id, None)
        if old is None:
            if task.status == "verified":
                yield Change(id=task.id, change="added", after=task.question)
        elif task.status == "stale":
            yield Change(id=task.id, change="stale", after=task.stale_reason or "")
        else:
            for change, part in _PARTS.items():
                if part(old) != part(task):
                    yield Change(id=task.id, change=change, before=part(old), after=part(task))
    for task in before.values():
        yield Change(id=task.id, change="dropped", before=task.question)
