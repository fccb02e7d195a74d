"""What the commands print."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any

import pydantic_core
import typer

if TYPE_CHECKING:
    from actsmith.store.manifest import Published

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]

_CELL_CHARACTERS = 200
_ROWS = 200
_FIGURES = 7


def print_json(value: object) -> None:
    print(pydantic_core.to_json(value, inf_nan_mode="null", bytes_mode="base64").decode())


def print_table(rows: Sequence[Mapping[str, Any]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    if not rows:
        print("No rows.")
        return
    table = Table(*(Column(Text(name), overflow="fold") for name in rows[0]), box=None)
    for row in rows[:_ROWS]:
        table.add_row(*(Text(_cell(value)) for value in row.values()))
    console = Console()
    if not console.is_terminal:
        console.width = 10_000
    console.print(table)
    if len(rows) > _ROWS:
        print(f"{_ROWS} of {len(rows)} rows are shown; --json prints them all.")


def _cell(value: object) -> str:
    """Text from a page must not reach the terminal as control codes."""
    text = json.dumps(value, ensure_ascii=False, default=str) if _nested(value) else str(value)
    shown = "".join(c if c.isprintable() else " " for c in text[:_CELL_CHARACTERS])
    return "" if value is None else shown + "…" * (len(text) > _CELL_CHARACTERS)


def _nested(value: object) -> bool:
    return isinstance(value, list | dict)


def print_results(results: Iterable["Published"]) -> None:
    for result in results:
        manifest = result.manifest
        figures = ", ".join(
            f"{name.replace('_', ' ')} {round(value, 4):,}"
            for name, value in islice(manifest.figures().items(), _FIGURES)
        )
        state = "up to date" if result.reused else "made"
        print(f"{manifest.asset} [{manifest.partition}] {state}: {figures}", flush=True)
