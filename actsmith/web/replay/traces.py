"""The `web_traces` stage: the steps of the gold paths, with screenshots."""

from collections import Counter
from io import BytesIO

from PIL import Image

from actsmith.browser.chromium import VISITOR, Chromium
from actsmith.overlay import draw_trace
from actsmith.records.base import Reject
from actsmith.records.samples import Sample
from actsmith.records.steps import TaskStep
from actsmith.records.tasks import Task
from actsmith.splits import Split
from actsmith.store.manifest import Manifest, Output, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from actsmith.web.replay.goals import Replayed, Step
from actsmith.web.replay.paths import gold_goal, replay_paths, verified
from actsmith.web.replay.samples import sample_of
from actsmith.web.spec import SiteSpec

STAGE = Stage(
    "web_traces", ("actsmith/browser", "actsmith/records/steps.py", "actsmith/web/replay")
)

_HELD_OUT: list[Split] = ["train", "validation", "test"]
_TILE = (480, 300)

Trace = tuple[Task, list[Step]]


def trace_tasks(store: Store, spec: SiteSpec, chromium: Chromium) -> Published:
    tasks = store.require("verified_tasks", spec.name)
    return STAGE.run(store, spec.name, lambda: _trace(store, tasks, chromium), inputs=[tasks])


def _trace(store: Store, verified_tasks: Manifest, chromium: Chromium) -> Output:
    graph = store.input_of(verified_tasks, "site_graphs")
    tasks = verified(store, verified_tasks)
    results = replay_paths(store, graph, chromium, list(map(gold_goal, tasks)), pictures=True)
    traces = [(t, done.steps) for t in tasks if isinstance(done := results[t.id], Replayed)]
    splits = _image_splits(traces)
    steps = [
        _row(task, number, step, splits[step.image])
        for task, taken in traces
        for number, step in enumerate(taken)
    ]
    clicks = {(s.image, s.point): s for _, taken in traces for s in taken if s.action == "click"}
    made = [sample_of(graph.partition, step, splits[step.image]) for step in clicks.values()]
    samples = [sample for sample in made if isinstance(sample, Sample)]
    counts: dict[str, int | float] = {"tasks": len(traces), "screenshots": len(splits)}
    counts |= Counter(f"{step.action} steps" for step in steps)
    counts |= Counter(f"{sample.split} samples" for sample in samples)
    return (
        store.table("steps", TaskStep, steps)
        + store.table("step_samples", Sample, samples)
        + store.rejects([row for row in [*results.values(), *made] if isinstance(row, Reject)])
        + Output(counts=counts, picture=_picture(store, samples))
    )


def _image_splits(traces: list[Trace]) -> dict[str, Split]:
    """A screenshot that any held-out task shows is held out, though training tasks pass it too."""
    splits: dict[str, Split] = {}
    for task, steps in traces:
        for step in steps:
            splits[step.image] = max(
                task.split, splits.get(step.image, "train"), key=_HELD_OUT.index
            )
    return splits


def _row(task: Task, number: int, step: Step, split: Split) -> TaskStep:
    return TaskStep(
        task_id=task.id,
        number=number,
        site=task.site,
        url=step.url,
        action=step.action,
        point=step.point,
        scroll=step.scroll,
        text=step.text,
        target=step.target,
        image=step.image,
        **VISITOR["viewport"],
        split=split,
        task_split=task.split,
    )


def _picture(store: Store, samples: list[Sample]) -> str | None:
    """Four samples, from different screenshots."""
    distinct = list({sample.image: sample for sample in samples}.values())
    if not distinct:
        return None
    shown = distinct[:: max(1, len(distinct) // 4)][:4]
    width, height = _TILE[0] + 4, _TILE[1] + 4
    sheet = Image.new("RGB", (2 * width - 4, -(-len(shown) // 2) * height - 4), "grey")
    for number, sample in enumerate(shown):
        with Image.open(store.path(sample.image)) as image:
            tile = draw_trace(image, sample).resize(_TILE, Image.Resampling.LANCZOS)
        sheet.paste(tile, (number % 2 * width, number // 2 * height))
    jpeg = BytesIO()
    sheet.save(jpeg, "JPEG", quality=75)
    return store.put(jpeg.getvalue(), ".jpg")
