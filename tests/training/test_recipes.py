from collections import Counter
from itertools import islice

import pytest

from actsmith import shards
from actsmith.errors import ActsmithError
from actsmith.shards import shard_modality, shard_site
from actsmith.web.spec import SiteSpec
from tests.training.toy import publish, scenes
from training.mixture import find_members, training_packs, validation_packs
from training.spec import RecipeSpec, bundled_recipes, load_recipe
from training.stage import train


@pytest.fixture
def sharded(store, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_ROWS", 12)
    for modality in ("canvas", "text"):
        publish(store, scenes(store, 12, modality), modality)
        shard_modality(store, modality)
    return store


def draw(store, count, **settings):
    recipe = RecipeSpec(name="mix", **settings)
    return list(islice(training_packs(store, find_members(store, recipe), recipe), count))


def test_bundled_recipes_load():
    assert [load_recipe(name).name for name in bundled_recipes()] == ["cpu", "demo"]


def test_a_recipe_file_is_named_by_its_stem(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_bytes(b"\xef\xbb\xbfsteps: 7\r\n\r\nlearning_rate: 1e-4\r\nsites: {shop: 2}\r\n")
    assert load_recipe(path) == RecipeSpec(
        name="mine", steps=7, learning_rate=0.0001, sites={"shop": 2}
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cpu, demo"),
        ("", "holds no settings"),
        ("steps: [1", "not valid YAML"),
        ("stpes: 3", "stpes"),
        ("modalities: {text: -1}", "modalities.text"),
        ("learning_rate: .nan", "learning_rate"),
    ],
)
def test_a_bad_recipe_names_its_fault(tmp_path, text, cause):
    if text is not None:
        (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(ActsmithError, match=cause):
        load_recipe(tmp_path / "bad.yaml")


def test_no_shards_is_an_error_that_writes_nothing(store):
    with pytest.raises(ActsmithError, match="no shards"):
        train(store, load_recipe("demo"))
    assert not store.home.exists()


def test_a_site_without_shards_is_left_out_with_a_note(sharded, caplog):
    sharded.save_spec(SiteSpec(name="failed", url="http://127.0.0.1/"))
    for site in ("one", "two"):
        publish(sharded, scenes(sharded, 3, "gui"), site, "page_samples")
        shard_site(sharded, site)

    def weights(**settings):
        members = find_members(sharded, RecipeSpec(name="mix", **settings))
        return {member.shards.partition: member.weight for member in members}

    assert weights() == {"canvas": 1, "text": 1, "one": 0.5, "two": 0.5}
    assert weights(modalities={}, sites={"one": 3, "absent": 1}) == {"one": 3}
    assert "'failed'" in caplog.text and "'absent'" in caplog.text


def test_the_stream_is_seeded_weighted_and_only_of_training_samples(sharded):
    settings = {"modalities": {"canvas": 3, "text": 1}, "instructions": 3}
    packs = draw(sharded, 400, **settings)
    assert 270 < Counter(pack[0].modality for pack in packs)["canvas"] < 330
    assert {sample.split for pack in packs for sample in pack} == {"train"}
    assert all(len(pack) == 3 and len({s.image for s in pack}) == 1 for pack in packs)
    assert len({sample.id for pack in packs for sample in pack}) == 16 * 4
    assert draw(sharded, 20, **settings) == packs[:20] != draw(sharded, 20, seed=1, **settings)


def test_screenshot_limits_are_shared_among_members(sharded):
    seen = {(pack[0].modality, pack[0].image) for pack in draw(sharded, 60, max_screenshots=10)}
    assert Counter(modality for modality, _ in seen) == {"canvas": 5, "text": 5}
    recipe = RecipeSpec(name="mix", validation_screenshots=2)
    packs = validation_packs(sharded, find_members(sharded, recipe), recipe)
    assert [(p[0].modality, p[0].split) for p in packs] == [
        ("canvas", "validation"),
        ("text", "validation"),
    ]
