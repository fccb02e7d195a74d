"""Commands for sites and their tasks."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from actsmith.errors import ActsmithError
from dagster_project.cli.output import JsonFlag, print_json, print_table
from dagster_project.cli.running import open_store, run
from dagster_project.cli.settings import SetOption, given_settings
from dagster_project.selection import wanted_assets

if TYPE_CHECKING:
    from actsmith.store.store import Store
    from actsmith.web.spec import SiteSpec

app = typer.Typer()
site = typer.Typer(help="Add, list, remove or import sites.", no_args_is_help=True)
app.add_typer(site, name="site")

SiteName = Annotated[str, typer.Argument(help="A site, or a group of sites.")]


def _option(text: str) -> Any:
    return typer.Option(help=text, show_default=False)


@site.command()
def add(
    name: Annotated[str, typer.Argument(help="The site's partition key.")],
    url: Annotated[str, typer.Argument(help="The start page.")],
    max_pages: Annotated[int | None, _option("The most pages to capture. Default: 500.")] = None,
    max_depth: Annotated[int | None, _option("The most clicks from the start page.")] = None,
    rate: Annotated[float | None, _option("Requests a second. Default: 2; loopback: any.")] = None,
    group: Annotated[str | None, _option("A name shared by sites on one subject.")] = None,
    include: Annotated[list[str] | None, _option("Only such paths, as in '/docs/*'.")] = None,
    exclude: Annotated[list[str] | None, _option("Not such paths, as in '*?sort=*'.")] = None,
    refresh_hours: Annotated[float | None, _option("Hours between scheduled refreshes.")] = None,
    storage_state: Annotated[str | None, _option("A Playwright login file; never copied.")] = None,
    allow_host: Annotated[list[str] | None, _option("A private host that pages may use.")] = None,
    block_other_hosts: Annotated[bool | None, _option("Load nothing from other hosts.")] = None,
    settings: SetOption = None,
) -> None:
    """Add a site, or change the given settings of one."""
    from actsmith.web.spec import SiteSpec
    from dagster_project.sites import add_sites

    options = {
        "url": url,
        "max_pages": max_pages,
        "max_depth": max_depth,
        "rate": rate,
        "group": group,
        "include": include,
        "exclude": exclude,
        "refresh_hours": refresh_hours,
        "storage_state": storage_state,
        "allow_hosts": allow_host,
        "block_other_hosts": block_other_hosts,
    }
    spec = SiteSpec.parse(name=name, **given_settings(options, settings))
    add_sites(open_store(), [spec])
    print(f"Stored {name}. Next: actsmith tasks {name}")


@site.command("import")
def import_(file: Annotated[Path, typer.Argument(help="A CSV file, or a URL a line.")]) -> None:
    """Add every site in a file, or none if a line is bad."""
    from actsmith.web.site_list import read_site_list
    from dagster_project.sites import add_sites

    specs = read_site_list(file)
    add_sites(open_store(), specs)
    print(f"Stored {', '.join(spec.name for spec in specs)}.")


@site.command("list")
def list_(as_json: JsonFlag = False) -> None:
    """Show each site, with its pages and verified tasks."""
    from actsmith.web.spec import SiteSpec

    store = open_store()
    rows = [_summary(store, spec) for spec in store.specs(SiteSpec)]
    print_json(rows) if as_json else print_table(rows)


def _summary(store: "Store", spec: "SiteSpec") -> dict[str, Any]:
    graph, tasks = (store.manifest(asset, spec.name) for asset in ("site_graphs", "verified_tasks"))
    return spec.model_dump(include={"name", "url", "group", "max_pages", "refresh_hours"}) | {
        "pages": graph.rows("pages") if graph else 0,
        "tasks": tasks.counts["verified"] if tasks else 0,
    }


@site.command()
def remove(name: str) -> None:
    """Take a site out of the views, the schedule and training. Its versions stay readable."""
    from actsmith.web.spec import SiteSpec

    store = open_store()
    spec = store.spec(SiteSpec, name)
    from dagster_project.sites import remove_site

    remove_site(store, spec)
    print(f"Removed {name}.")


@app.command()
def crawl(name: SiteName) -> None:
    """Capture a site, unless it is captured with these settings already."""
    _run_each(name, "build_site", lambda store, site: ["site_graphs"])


@app.command()
def tasks(
    name: SiteName,
    count: Annotated[int | None, _option("How many tasks to aim for. Default: 100.")] = None,
) -> None:
    """Make verified and replayed tasks, with their traces and shards. Crawls first if it must."""
    assets = partial(wanted_assets, upto="web_traces")
    _run_each(name, "build_site", assets, **given_settings({"task_count": count}))


@app.command()
def refresh(name: SiteName) -> None:
    """Ask a site what changed, and bring what was made from it up to date."""
    _run_each(name, "refresh_site", wanted_assets)


@app.command()
def serve(
    name: str,
    version: Annotated[
        str | None, _option("A version of its site_graphs or verified_tasks.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 is any free port.")] = 0,
) -> None:
    """Serve a captured site on loopback from its archive, for outside agents."""
    from actsmith.web.serve import serve_site

    with serve_site(open_store(), name, version=version, port=port) as url:
        print(url, flush=True)
        threading.Event().wait()


def _run_each(
    name: str, job: str, assets: Callable[["Store", str], list[str]], **settings: Any
) -> None:
    """One failing site does not hold up the rest of its group."""
    store, faults = open_store(), []
    for spec in [spec.changed(**settings) for spec in _named(store, name)]:
        try:
            run(store, job, spec, assets(store, spec.name))
        except ActsmithError as error:
            faults.append(f"{spec.name}: {error}")
    if faults:
        raise ActsmithError(" ".join(faults))


def _named(store: "Store", name: str) -> list["SiteSpec"]:
    from actsmith.web.spec import SiteSpec

    if name not in store.spec_names(SiteSpec):
        members = [spec for spec in store.specs(SiteSpec) if spec.group == name]
        if members:
            return members
    return [store.spec(SiteSpec, name)]
