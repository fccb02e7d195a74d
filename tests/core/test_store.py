import json
from dataclasses import replace

import duckdb
import pytest

from actsmith.errors import ActsmithError
from actsmith.records.base import Reject
from actsmith.records.samples import Action, Region, Sample
from actsmith.store import catalog
from actsmith.store.manifest import Output
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from actsmith.web.spec import SiteSpec

STAGE = Stage("traces", ("actsmith/scoring.py",))
SAMPLE = Sample(
    id="a",
    scene_id="s",
    modality="text",
    operation="caret",
    split="train",
    image="files/ab/cd.png",
    width=100,
    height=50,
    instruction="Click there.",
    points=[(5.0, 6.5)],
    actions=[Action("click", [(5.0, 6.5)])],
    regions=[Region("target", [(0, 0), (9, 0), (9, 9)], 1), Region("banned", [(20, 20)] * 3)],
    max_points=1,
    provenance="{}",
)


def publish(store, *files, settings=None):
    def make():
        return Output.merge(store.table("samples", Sample, rows) for rows in files)

    return STAGE.run(store, "text", make, settings=settings)


def test_rows_come_back_as_they_went_in(store):
    manifest = publish(store, [SAMPLE]).manifest
    assert list(store.rows(manifest, "samples", Sample)) == [SAMPLE]


def test_the_same_work_is_not_done_twice(store):
    first = publish(store, [SAMPLE])
    again = STAGE.run(store, "text", lambda: pytest.fail("recomputed"))
    assert (first.reused, again.reused) == (False, True)
    assert again.manifest == first.manifest


def test_an_earlier_version_stays_readable(store):
    old = publish(store, [SAMPLE]).manifest
    new = publish(store, [replace(SAMPLE, id="b")], settings=2).manifest
    assert store.require("traces", "text") == new
    named = store.require("traces", "text", old.version)
    assert [row.id for row in store.rows(named, "samples", Sample)] == ["a"]
    assert catalog.query(store, "SELECT version, current FROM versions") == [
        {"version": old.version, "current": False},
        {"version": new.version, "current": True},
    ]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ([[replace(SAMPLE, split="dev")]], "isin"),
        ([[replace(SAMPLE, width=4)]], "points are on the image"),
        ([[replace(SAMPLE, modality=None)]], "modality"),
        ([[replace(SAMPLE, max_points="1")]], "schema"),
        ([[SAMPLE, SAMPLE]], "not unique"),
        ([[SAMPLE], [replace(SAMPLE, instruction="Other.")]], "repeat a key"),
    ],
)
def test_bad_rows_keep_the_last_good_version(store, files, cause):
    good = publish(store, [SAMPLE]).manifest
    with pytest.raises(ActsmithError, match=cause):
        publish(store, *files, settings="bad")
    assert store.versions() == [good] == store.current()


def test_a_unit_is_made_once(store):
    made = store.unit("ab12", lambda: Output(counts={"n": 3}))
    assert store.unit("ab12", lambda: pytest.fail("recomputed")) == made


def test_a_folder_is_stored_once(store):
    names = set()
    for _ in range(2):
        with store.scratch() as scratch:
            (scratch / "model").mkdir()
            (scratch / "model" / "weights").write_text("w")
            names.add(store.adopt(scratch / "model"))
    assert [(store.path(name) / "weights").read_text() for name in names] == ["w"]


def test_views_are_empty_on_a_new_store_and_reading_writes_nothing(store):
    for view in [*catalog.VIEWS, "partitions", "versions"]:
        assert catalog.query(store, f"FROM {view}") == []
    assert not store.home.exists()


@pytest.mark.parametrize("folder", ["it's here", "a=b", "data [old]"])
def test_views_give_whole_paths_and_origins(tmp_path, folder):
    store = Store(tmp_path / folder)
    rejected = [Reject(item="x", reason="covered")]

    def make():
        halves = (store.table("samples", Sample, [replace(SAMPLE, id=id)]) for id in "ab")
        return Output.merge(halves) + store.rejects(rejected)

    STAGE.run(store, "text", make)
    assert catalog.query(store, "SELECT image, points FROM samples WHERE id = 'a'") == [
        {"image": str(store.path(SAMPLE.image)), "points": [[5.0, 6.5]]}
    ]
    assert catalog.query(store, "SELECT stage, partition, item, reason FROM rejects") == [
        {"stage": "traces", "partition": "text", "item": "x", "reason": "covered"}
    ]
    assert catalog.query(store, "SELECT counts FROM partitions") == [
        {"counts": {"samples": 2, "rejects": 1, "yield": 0.667}}
    ]


def test_an_open_snapshot_does_not_block_a_run(store, tmp_path):
    publish(store, [SAMPLE])
    catalog.snapshot(store, tmp_path / "copy.duckdb")
    with duckdb.connect(tmp_path / "copy.duckdb") as outside:
        publish(store, [replace(SAMPLE, id="b")], settings=2)
        assert outside.sql("SELECT id FROM samples").fetchall() == [("a",)]
    assert catalog.query(store, "SELECT id FROM samples") == [{"id": "b"}]


def test_a_newer_format_is_refused(store):
    store.folder()
    (store.home / "format.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(ActsmithError, match="format 99"):
        Store(store.home)


def test_an_unknown_spec_lists_the_known_ones(store):
    store.save_spec(SiteSpec(name="shop", url="http://localhost/"))
    with pytest.raises(ActsmithError, match=r"no site named 'shoe' \(known: shop\)"):
        store.spec(SiteSpec, "shoe")


@pytest.mark.parametrize("name", ["../up", "a,b", "a|b", "", ".hidden"])
def test_a_name_cannot_leave_the_store_or_break_a_backfill(name):
    with pytest.raises(ActsmithError, match="name:"):
        SiteSpec.parse(name=name, url="http://localhost/")
