from random import Random

import pytest

from actsmith.screens.table.grid import Grid
from actsmith.screens.table.model import Area, letters, number_in
from actsmith.screens.table.seeds.generate import generate_table
from actsmith.screens.table.seeds.headers import stack_headers
from actsmith.screens.table.seeds.library import pick_table
from actsmith.screens.table.sheet.cells import continued


def test_generated_tables_differ_and_are_well_formed():
    tables = [generate_table(Random(seed)) for seed in range(300)]
    assert len({str(table.rows) for table in tables}) == 300
    assert {table.header_rows for table in tables} == {1, 2, 3}
    assert any(merge.top >= table.header_rows for table in tables for merge in table.merges)
    for table in tables:
        assert not set(table.characters) & set("[]<>{}|")
        grid = Grid(table)
        assert sum(cell.size for cell in grid.texts) == table.area.size
        paths = [tuple(map(grid.text, grid.headers_of(n))) for n in table.area.columns]
        assert len(set(paths)) == len(paths)


def test_about_half_of_the_tables_have_values_blanked_but_keep_their_labels(maker_for):
    maker = maker_for("table")
    contexts = [maker.context(index) for index in range(200)]
    for table in map(pick_table, contexts):
        assert all(row[table.label_column] for row in table.rows[table.header_rows :])
    assert 80 < sum("blanked" in context.provenance for context in contexts) < 120


def test_headers_stack_under_those_that_they_share():
    rows, merges = stack_headers([["Item"], ["2024", "In"], ["2024", "Out"], ["Note"], ["Note"]])
    assert rows == [["Item", "2024", "", "Note", "Note"], ["", "In", "Out", "", ""]]
    assert merges == [Area(0, 0, 1, 0), Area(0, 1, 0, 2), Area(0, 3, 1, 3), Area(0, 4, 1, 4)]


def test_addresses():
    assert [letters(n) for n in (0, 25, 26, 27, 701, 702)] == ["A", "Z", "AA", "AB", "ZZ", "AAA"]
    assert Area(1, 1, 4, 26).address == "B2:AA5"


@pytest.mark.parametrize(
    ("text", "value"),
    [("$1,234.50", 1234.5), ("-3.0%", -3), ("12 kg", 12), ("1,5", None), ("2024-03-01", None)],
)
def test_numbers_are_read_only_where_that_is_safe(text, value):
    assert number_in(text) == value


def test_a_fill_continues_an_even_series_and_repeats_anything_else():
    assert [continued(["5", "10"], place) for place in (-1, 2, 3)] == ["0", "15", "20"]
    assert [continued(["a", "b"], place) for place in (2, 3)] == ["a", "b"]
    assert continued(["7"], 4) == "7"
