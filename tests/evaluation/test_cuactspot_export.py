from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from actsmith.errors import ActsmithError
from actsmith.exports.cuactspot import export_cuactspot
from actsmith.records.samples import Region
from evaluation.cuactspot import read_items
from evaluation.predictions import score_file
from tests.training.toy import publish, scene, scenes


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_every_gold_trace_passes_the_scorer(store, out):
    publish(store, scenes(store, 3))
    publish(store, scene(store, 1, modality="gui", suffix=".webp"), "shop", "page_samples")
    assert export_cuactspot(store, out) == {"canvas": 12, "gui": 4}
    scored = score_file(out, out / "gold.jsonl")
    assert scored.modalities == scored.exact.modalities == {"Canvas": 1, "GUI": 1}
    assert (len(scored.samples), scored.missing) == (16, 0)
    assert {Image.open(item.image).format for item in read_items(out)} == {"PNG"}


def test_regions_and_text_survive_and_an_id_cannot_leave_the_folder(store, out):
    drag = scene(store, 1)[-1]
    regions = [*drag.regions, Region("banned", [(0, 0), (1, 0), (1, 1)])]
    publish(store, [replace(drag, id="../a/b", instruction="選択 “x”", regions=regions)])
    export_cuactspot(store, out)
    [item] = read_items(out)
    assert (item.instruction, item.regions) == ("選択 “x”", regions)


def test_a_screenshot_is_linked_among_its_samples_but_not_to_the_store(store, out):
    samples = scene(store, 1)
    publish(store, samples)
    export_cuactspot(store, out)
    assert [png.stat().st_nlink for png in out.glob("*.png")] == [4] * 4
    assert store.path(samples[0].image).stat().st_nlink == 1


def test_screenshots_are_copied_where_links_are_refused(store, out, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    publish(store, scene(store, 1))
    export_cuactspot(store, out)
    assert [png.stat().st_nlink for png in out.glob("*.png")] == [1] * 4


def test_a_version_or_a_split_narrows_the_export(store, tmp_path):
    old = publish(store, scenes(store, 2)).manifest.version
    publish(store, scenes(store, 5))
    assert export_cuactspot(store, tmp_path / "old", version=old) == {"canvas": 8}
    assert export_cuactspot(store, tmp_path / "train", split="train") == {"canvas": 12}
    with pytest.raises(ActsmithError, match="version 'nope'"):
        export_cuactspot(store, tmp_path / "none", version="nope")


def test_a_refused_or_failed_export_leaves_the_folder_as_it_was(store, out):
    with pytest.raises(ActsmithError, match="actsmith synth"):
        export_cuactspot(store, out)
    assert not out.exists()
    samples = scenes(store, 2)
    publish(store, samples)
    store.path(samples[-1].image).unlink()
    with pytest.raises(ActsmithError, match="Cannot export"):
        export_cuactspot(store, out)
    assert not list(out.iterdir())
    (out / "gold.jsonl").write_text("mine")
    with pytest.raises(ActsmithError, match="not empty"):
        export_cuactspot(store, out)
    assert [file.read_text() for file in out.iterdir()] == ["mine"]
