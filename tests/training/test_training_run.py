"""From toy traces to a score, on the tiny model."""

import subprocess
import sys

import pytest
from PIL import Image

from actsmith.errors import ActsmithError
from actsmith.exports.cuactspot import export_cuactspot
from actsmith.records.scores import Loss, Prediction
from actsmith.shards import shard_modality
from actsmith.store.catalog import query
from actsmith.store.store import Store
from evaluation.spec import EvaluationSpec
from evaluation.stage import evaluate
from tests.training.toy import publish, scenes
from training import loop
from training.backbone import Backbone
from training.pointer import PointerHead
from training.spec import RecipeSpec
from training.stage import train


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    store = Store(tmp_path_factory.mktemp("toy"))
    publish(store, scenes(store, 150))
    shard_modality(store, "canvas")
    return store


@pytest.fixture(scope="module")
def recipe(tiny_model):
    return RecipeSpec(
        name="toy",
        model=tiny_model,
        steps=400,
        learning_rate=3e-3,
        head_learning_rate=2e-3,
        validation_screenshots=5,
        max_points=4,
        precision="fp32",
    )


@pytest.fixture(scope="module")
def trained(toy, recipe):
    published = train(toy, recipe)
    toy.save_spec(recipe)
    return published.manifest


def brief(recipe, **changes):
    return recipe.model_copy(update={"name": "brief", "steps": 3, **changes})


def test_the_model_learns_to_click_and_drag_on_unseen_scenes(toy, trained):
    history = list(toy.rows(trained, "losses", Loss))
    assert [row.step for row in history] == list(range(401))
    assert history[0].validation_accuracy < 0.5
    assert trained.counts["last_loss"] < trained.counts["first_loss"] / 3
    scores = evaluate(toy, EvaluationSpec.of("toy", "synthetic")).manifest
    assert scores.counts["overall_exact"] > 0.9
    rows = list(toy.rows(scores, "predictions", Prediction))
    assert {len(row.points) for row in rows} == {1, 2}
    sql = "SELECT checkpoint, passed, total FROM scores WHERE partition = 'toy-synthetic'"
    assert query(toy, sql) == [
        {"checkpoint": trained.version, "passed": sum(r.passed for r in rows), "total": 60}
    ]
    for manifest in (trained, scores):
        Image.open(toy.path(manifest.picture)).verify()


def test_a_folder_scores_as_the_store_does_and_is_redone_when_it_changes(toy, trained, tmp_path):
    export_cuactspot(toy, tmp_path, split="test")
    spec = EvaluationSpec.of("toy", "cuactspot", tmp_path)
    synthetic = evaluate(toy, EvaluationSpec.of("toy", "synthetic"))
    assert evaluate(toy, spec).manifest.counts == synthetic.manifest.counts
    assert evaluate(toy, spec).reused
    (tmp_path / "Canvas-canvas-0-red.json").unlink()
    assert evaluate(toy, spec).manifest.rows("predictions") == 59


def test_a_rerun_is_reused_without_torch(toy, trained):
    evaluate(toy, EvaluationSpec.of("toy", "synthetic"))
    script = """if True:
        import sys
        from actsmith.store.store import Store
        from evaluation import predictions, spec, stage
        from training.spec import RecipeSpec
        from training.stage import train
        store = Store(sys.argv[1])
        assert train(store, store.spec(RecipeSpec, "toy")).reused
        assert stage.evaluate(store, spec.EvaluationSpec.of("toy", "synthetic")).reused
        assert not {"torch", "matplotlib"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", script, toy.home], check=True)


def test_a_seed_fixes_the_checkpoint_and_each_screenshot_is_encoded_once(toy, recipe, monkeypatch):
    encoded, encode = [], Backbone.encode
    monkeypatch.setattr(Backbone, "encode", lambda b, path: encoded.append(path) or encode(b, path))
    short = brief(recipe, max_screenshots=2, screenshots_per_step=2)
    first = train(toy, short).manifest
    assert len(encoded) == 2 + recipe.validation_screenshots
    toy.retire("checkpoints", "brief")
    assert train(toy, short).manifest.version == first.version


def test_the_step_with_the_least_validation_loss_is_kept(toy, recipe, monkeypatch):
    def head(manifest):
        return (toy.path(manifest.files["checkpoint"][0]) / "head.safetensors").read_bytes()

    figures = iter([0.1, 3.0, 1.0, 2.0, 9.0, 9.0, 8.0])
    monkeypatch.setattr(loop, "fmean", lambda _: next(figures))
    monkeypatch.setattr(loop.Trainer, "_rate", lambda *_: 1.0)
    longer = train(toy, brief(recipe, validate_every=1)).manifest
    assert longer.counts["best_step"] == 2
    assert head(longer) == head(train(toy, brief(recipe, validate_every=1, steps=2)).manifest)


def test_a_loss_that_is_not_finite_stops_and_keeps_the_last_checkpoint(
    toy, recipe, trained, monkeypatch
):
    losses = PointerHead.losses
    monkeypatch.setattr(PointerHead, "losses", lambda h, *a: losses(h, *a) / (not h.training))
    with pytest.raises(ActsmithError, match=r"loss is inf at step 1, on scene canvas-\d+"):
        train(toy, recipe.model_copy(update={"seed": 1}))
    assert toy.manifest("checkpoints", "toy") == trained


def test_without_validation_data_the_last_step_is_kept(store, recipe, caplog):
    publish(store, [sample for sample in scenes(store, 4) if sample.split == "train"])
    shard_modality(store, "canvas")
    assert train(store, brief(recipe, validate_every=1)).manifest.counts["best_step"] == 3
    assert "no validation samples" in caplog.text
