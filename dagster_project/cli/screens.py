"""The command that renders screens."""

from pathlib import Path
from typing import Annotated, Any

import typer

from dagster_project.cli.running import open_store, run

app = typer.Typer()


def _places(text: str) -> Any:
    return typer.Option(help=f"{text} May be repeated.", exists=True, resolve_path=True)


@app.command()
def synth(
    modality: Annotated[str, typer.Argument(help="gui, text, table, canvas, image or all.")],
    scenes: Annotated[int | None, typer.Option(help="For each modality. Default: 200.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same samples.")] = None,
    samples_per_scene: Annotated[int | None, typer.Option(help="1 to 16. Default: 16.")] = None,
    llm: Annotated[str | None, typer.Option(help="A litellm model that proposes more.")] = None,
    vision: Annotated[str | None, typer.Option(help="A litellm model that captions.")] = None,
    fonts: Annotated[list[Path] | None, _places("A folder of fonts.")] = None,
    backgrounds: Annotated[list[Path] | None, _places("A folder of wallpapers.")] = None,
    texts: Annotated[list[Path] | None, _places("A folder of prose or code.")] = None,
    tables: Annotated[list[Path] | None, _places("A folder of CSV, xlsx or HTML tables.")] = None,
    photos: Annotated[list[Path] | None, _places("A folder of photos.")] = None,
    cutouts: Annotated[list[Path] | None, _places("A folder of named cut-outs.")] = None,
    urls: Annotated[list[Path] | None, _places("A file with a page's address a line.")] = None,
    warcs: Annotated[list[Path] | None, _places("A WARC file, or a folder of them.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Default: one a core.")] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Forget earlier settings.")] = False,
) -> None:
    """Render scenes, execute their traces, and pack shards.

    A setting that is left out keeps the value that the modality last had.
    """
    from actsmith.screens.registry import modalities
    from actsmith.screens.spec import SynthSpec

    places = {
        "fonts": fonts,
        "backgrounds": backgrounds,
        "texts": texts,
        "tables": tables,
        "photos": photos,
        "cutouts": cutouts,
        "urls": urls,
        "warcs": warcs,
    }
    given = {name: paths and [str(path) for path in paths] for name, paths in places.items()} | {
        "scenes": scenes,
        "seed": seed,
        "samples_per_scene": samples_per_scene,
        "llm": llm,
        "vision": vision,
    }
    store, specs = open_store(), []
    for name in modalities() if modality.lower() == "all" else [modality.lower()]:
        known = None if reset else store.find_spec(SynthSpec, name)
        specs.append((known or SynthSpec.parse(name=name)).changed(**given))
    for spec in specs:
        kept = spec.model_dump(exclude_defaults=True, exclude={"name"})
        if kept := {name: value for name, value in kept.items() if given.get(name) is None}:
            typer.echo(f"{spec.name} keeps {kept}; --reset forgets them.", err=True)
        run(store, "synthesise", spec, workers={"count": workers})
