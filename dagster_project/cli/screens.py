"""The command that renders screens."""

from pathlib import Path
from typing import Annotated, Any

import typer

from actsmith.errors import ActsmithError
from dagster_project.cli.running import open_store, run
from dagster_project.cli.settings import SetOption, given_settings
from dagster_project.selection import wanted_assets

app = typer.Typer()

_SITE_SETTINGS = {"scenes": "page_scenes", "vision": "vision", "llm_budget": "llm_budget"}


def _places(text: str) -> Any:
    return typer.Option(help=f"{text} May be repeated.", exists=True, resolve_path=True)


@app.command()
def synth(
    modality: Annotated[str, typer.Argument(help="gui, text, table, canvas, image or all.")],
    scenes: Annotated[int | None, typer.Option(help="For each modality. Default: 200.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same samples.")] = None,
    samples_per_scene: Annotated[int | None, typer.Option(help="1 to 16. Default: 16.")] = None,
    llm: Annotated[str | None, typer.Option(help="A litellm model that proposes more.")] = None,
    llm_budget: Annotated[float | None, typer.Option(help="The most US dollars a run.")] = None,
    vision: Annotated[str | None, typer.Option(help="A litellm model that captions.")] = None,
    fonts: Annotated[list[Path] | None, _places("A folder of fonts.")] = None,
    backgrounds: Annotated[list[Path] | None, _places("A folder of wallpapers.")] = None,
    texts: Annotated[list[Path] | None, _places("A folder of prose or code.")] = None,
    tables: Annotated[list[Path] | None, _places("A folder of CSV, xlsx or HTML tables.")] = None,
    photos: Annotated[list[Path] | None, _places("A folder of photos.")] = None,
    cutouts: Annotated[list[Path] | None, _places("A folder of named cut-outs.")] = None,
    urls: Annotated[list[Path] | None, _places("A file with a page's address a line.")] = None,
    warcs: Annotated[list[Path] | None, _places("A WARC file, or a folder of them.")] = None,
    site: Annotated[str | None, typer.Option(help="With gui: sample this site's pages.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Default: one a core.")] = None,
    settings: SetOption = None,
    reset: Annotated[bool, typer.Option("--reset", help="Forget earlier settings.")] = False,
) -> None:
    """Render scenes, execute their traces, and pack shards.

    A setting that is left out keeps the value that the modality last had.
    """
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
    asked = {name: [str(path) for path in paths] for name, paths in places.items() if paths} | {
        "scenes": scenes,
        "seed": seed,
        "samples_per_scene": samples_per_scene,
        "llm": llm,
        "llm_budget": llm_budget,
        "vision": vision,
    }
    given = given_settings(asked, settings)
    if site is None:
        _synthesise(modality.lower(), given, workers, reset)
    elif modality.lower() == "gui" and given.keys() <= _SITE_SETTINGS.keys():
        _sample_site(site, {_SITE_SETTINGS[name]: value for name, value in given.items()}, workers)
    else:
        raise ActsmithError(
            "--site goes with gui, and takes only --scenes, --vision, --llm-budget."
        )


def _sample_site(name: str, given: dict[str, Any], workers: int | None) -> None:
    from actsmith.web.spec import SiteSpec

    store = open_store()
    spec = store.spec(SiteSpec, name).changed(**given)
    assets = wanted_assets(store, name, upto="page_samples")
    run(store, "build_site", spec, assets, workers={"count": workers})


def _synthesise(modality: str, given: dict[str, Any], workers: int | None, reset: bool) -> None:
    from actsmith.screens.registry import modalities
    from actsmith.screens.spec import SynthSpec

    store, specs = open_store(), []
    for name in modalities() if modality == "all" else [modality]:
        known = None if reset else store.find_spec(SynthSpec, name)
        specs.append((known or SynthSpec.parse(name=name)).changed(**given))
    for spec in specs:
        if kept := spec.model_dump(exclude_defaults=True, exclude={"name", *given}):
            typer.echo(f"{spec.name} keeps {kept}; --reset forgets them.", err=True)
        run(store, "synthesise", spec, workers={"count": workers})
