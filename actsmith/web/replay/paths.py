"""Gold paths, for synchronous callers."""

from collections.abc import Sequence

from actsmith.browser.chromium import Chromium
from actsmith.browser.loop import run
from actsmith.records.base import Reject
from actsmith.records.tasks import Task
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.web.replay.goals import Goal, Replayed


def replay_paths(
    store: Store,
    graph: Manifest,
    chromium: Chromium,
    goals: Sequence[Goal],
    *,
    whole: bool = False,
    pictures: bool = False,
) -> dict[str, Replayed | Reject]:
    """Plan and execute a path for each goal, from the archive of one version of a site.

    `whole` replays every path from end to end, and uses no cache. `pictures` stores a screenshot
    for each step.
    """
    if not goals:
        return {}
    # Playwright and warcio load only when there is something to replay.
    from actsmith.web.archive.archive import Archive
    from actsmith.web.replay.answers import Answers
    from actsmith.web.replay.offline import offline_browser
    from actsmith.web.replay.replayer import Replayer

    async def replay() -> dict[str, Replayed | Reject]:
        answers = Answers(Archive(store, graph))
        async with offline_browser(chromium, answers) as browser:
            replayer = Replayer(store, graph, browser, answers, pictures)
            return await (replayer.whole(goals) if whole else replayer.stepwise(goals))

    return run(replay())


def verified(store: Store, verified_tasks: Manifest) -> list[Task]:
    return [task for task in store.rows(verified_tasks, "tasks", Task) if task.status == "verified"]


def gold_goal(task: Task) -> Goal:
    return Goal(task.id, task.evidence, path=task.path, exact=True)


def replay_tasks(
    store: Store, verified_tasks: Manifest, chromium: Chromium
) -> dict[str, Replayed | Reject]:
    """Replay the gold path of every verified task of one version, whole and uncached."""
    graph = store.input_of(verified_tasks, "site_graphs")
    goals = [gold_goal(task) for task in verified(store, verified_tasks)]
    return replay_paths(store, graph, chromium, goals, whole=True)
