"""Writes a table, and a page around it, as HTML. The template escapes every text."""

import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from actsmith.screens.content import Content
from actsmith.screens.grammar import load_grammar
from actsmith.screens.table.grid import Grid
from actsmith.screens.table.model import Area

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class _Cell:
    area: Area
    text: str
    tag: str
    classes: str
    badge: int | None  # the hue of a coloured pill around the text


def write_page(grid: Grid, css: dict[str, object], rng: Random) -> str:
    content, words = Content(rng), load_grammar(_HERE / "words.yaml")
    dressed, facts = rng.random() < 0.85, {"person": content.person(), "date": content.date()}

    def sometimes(chance: float, value: object) -> object:
        return value if dressed and rng.random() < chance else None

    return _template().render(
        css=css,
        rows=_rows(grid, rng),
        title=grid.table.title,
        site=sometimes(0.8, content.company()),
        links=words.some(rng, "link", rng.randint(3, 6)),
        sections=sometimes(0.3, words.some(rng, "section", rng.randint(4, 9))),
        note=sometimes(0.5, words.text(rng, "note", **facts)),
        buttons=sometimes(0.4, words.some(rng, "button", rng.randint(1, 3))),
        footer=sometimes(0.5, words.text(rng, "footer", **facts)),
    )


def _rows(grid: Grid, rng: Random) -> list[dict[str, object]]:
    table = grid.table
    numeric = {column for column in grid.area.columns if table.is_numeric(column)}
    badged = _category_columns(grid) - numeric if rng.random() < 0.5 else set()
    cells: dict[int, list[_Cell]] = {row: [] for row in grid.area.rows}
    for area, text in grid.texts.items():
        role = grid.role(area)
        marks = {
            "number": area.left in numeric,
            "label": role == "row_header",
            "merged": area.size > 1,
        }
        is_badge = text and role == "cell" and area.left in badged
        cells[area.top].append(
            _Cell(
                area,
                text,
                "th" if role == "column_header" else "td",
                " ".join(name for name, applies in marks.items() if applies),
                zlib.crc32(text.encode()) % 360 if is_badge else None,
            )
        )
    total = grid.area.bottom if table.has_total else None
    return [
        {"kind": "total" if row == total else "odd" * (row % 2), "cells": members}
        for row, members in cells.items()
    ]


def _category_columns(grid: Grid) -> set[int]:
    """Those in which a few values recur."""
    body = grid.table.rows[grid.table.header_rows :]
    filled = {n: [row[n] for row in body if row[n]] for n in grid.area.columns}
    return {n for n, texts in filled.items() if len(set(texts)) <= min(5, len(texts) - 2)}


@cache
def _template() -> Template:
    loader = FileSystemLoader(_HERE)
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    return environment.get_template("page.html")
