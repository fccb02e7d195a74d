"""The report's part on one site."""

from dataclasses import dataclass
from itertools import islice

from actsmith.records.tasks import Task
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from evaluation.report.graph import Drawing, draw_graph
from evaluation.report.pictures import Card
from evaluation.report.screens import examples

_TASKS = 100
_SAMPLES = (("web_traces", "step_samples", 3), ("page_samples", "samples", 1))


@dataclass(frozen=True)
class SiteSection:
    graph: Manifest
    drawing: Drawing
    verified: Manifest | None
    tasks: list[Task]
    cards: list[Card]


def section(store: Store, graph: Manifest) -> SiteSection:
    verified = store.manifest("verified_tasks", graph.partition)
    tasks = list(islice(store.rows(verified, "tasks", Task), _TASKS)) if verified else []
    evidence = {item.url for task in tasks for item in task.evidence}
    cards = []
    for asset, table, each in _SAMPLES:
        if manifest := store.manifest(asset, graph.partition):
            cards += examples(store, manifest, table, each)
    return SiteSection(graph, draw_graph(store, graph, evidence), verified, tasks, cards)
