import datetime
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from actsmith.errors import ActsmithError
from actsmith.screens.spec import SynthSpec
from actsmith.screens.table.model import Area
from actsmith.screens.table.seeds import readers
from actsmith.screens.table.seeds.readers import read_tables
from actsmith.screens.table.seeds.tidy import MOST_COLUMNS, MOST_ROWS, Raw, tidy
from actsmith.screens.table.sources import gather

ROWS = [["Name", "City", "Paid"], ["Zoë", "Lyon", "12"], ["Ben", "São Paulo", "7"]]
CSV = "".join(",".join(row) + "\n" for row in ROWS)
BANDED = [["Item", "Stock", ""], ["", "In", "Out"], ["Tea", "1", "2"], ["Salt", "3", "4"]]


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    return read_tables(tmp_path / name)


@pytest.mark.parametrize(
    "content",
    [
        CSV.encode(),
        CSV.replace("\n", "\r\n").encode("utf-8-sig"),
        CSV.replace(",", "\t").encode(),
        ("sep=;\n" + CSV.replace(",", ";")).encode(),
        CSV.replace(",", " , ").replace("\n", "\r\r").encode(),
        f"Payments,,\n\n{CSV},,\nExported on Monday\n".encode(),
        "".join(f",{line},\n" for line in CSV.splitlines()).encode(),
    ],
)
def test_a_csv_reads_the_same_however_it_was_saved(tmp_path, content):
    (table,) = read(tmp_path, "PAID.CSV", content)
    assert (table.rows, table.header_rows, table.label_column) == (ROWS, 1, 0)


@pytest.mark.parametrize(
    ("encoding", "city"),
    [
        ("shift_jis", "東京"),
        ("euc_jp", "東京"),
        ("iso2022_jp", "東京"),
        ("gbk", "北京"),
        ("cp1251", "Омск"),
        ("cp1252", "São Paulo"),
        ("utf-16", "東京"),
        ("utf-16-le", "Lyon"),
    ],
)
def test_a_csv_in_another_encoding_is_refused_with_the_cause(tmp_path, store, encoding, city):
    text = f"Name,City\nAnn,{city}\nBen,Oslo\n"
    (tmp_path / "old.csv").write_bytes(text.encode(encoding))
    (table,) = read(tmp_path, "new.csv", text.encode())
    found = gather(SynthSpec(name="table", tables=[str(tmp_path)]), store)["tables"]
    (skipped,) = found.skipped
    assert table.rows[1] == ["Ann", city]
    assert [item.name for item in found.items] == ["new.csv"]
    assert skipped.name == "old.csv"
    assert skipped.detail == "it is not UTF-8 text; save it again as UTF-8"


def test_html_in_another_encoding_is_refused_too(tmp_path):
    page = "<table><tr><td>Name<td>City<tr><td>Ann<td>Омск</table>"
    assert read(tmp_path, "new.html", page.encode())[0].rows[1] == ["Ann", "Омск"]
    with pytest.raises(ValueError, match="not UTF-8"):
        read(tmp_path, "old.html", page.encode("cp1251"))


def test_decimal_commas_do_not_split_a_semicolon_file(tmp_path):
    (table,) = read(tmp_path, "a.csv", b"Item;Price\nTea;1,5\nSalt;0,8\n")
    assert table.rows[1] == ["Tea", "1,5"]


def test_a_csv_may_have_two_header_rows_or_none(tmp_path):
    (two,) = read(tmp_path, "a.csv", "\n".join(map(",".join, BANDED)).encode())
    (none,) = read(tmp_path, "b.csv", b"Tea,1,2\nSalt,3,4\n")
    assert (two.header_rows, two.merges, none.header_rows) == (2, [Area(0, 1, 0, 2)], 0)


def test_html_keeps_its_spans_and_loses_its_markup(tmp_path):
    page = b"""<table><tr><td><table><caption>Larder</caption>
    <tr><th rowspan=2>Item<th colspan=2>Stock<tr><th>In<th>Out
    <tr><td><b>Tea</b><script>alert(1)</script><td>1<td>2<tr><td>Salt<td>3<td colspan=9999999>4
    </table></table>"""
    (table,) = read(tmp_path, "a.html", page)
    assert (table.title, table.rows, table.header_rows) == ("Larder", BANDED, 2)
    assert table.merges == [Area(0, 0, 1, 0), Area(0, 1, 0, 2)]


