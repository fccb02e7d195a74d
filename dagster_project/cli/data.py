"""Commands that take data out of the store."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from actsmith.splits import Split
from dagster_project.cli.output import JsonFlag, print_json, print_table
from dagster_project.cli.running import open_store

app = typer.Typer()


@app.command()
def export(
    form: Annotated[Literal["cuactspot"], typer.Argument(metavar="FORMAT", help="cuactspot.")],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    version: Annotated[str | None, typer.Option(help="Default: the current versions.")] = None,
    split: Annotated[Split | None, typer.Option(help="Default: all three.")] = None,
) -> None:
    """Write samples in an outside format."""
    from actsmith.exports.cuactspot import export_cuactspot

    counts = export_cuactspot(open_store(), folder, version, split)
    print(f"Wrote {sum(counts.values()):,} samples to {folder} as {form}.")


@app.command()
def sql(query: str, as_json: JsonFlag = False) -> None:
    """Query the views: pages, links, tasks, scenes, samples, rejects, scores, and more."""
    from actsmith.store import catalog

    rows = catalog.query(open_store(), query)
    print_json(rows) if as_json else print_table(rows)


@app.command()
def snapshot(file: Annotated[Path, typer.Argument(help="A new DuckDB file.")]) -> None:
    """Copy the views into a DuckDB file, for outside SQL tools."""
    from actsmith.store import catalog

    catalog.snapshot(open_store(), file)
    print(file)
