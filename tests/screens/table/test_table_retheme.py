from actsmith.screens.table.model import Area
from actsmith.screens.table.seeds import library
from tests.llm.scripted import MODEL, scripted

SEED = "Item,Price\nTea,4\nSalt,9\n"
GOOD = {
    "title": "Ferries",
    "columns": ["Port", "Boat", "Trips > Out", "Trips > Back"],
    "rows": [["Hull", "Tern", 4, 3], ["Hull", "<b>Skua</b>", 2, None], ["Oban", "Auk", 7, 7]],
}
BAD = {
    "one cell for each column": GOOD | {"rows": [["Hull", "Tern"], ["Oban", "Auk"]]},
    "two columns have one name": GOOD | {"columns": ["Port", "Boat", "Trips", "Trips"]},
    "repeats the seed": {"title": "", "columns": ["A", "B"], "rows": [["Tea", 1], ["Salt", 2]]},
    "nearly empty": GOOD | {"rows": [["", "", "", ""]] * 3},
    "import os": "import os",
}


def test_a_rewrite_is_validated_restructured_cached_and_keeps_its_seeds_split(
    maker_for, tmp_path, monkeypatch
):
    (tmp_path / "larder.csv").write_text(SEED)
    replies = [GOOD, *BAD.values()]
    settings = {"llm": MODEL, "rethemed_tables": 6, "tables": [str(tmp_path / "larder.csv")]}
    with scripted(monkeypatch, lambda request: replies.pop()) as server:
        maker = maker_for("table", **settings)
        assert maker_for("table", **settings).plan.recipe == maker.plan.recipe
    assert len(server.requests) == 6
    assert all('["Tea", "4"]' in request.prompt for request in server.requests)
    details = [skipped.detail for skipped in maker.plan.skipped]
    assert [sum(cause in detail for detail in details) for cause in BAD] == [1] * len(BAD)

    monkeypatch.setattr(library, "_SHARES", {"rethemed": 1})
    monkeypatch.setattr(library, "_BLANKED", 0)
    context = maker.context(0)
    table = library.pick_table(context)
    assert (table.header_rows, table.label_column) == (2, 1)
    assert table.rows[3] == ["", "<b>Skua</b>", "2", ""]
    assert {Area(0, 2, 0, 3), Area(2, 0, 3, 0)} <= set(table.merges)
    assert context.split_key == context.sources["tables"][0].digest