def test_xlsx_keeps_merges_and_number_formats_and_skips_hidden_sheets(tmp_path):
    book = Workbook()
    rows = [["Larder"], *BANDED[:2], ["Tea", 1234.5, 0.25], ["Salt", datetime.date(2024, 3, 1), 4]]
    for row in rows:
        book.active.append(row)
    for merged in ("A1:C1", "A2:A3", "B2:C2"):
        book.active.merge_cells(merged)
    book.active["B4"].number_format, book.active["C4"].number_format = '"$"#,##0.00', "0%"
    book.active["XFD1048576"] = "a stray cell"
    hidden = book.create_sheet()
    hidden.sheet_state = "hidden"
    for row in ROWS:
        hidden.append(row)
    book.save(tmp_path / "a.xlsx")
    (table,) = read_tables(tmp_path / "a.xlsx")
    assert table.rows[2:] == [["Tea", "$1,234.50", "25%"], ["Salt", "2024-03-01", "4"]]
    assert (table.title, table.header_rows) == ("Larder", 2)
    assert sorted(table.merges) == [Area(0, 0, 1, 0), Area(0, 1, 0, 2)]


def test_a_large_table_is_cut_and_a_file_past_the_limits_is_refused(tmp_path, monkeypatch):
    (table,) = read(tmp_path, "a.csv", (",".join(["word " * 30] * 80) + "\n").encode() * 300)
    assert table.area == Area(0, 0, MOST_ROWS - 1, MOST_COLUMNS - 1)
    assert table.rows[0][0].endswith("…")
    monkeypatch.setattr(readers, "LARGEST_FILE", 10**6)
    monkeypatch.setattr(readers, "LARGEST_UNPACKED", 10**6)
    with pytest.raises(ValueError, match="over 1 MB"):
        read_tables(tmp_path / "a.csv")
    with zipfile.ZipFile(tmp_path / "b.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", " " * 2 * 10**6)
    with pytest.raises(ValueError, match="unpacks to over 1 MB"):
        read_tables(tmp_path / "b.xlsx")


def test_corrupt_files_are_skipped_by_name_and_a_folder_of_them_is_an_error(tmp_path, store):
    folder = tmp_path / "tables"
    folder.mkdir()
    broken = {"a.xlsx": b"PK\3\4 cut short", "b.csv": bytes(range(256)), "c.html": b""}
    for name, content in broken.items():
        (folder / name).write_bytes(content)
    spec = SynthSpec(name="table", tables=[str(folder)])
    with pytest.raises(ActsmithError, match=r"no usable table \(a.xlsx: it is damaged"):
        gather(spec, store)
    (folder / "d.csv").write_text(CSV, "utf-8")
    found = gather(spec, store)["tables"]
    assert [item.name for item in found.items] == ["d.csv"]
    assert [skipped.name for skipped in found.skipped] == list(broken)


@given(
    st.lists(st.lists(st.sampled_from(["", "", "a", "7", "Total"]), max_size=6), max_size=7),
    st.lists(st.builds(Area, *[st.integers(0, 7)] * 4), max_size=5),
    st.integers(0, 8),
)
def test_any_grid_tidies_to_a_rectangle_whose_merges_hide_nothing(rows, merges, declared):
    table = tidy(Raw(rows, merges, header_rows=declared), "untitled")
    if table is None:
        assert sum(sum(map(bool, row)) > 1 for row in rows) < 2
        return
    assert len({len(row) for row in table.rows}) == 1
    assert table.header_rows < len(table.rows)
    covered = [cell for merge in table.merges for cell in merge.cells()]
    assert len(covered) == len(set(covered))
    assert all(map(table.area.holds, covered))
    hidden = set(covered) - {merge.first for merge in table.merges}
    assert not any(table.rows[cell.top][cell.left] for cell in hidden)
