"""Commands for the project as a whole."""

from pathlib import Path
from typing import Annotated

import typer

from dagster_project.cli.output import print_results
from dagster_project.cli.running import open_store

app = typer.Typer()


@app.command()
def demo() -> None:
    """Run the whole graph on bundled inputs, and print the report's path."""
    from dagster_project.demo import run_demo

    for results in run_demo(open_store()):
        print_results(results)
    report()


@app.command()
def ui(port: Annotated[int, typer.Option(min=1, max=65535, help="On 127.0.0.1.")] = 3000) -> None:
    """Start the Dagster UI and daemon."""
    from dagster_project.ui import run_ui

    run_ui(open_store(), port)


@app.command()
def report(
    output: Annotated[Path | None, typer.Option(help="Default: report.html in the store.")] = None,
) -> None:
    """Write one self-contained HTML page about the store, and print its path."""
    from evaluation.report.page import write_report

    print(write_report(open_store(), output))
