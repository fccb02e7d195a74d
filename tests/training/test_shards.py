from dataclasses import replace
from itertools import groupby

import pytest

from actsmith import shards
from actsmith.errors import ActsmithError
from actsmith.records.samples import Sample
from actsmith.shards import shard_modality, shard_site
from tests.training.toy import publish, scene, scenes


def rows(store, published, split):
    return list(store.rows(published.manifest, split, Sample))


def test_shards_hold_each_split_whole_and_no_test_item(store):
    samples = scenes(store, 30)
    publish(store, samples)
    published = shard_modality(store, "canvas")
    assert set(published.manifest.tables) == {"train", "validation", "rejects"}
    for split in ("train", "validation"):
        expected = {sample.id: sample for sample in samples if sample.split == split}
        assert {sample.id: sample for sample in rows(store, published, split)} == expected
    assert shard_modality(store, "canvas").reused


def test_screenshots_are_shuffled_and_never_torn_apart(store, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_ROWS", 10)
    samples = scenes(store, 20)
    publish(store, sorted(samples, key=lambda sample: sample.instruction))
    published = shard_modality(store, "canvas")
    order = [name for name, _ in groupby(s.scene_id for s in rows(store, published, "train"))]
    made = list(dict.fromkeys(s.scene_id for s in samples if s.split == "train"))
    assert sorted(order) == sorted(made)
    assert order not in (made, sorted(made))
    assert len(published.manifest.tables["train"].files) == 6
    assert published.manifest.counts["train_screenshots"] == 16


def test_duplicates_and_held_out_pixels_are_rejected(store):
    kept, tested, validated = (
        scene(store, 1),
        scene(store, 2, "test"),
        scene(store, 3, "validation"),
    )
    leaks = [
        replace(held[0], id=f"leak-{index}", scene_id="other", split="train", instruction="Other")
        for index, held in enumerate([tested, validated])
    ]
    publish(store, [*kept, replace(kept[0], id="copy"), *tested, *validated, *leaks])
    published = shard_modality(store, "canvas")
    assert sorted((s.image, s.instruction) for s in rows(store, published, "train")) == sorted(
        (s.image, s.instruction) for s in kept
    )
    assert len(rows(store, published, "validation")) == len(validated)
    assert published.manifest.rejects == {"screenshot is held out": 2, "duplicate": 1}


def test_a_site_gathers_whichever_sources_it_has(store):
    with pytest.raises(ActsmithError, match="actsmith tasks shop"):
        shard_site(store, "shop")
    publish(store, [], "shop", "web_traces", "step_samples")
    assert shard_site(store, "shop").manifest.rows("train") == 0
    publish(store, scene(store, 1), "shop", "web_traces", "step_samples")
    assert shard_site(store, "shop").manifest.rows("train") == 4
    publish(store, scene(store, 2), "shop", "page_samples")
    assert shard_site(store, "shop").manifest.rows("train") == 8
