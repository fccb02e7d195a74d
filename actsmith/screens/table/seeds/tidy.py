"""Finds the table in a grid of texts: its title, headers and row labels, without the clutter."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from actsmith.screens.table.model import Area, Table, number_in

# No screen shows more than this.
MOST_ROWS, MOST_COLUMNS, LONGEST_TEXT = 40, 14, 48
_DEEPEST_HEADER = 3
_YEAR = re.compile(r"(19|20)\d\d")
_TOTAL = re.compile(r"(grand )?totals?:?|sum|overall", re.I)


@dataclass(frozen=True)
class Raw:
    """Cells as a file or a model gave them."""

    rows: Sequence[Sequence[str]]
    merges: Sequence[Area] = ()
    title: str = ""
    header_rows: int = 0  # where the source says so


def tidy(raw: Raw, untitled: str) -> Table | None:
    """None if nothing of two rows and two columns is there."""
    columns = zip_longest(*([clean(text) for text in row] for row in raw.rows), fillvalue="")
    texts = [list(row) for row in zip(*columns, strict=True)]
    counts = [sum(map(bool, row)) for row in texts]
    wide = [number for number, count in enumerate(counts) if count > 1]
    if len(wide) < 2:
        return None
    # A lone text above or below the table is a title or a note, unless it heads some columns.
    top = wide[0] - any(_is_band(merge, texts, wide[0]) for merge in raw.merges)
    rows = [number for number in range(top, wide[-1] + 1) if counts[number]]
    kept = [n for n in range(len(texts[0])) if any(texts[row][n] for row in rows)]
    above = [text for row in texts[:top] for text in row if text]
    title = clean(raw.title) or next(iter(above), clean(untitled))
    body = [[texts[row][column] for column in kept] for row in rows]
    table = Table(title, body, _merges_within(raw.merges, rows, kept, body) or _implied_bands(body))
    declared = sum(row < raw.header_rows for row in rows)
    table = replace(table, header_rows=_count_headers(table, declared))
    table = replace(table, has_total=any(map(_TOTAL.fullmatch, body[-1][:2])))
    table = table.cropped(MOST_ROWS, MOST_COLUMNS)
    return replace(table, label_column=_label_column(table))


def clean(text: str) -> str:
    """One line of printable text, no longer than a cell can show."""
    line = " ".join(unicodedata.normalize("NFC", text[: 20 * LONGEST_TEXT]).split())
    line = line if line.isprintable() else "".join(filter(str.isprintable, line)).strip()
    return line if len(line) <= LONGEST_TEXT else line[: LONGEST_TEXT - 1].rstrip() + "…"


def _is_band(merge: Area, texts: list[list[str]], header: int) -> bool:
    first = next(column for column, text in enumerate(texts[header]) if text)
    return merge.top == merge.bottom == header - 1 and first < merge.left < merge.right


def _merges_within(
    merges: Sequence[Area], rows: list[int], columns: list[int], body: list[list[str]]
) -> list[Area]:
    """Renumbers the merges, and drops any that would hide a text or overlap another."""
    kept: list[Area] = []
    taken: set[Area] = set()
    for merge in merges:
        area = Area(
            bisect_left(rows, merge.top),
            bisect_left(columns, merge.left),
            bisect_right(rows, merge.bottom) - 1,
            bisect_right(columns, merge.right) - 1,
        )
        if area.size < 2 or area.first in taken:
            continue
        cells = list(area.cells())
        if taken.isdisjoint(cells) and not any(body[cell.top][cell.left] for cell in cells[1:]):
            kept.append(area)
            taken.update(cells)
    return kept


def _implied_bands(rows: list[list[str]]) -> list[Area]:
    """CSV has no merges: an upper header is followed by blanks, over a row of words."""
    upper, lower, *body = rows
    is_words = all(number_in(text) is None or _YEAR.fullmatch(text) for text in lower)
    has_figures = body and any(number_in(text) is not None for text in body[0])
    if not (is_words and has_figures and all(lower[1:])):
        return []
    starts = [column for column, text in enumerate(upper) if text]
    bands = [Area(0, a, 0, b - 1) for a, b in pairwise([*starts, len(upper)])]
    return [band for band in bands if band.size > 1]


def _count_headers(table: Table, declared: int) -> int:
    figures = [t for t in table.rows[0] if number_in(t) is not None and not _YEAR.fullmatch(t)]
    if figures and not declared:
        return 0
    count, deepest = max(declared, 1), min(_DEEPEST_HEADER, len(table.rows) - 1)
    while count < deepest and any(merge.top == count - 1 for merge in table.merges):
        count += 1
    return min(count, deepest)


def _label_column(table: Table) -> int:
    """The first of the leading columns whose values tell the rows apart, words before numbers."""
    body = table.rows[table.header_rows :]
    columns = [[row[n] for row in body] for n in table.area.columns[:3]]
    distinct = [n for n, texts in enumerate(columns) if len(set(texts) - {""}) >= 0.8 * len(body)]
    worded = [n for n in distinct[:2] if all(number_in(text) is None for text in columns[n])]
    return [*worded, *distinct, 0][0]
