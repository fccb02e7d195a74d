"""The `verified_tasks` stage."""

import logging
from collections import Counter
from functools import partial

from actsmith.browser.chromium import Chromium
from actsmith.records.tasks import Change, Task
from actsmith.store.manifest import Manifest, Output, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from actsmith.web.retrieve.chart import bar_chart
from actsmith.web.spec import SiteSpec
from actsmith.web.verify.changes import changes

STAGE = Stage(
    "verified_tasks",
    (
        "actsmith/browser",
        "actsmith/records/tasks.py",
        "actsmith/web/compose",
        "actsmith/web/content.py",
        "actsmith/web/replay",
        "actsmith/web/verify",
    ),
)

_log = logging.getLogger(__name__)


def verify_tasks(store: Store, spec: SiteSpec, chromium: Chromium) -> Published:
    """Up to `task_count` checked and replayed tasks. Earlier ones keep their place and id."""
    graph = store.require("site_graphs", spec.name)
    candidates = store.require("generated_tasks", spec.name)
    published = STAGE.run(
        store,
        spec.name,
        lambda: _verify(store, graph, candidates, chromium, spec.task_count),
        settings={"task_count": spec.task_count},
        inputs=[graph, candidates],
    )
    found = published.manifest.counts["verified"]
    if found < spec.task_count:
        _log.warning(
            "Site '%s' has facts for only %d of the %d tasks asked for. The rejects view says "
            "why candidates failed; a higher max_pages may find more.",
            *(spec.name, found, spec.task_count),
        )
    return published


def _verify(
    store: Store, graph: Manifest, candidates: Manifest, chromium: Chromium, count: int
) -> Output:
    from actsmith.web.compose.site import Site
    from actsmith.web.replay.paths import replay_paths
    from actsmith.web.verify.selection import Selection

    previous = store.manifest(STAGE.asset, graph.partition) or Output()
    earlier = list(store.rows(previous, "tasks", Task))
    replay = partial(replay_paths, store, graph, chromium)
    selection = Selection(Site.load(store, graph), replay, count, earlier)
    selection.fill(list(store.rows(candidates, "candidates", Task)))
    verified = selection.verified
    tasks = [*verified, *selection.stale.values()]
    changed = list(changes(earlier, tasks))
    touched = {change.id for change in changed}
    counts: dict[str, int | float] = {
        "verified": len(verified),
        "stale": len(selection.stale),
        "unchanged": sum(task.id not in touched for task in verified),
        **Counter("newly stale" if c.change == "stale" else c.change for c in changed),
    }
    outcomes = [f"verified: {task.lang}" for task in verified]
    outcomes += ["stale"] * len(selection.stale) + [row.reason for row in selection.rejects]
    return (
        store.table("tasks", Task, tasks)
        + store.table("changes", Change, changed)
        + store.rejects(selection.rejects)
        + Output(counts=counts, picture=bar_chart(store, "What became of each task", outcomes))
    )
