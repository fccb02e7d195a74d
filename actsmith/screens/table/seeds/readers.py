"""Reads the tables in a CSV, xlsx or HTML file. Each reader stops at `MOST` rows and columns."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from actsmith.screens.table.model import Area, Table
from actsmith.screens.table.seeds.tidy import Raw, tidy

LARGEST_FILE, LARGEST_UNPACKED, MOST_TABLES = 20_000_000, 100_000_000, 20
MOST = Area(0, 0, 199, 49)
_MERGE = re.compile(rb'mergeCell ref="(\w+:\w+)"')


def read_tables(path: Path) -> list[Table]:
    """Raises ValueError, with the remedy, if the file has no usable table."""
    if path.stat().st_size > LARGEST_FILE:
        raise ValueError(f"it is over {LARGEST_FILE // 10**6} MB; save its first rows as a file")
    found = (tidy(raw, path.stem) for raw in READERS[path.suffix.lower()](path))
    tables = list(islice(filter(None, found), MOST_TABLES))
    if not tables:
        raise ValueError("it has no table of at least two rows and two columns")
    return tables


def _text_of(path: Path) -> str:
    """Only UTF-8, as a wrong guess at another encoding would garble the file without a sign."""
    refusal = "it is not UTF-8 text; save it again as UTF-8"
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(refusal) from error
    # UTF-16 without a BOM, and ISO-2022, can pass for UTF-8 with these control characters in it.
    if re.search(r"[\x00\x0e\x1b]", text):
        raise ValueError(refusal)
    return text


def _read_csv(path: Path) -> Iterator[Raw]:
    # Excel's `sep=;` line, and comments, come before the table.
    text = re.sub(r"\A(?:(?:sep=.|# .*)[\r\n]+)+", "", _text_of(path))

    def parsed(separator: str) -> list[list[str]]:
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        filled = (row[: len(MOST.columns)] for row in rows if any(row))
        return list(islice(filled, len(MOST.rows)))

    def regularity(rows: list[list[str]]) -> tuple[int, int]:
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    rows = max(map(parsed, "\t;|,"), key=regularity)
    yield Raw(rows)


def _read_xlsx(path: Path) -> Iterator[Raw]:
    from openpyxl import load_workbook
    from openpyxl.utils import range_boundaries

    if not zipfile.is_zipfile(path):
        raise ValueError("it is damaged or has a password; save it again as a plain .xlsx")
    with zipfile.ZipFile(path) as archive, warnings.catch_warnings():
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            raise ValueError(f"it unpacks to over {LARGEST_UNPACKED // 10**6} MB; save a part")
        # openpyxl warns of every feature of a workbook that it would not write back.
        warnings.filterwarnings("ignore", module="openpyxl")
        book: Any = load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
        sheets = []
        for sheet in [s for s in book.worksheets if s.sheet_state == "visible"][:MOST_TABLES]:
            rows = sheet.iter_rows(max_row=len(MOST.rows), max_col=len(MOST.columns))
            # The streaming reader skips merged cells, and the full one has no bound on its work.
            merges = _MERGE.findall(archive.read(sheet._worksheet_path))
            corners: list[Any] = [range_boundaries(ref.decode()) for ref in merges]
            areas = [Area(top, left, low, right).moved(-1, -1) for left, top, right, low in corners]
            sheets.append(Raw([[_displayed(cell) for cell in row] for row in rows], areas))
    yield from sheets


def _displayed(cell: Any) -> str:
    """Near to what the spreadsheet shows, with dates in ISO form."""
    value = cell.value
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    pattern = re.sub(r'"[^"]*"|\[[^\]]*\]', "", cell.number_format.partition(";")[0])
    if "0" not in pattern:
        return f"{value:.15g}"
    decimals = re.search(r"\.(0+)", pattern)
    style = f"{',' * (',' in pattern)}.{len(decimals[1]) if decimals else 0}"
    currency = "".join(sign for sign in "$€£¥" if sign in cell.number_format.replace("[$", ""))
    return f"{currency[:1]}{value:{style}{'%' if '%' in pattern else 'f'}}"


def _read_html(path: Path) -> Iterator[Raw]:
    from lxml import etree, html

    markup = _text_of(path).encode() + b"<p>"  # lxml refuses a document that has no element
    page = html.document_fromstring(markup, html.HTMLParser(encoding="utf-8"))
    etree.strip_elements(page, "script", "style", "template", with_tail=False)
    for block in page.iter("br", "p", "div", "li"):
        block.tail = " " + (block.tail or "")
    return (_html_table(table) for table in page.iter("table") if not _is_layout(table))


def _is_layout(table: Any) -> bool:
    """It holds other tables, or is a bar of links."""
    return bool(table.xpath("boolean(.//table or (count(.//tr) < 3 and .//a[@href]))"))


def _html_table(table: Any) -> Raw:
    rows = list(islice(table.iter("tr"), len(MOST.rows)))
    texts, merges = [[""] * len(MOST.columns) for _ in rows], []
    taken: set[Area] = set()
    for number, row in enumerate(rows):
        free = (n for n in MOST.columns if Area.cell(number, n) not in taken)
        for cell, column in zip(row.iterchildren("td", "th"), free, strict=False):
            last = Area.cell(number + _span(cell, "rowspan"), column + _span(cell, "colspan"))
            merges.append(Area.cell(number, column).union(last.moved(-1, -1)).overlap(MOST))
            taken.update(merges[-1].cells())
            texts[number][column] = cell.text_content()
    is_head = [row.getparent().tag == "thead" or row.find("td") is None for row in rows]
    caption = table.find("caption")
    title = "" if caption is None else caption.text_content()
    return Raw(texts, merges, title, [*is_head, False].index(False))


def _span(cell: Any, name: str) -> int:
    digits = re.match(r"\s*(\d{1,5})", cell.get(name, ""))
    return max(1, int(digits[1])) if digits else 1


READERS = {
    ".csv": _read_csv,
    ".tsv": _read_csv,
    ".xlsx": _read_xlsx,
    ".html": _read_html,
    ".htm": _read_html,
}
