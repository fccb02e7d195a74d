"""Commands that train and score."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dagster_project.cli.output import JsonFlag, print_json, print_table
from dagster_project.cli.running import open_store, run

if TYPE_CHECKING:
    from actsmith.store.store import Store

app = typer.Typer()


@app.command()
def train(
    recipe: Annotated[
        str, typer.Argument(help="A stored or bundled name, or a YAML file.")
    ] = "cpu",
) -> None:
    """Fine-tune a model on the stored shards."""
    from training.spec import RecipeSpec, load_recipe

    store = open_store()
    spec = store.find_spec(RecipeSpec, recipe) or load_recipe(recipe)
    run(store, "train", spec)
    print(store.path(store.require("checkpoints", spec.name).files["checkpoint"][0]))


@app.command("eval")
def evaluate(
    model: Annotated[str, typer.Argument(help="A recipe that has been trained.")],
    benchmark: Annotated[str, typer.Argument(help="cuactspot or synthetic.")],
    data: Annotated[Path | None, typer.Option(help="The benchmark's folder.")] = None,
    limit: Annotated[int | None, typer.Option(help="The most samples to score.")] = None,
    version: Annotated[str | None, typer.Option(help="A version of the synthetic data.")] = None,
) -> None:
    """Score a checkpoint on a benchmark."""
    from evaluation.spec import EvaluationSpec

    store = open_store()
    spec = EvaluationSpec.of(model, benchmark.lower(), data, limit, version)
    run(store, "evaluate", spec)
    _print_scores(store, spec.name)


def _print_scores(store: "Store", evaluation: str) -> None:
    from actsmith.records.scores import Score

    manifest = store.require("benchmark_scores", evaluation)
    rows = list(store.rows(manifest, "scores", Score))
    _print_shares(
        {row.modality: (row.passed / row.total, row.passed_exact / row.total) for row in rows}
        | {"overall": (manifest.counts["overall"], manifest.counts["overall_exact"])}
    )


@app.command()
def score(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Samples in CUActSpot's form.")],
    predictions: Annotated[Path, typer.Argument(help="JSON Lines of {id, points}.")],
    as_json: JsonFlag = False,
) -> None:
    """Score a file of predictions by the official rule, with the paper's exact count beside it."""
    from evaluation.predictions import score_file

    scored = score_file(folder, predictions)
    if as_json:
        print_json(scored)
        return
    _print_shares(
        {name: (share, scored.exact.modalities[name]) for name, share in scored.modalities.items()}
        | {"overall": (scored.overall, scored.exact.overall)}
    )
    if scored.missing:
        print(f"Samples with no prediction, which fail: {scored.missing}")


def _print_shares(shares: dict[str, tuple[float, float]]) -> None:
    print_table(
        [
            {"modality": name, "score": f"{official:.1%}", "exact count": f"{exact:.1%}"}
            for name, (official, exact) in shares.items()
        ]
    )
