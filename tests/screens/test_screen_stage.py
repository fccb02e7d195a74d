import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image

from actsmith.errors import ActsmithError
from actsmith.overlay import draw_trace
from actsmith.records.samples import Sample, Screenshot
from actsmith.scoring import passes
from actsmith.screens.audit import audit, audit_scene
from actsmith.screens.maker import Maker
from actsmith.screens.plan import code_of, make_plan
from actsmith.screens.rows import Rows
from actsmith.screens.sheet import contact_sheet
from actsmith.screens.spec import SynthSpec
from actsmith.screens.stage import modalities, synthesise
from actsmith.store.store import Store
from actsmith.workers import Workers

SPEC = SynthSpec(name="text", scenes=12, seed=5, samples_per_scene=8)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    store = Store(tmp_path_factory.mktemp("screens"))
    result = synthesise(store, SPEC, Workers(2))
    return store, result, list(store.rows(result.traces.manifest, "samples", Sample))


def test_one_pass_publishes_two_assets(made):
    store, result, samples = made
    shots = list(store.rows(result.screenshots.manifest, "scenes", Screenshot))
    assert len(shots) == 12
    assert len(samples) == 96
    assert all(passes(sample.regions, sample.points, exact=True) for sample in samples)
    assert {(s.image, s.split) for s in samples} == {(s.image, s.split) for s in shots}
    for shot in shots:
        assert Image.open(store.path(shot.image)).size == (shot.width, shot.height)
    assert store.path(result.traces.manifest.picture).exists()
    assert result.traces.manifest.counts["operation select_word"] > 0


def test_scenes_are_the_same_in_another_process_and_order(made, store):
    maker, rows = Maker(make_plan(store, SPEC)), Rows(store)
    for index in reversed(range(SPEC.scenes)):
        maker.add_scene(rows, index)
    assert sorted(rows.samples, key=lambda sample: sample.id) == made[2]


def test_a_second_run_is_reused_and_a_larger_one_needs_only_its_new_scenes(made):
    store = made[0]
    again = synthesise(store, SPEC, Workers(1))
    assert again.screenshots.reused
    assert again.traces.reused
    plan = make_plan(store, SPEC.model_copy(update={"scenes": 25}))
    missing = [scenes for scenes in plan.units() if not store.finished(plan.unit(scenes))]
    assert missing == [range(12, 20), range(20, 25)]
    assert make_plan(store, SPEC.model_copy(update={"seed": 6})).recipe != plan.recipe


def test_the_audit_passes_true_regions_and_finds_a_moved_one(made):
    store, result, samples = made
    assert audit(store, result.traces.manifest, samples[:24], Workers(1)) == []
    lower = [replace(r, polygon=[(x, y + 70) for x, y in r.polygon]) for r in samples[0].regions]
    ranked = [replace(region, rank=rank) for rank, region in enumerate(lower, 1)]
    found = audit_scene(make_plan(store, SPEC), [replace(samples[0], regions=ranked)])
    assert [reject.item for reject in found] == [samples[0].id]


def test_traces_are_drawn_on_a_copy(made):
    store, _, samples = made
    image = Image.open(store.path(samples[0].image))
    point = tuple(map(int, samples[0].points[0]))
    assert draw_trace(image, samples[0]).getpixel(point) == (255, 0, 170) != image.getpixel(point)
    sheets = [contact_sheet(store, samples[:count], zoom=True) for count in (3, 4)]
    assert sheets[1].height == 2 * sheets[0].height


def test_a_modality_does_not_depend_on_the_code_of_another():
    for name in modalities():
        others = [f"actsmith/screens/{other}" for other in modalities() if other != name]
        assert not {"actsmith/screens", *others} & set(code_of(name))


def test_an_unknown_modality_is_refused_in_one_line():
    with pytest.raises(ActsmithError, match=r"'sound' is not a modality; use one of .*text"):
        SynthSpec.parse(name="sound")


def test_the_stage_and_every_modality_s_sources_import_no_toolkit():
    script = (
        "import sys; from actsmith.screens import plan, stage;"
        "[plan.code_of(name) for name in stage.modalities()];"
        "print(*{'qtpy', 'torch', 'litellm', 'playwright', 'matplotlib'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
