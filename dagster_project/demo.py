"""The whole graph, on the bundled site and rendered screens."""

from collections.abc import Iterator

from actsmith.demo.site import build_site
from actsmith.screens.registry import modalities
from actsmith.screens.spec import SynthSpec
from actsmith.store.manifest import Published
from actsmith.store.store import Store
from actsmith.web.loopback import serve_folder
from actsmith.web.spec import SiteSpec
from dagster_project.launch import launch
from evaluation.spec import EvaluationSpec
from training.spec import RecipeSpec, load_recipe

SITE = "demo-shop"
_TASKS = 40
_SCENES = 20
_PAGE_SCENES = 10
_SCORED_SAMPLES = 100


def run_demo(store: Store) -> Iterator[list[Published]]:
    """Each run's results as it ends. Settings that the store has already are left as they are."""
    yield _site(store)
    for name in modalities():
        spec = store.find_spec(SynthSpec, name) or SynthSpec.parse(name=name, scenes=_SCENES)
        yield launch(store, "synthesise", spec)
    yield launch(store, "train", store.find_spec(RecipeSpec, "demo") or load_recipe("demo"))
    yield launch(store, "evaluate", EvaluationSpec.of("demo", "synthetic", limit=_SCORED_SAMPLES))


def _site(store: Store) -> list[Published]:
    known = store.find_spec(SiteSpec, SITE)
    if known and store.manifest("site_graphs", SITE):
        # Every stage after the crawl works from the archive.
        return launch(store, "build_site", known)
    with store.scratch() as scratch, serve_folder(build_site(scratch / "site")) as url:
        spec = SiteSpec.parse(name=SITE, url=url, task_count=_TASKS, page_scenes=_PAGE_SCENES)
        return launch(store, "build_site", spec)
