from collections import Counter

import pytest

from actsmith.errors import ActsmithError
from actsmith.exports.cuactspot import export_cuactspot
from actsmith.store.manifest import Output
from evaluation.cuactspot import open_cuactspot
from evaluation.spec import EvaluationSpec
from evaluation.stage import STAGE, evaluate
from evaluation.synthetic import open_synthetic
from tests.training.toy import publish, scene, scenes


def test_the_key_tells_evaluations_apart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    of = EvaluationSpec.of
    assert of("demo", "synthetic").name == "demo-synthetic"
    assert of("demo", "cuactspot", "a") == of("demo", "cuactspot", tmp_path / "a")
    specs = [
        of("demo", "cuactspot", "a"),
        of("demo", "cuactspot", "b"),
        of("demo", "cuactspot", "a", limit=3),
        of("x" * 99, "synthetic"),
        of("x" * 100, "synthetic"),
    ]
    assert len({EvaluationSpec(**spec.model_dump()).name for spec in specs}) == len(specs)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["cuactspot"], "give --data"), (["synthetic", "a"], "leave out"), (["other"], "cuactspot")],
)
def test_settings_must_fit_the_benchmark(arguments, cause):
    with pytest.raises(ActsmithError, match=cause):
        EvaluationSpec.of("demo", *arguments)


def test_bad_data_is_found_before_the_model_is_looked_for(store, tmp_path):
    def fault(cause):
        with pytest.raises(ActsmithError, match=cause):
            evaluate(store, EvaluationSpec.of("demo", "cuactspot", tmp_path / "data"))

    fault("is not a folder")
    (tmp_path / "data").mkdir()
    fault("holds no CUActSpot samples")
    publish(store, scene(store, 1))
    export_cuactspot(store, tmp_path / "data")
    fault("actsmith train demo")
    png = next((tmp_path / "data").glob("*.png"))
    png.write_bytes(png.read_bytes()[:100])
    fault("missing or broken")


def test_equal_screenshots_in_a_folder_share_one_path(store, tmp_path):
    publish(store, scenes(store, 2))
    export_cuactspot(store, tmp_path / "data")
    items = open_cuactspot(tmp_path / "data").items()
    assert (len(items), len({item.image for item in items})) == (8, 2)


def test_synthetic_is_the_test_split_and_a_limit_is_even(store):
    publish(store, scene(store, 1))
    with pytest.raises(ActsmithError, match="no test samples"):
        open_synthetic(store)
    samples = [*scenes(store, 21), *scenes(store, 2, "text")]
    for modality in ("canvas", "text"):
        publish(store, [sample for sample in samples if sample.modality == modality], modality)
    benchmark = open_synthetic(store)
    assert {i.id for i in benchmark.items()} == {s.id for s in samples if s.split == "test"}
    assert Counter(item.modality for item in benchmark.items(6)) == {"canvas": 3, "text": 3}


def test_an_earlier_data_version_can_be_named(store):
    canvas = publish(store, scenes(store, 1)).manifest
    publish(store, scenes(store, 1, "text"), "text")
    before = open_synthetic(store)
    STAGE.run(store, "a", Output, settings={"data_version": before.version}, inputs=before.inputs)
    publish(store, scenes(store, 11))
    assert open_synthetic(store, before.version).items() == before.items()
    assert len(open_synthetic(store, canvas.version).items()) == 4
    with pytest.raises(ActsmithError, match="version 'nope'"):
        open_synthetic(store, "nope")
