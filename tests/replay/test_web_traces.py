import json

import pytest
from PIL import Image

from actsmith.browser.chromium import Chromium
from actsmith.records.samples import Sample
from actsmith.records.steps import TaskStep
from actsmith.records.tasks import Evidence, Task
from actsmith.scoring import passes
from actsmith.store.stage import Stage
from actsmith.web.replay.goals import Replayed
from actsmith.web.replay.paths import replay_tasks
from actsmith.web.replay.traces import trace_tasks

TASKS = {
    "far": ("train", "verified"),
    "twin1": ("train", "verified"),
    "shadow": ("test", "verified"),
    "slot": ("train", "stale"),
}


@pytest.fixture(scope="module")
def verified(obstacles):
    def task(name, split, status):
        path = [obstacles.origin + "/", f"{obstacles.origin}/to/{name}"]
        evidence = [Evidence(path[0], "Welcome in"), Evidence(path[1], f"Arrived by {name}")]
        fixed = {"site": "site", "kind": "bridge", "lang": "en", "question": "?", "answer": "!"}
        return Task(
            id=name, split=split, status=status, hops=2, evidence=evidence, path=path, **fixed
        )

    store = obstacles.store
    table = store.table("tasks", Task, [task(name, *rest) for name, rest in TASKS.items()])
    stage = Stage("verified_tasks", ())
    return stage.run(store, "site", lambda: table, inputs=[obstacles.graph]).manifest


@pytest.fixture(scope="module")
def traces(obstacles, verified):
    manifest = trace_tasks(obstacles.store, obstacles.spec, Chromium()).manifest
    steps = list(obstacles.store.rows(manifest, "steps", TaskStep))
    return manifest, steps, list(obstacles.store.rows(manifest, "step_samples", Sample))


def test_each_step_of_a_verified_task_has_the_screen_before_it(obstacles, traces):
    manifest, steps, _ = traces
    far = [step for step in steps if step.task_id == "far"]
    assert [step.action for step in far] == ["read", "scroll", "click", "read"]
    assert far[0].image == far[1].image != far[2].image != far[3].image
    assert {step.task_id for step in steps} == {"far", "twin1", "shadow"}
    assert manifest.counts["screenshots"] == 5 and manifest.picture
    assert trace_tasks(obstacles.store, obstacles.spec, Chromium()).reused


def test_nothing_that_a_test_task_shows_is_for_training(traces):
    _, steps, samples = traces
    held_out = {step.image for step in steps if step.task_id == "shadow"}
    for row in [*steps, *samples]:
        assert row.split == ("test" if row.image in held_out else "train")
    assert {step.split for step in steps if step.task_id == "far"} == {"train", "test"}


def test_a_sample_outlines_the_one_link_that_it_names(obstacles, traces):
    manifest, _, samples = traces
    assert sorted(sample.instruction.split('"')[1] for sample in samples) == ["Far", "Shadow"]
    assert manifest.rejects == {"the click has no single reading": 1}
    for sample in samples:
        assert passes(sample.regions, sample.points)
        assert not passes(sample.regions, [json.loads(sample.effect)["near_miss"]])
        (left, top), _, (right, bottom), _ = sample.regions[0].polygon
        with Image.open(obstacles.store.path(sample.image)) as image:
            colours = image.convert("RGB").crop((left, top, right, bottom)).getcolors(10_000)
        assert (0, 0, 238) in [colour for _, colour in colours]  # The blue of a link.


def test_every_path_replays_whole_three_times_alike(obstacles, verified):
    first, *others = (replay_tasks(obstacles.store, verified, Chromium()) for _ in range(3))
    assert len(first) == 3 and all(isinstance(result, Replayed) for result in first.values())
    assert others == [first, first]
