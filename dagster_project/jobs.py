"""Jobs that materialise assets, and jobs that register a partition's spec from the UI."""

import dagster as dg

from actsmith.screens.spec import SynthSpec
from actsmith.store.specs import Spec
from actsmith.store.store import Store
from actsmith.web.spec import SiteSpec
from assets.crawl import site_graphs
from assets.models import benchmark_scores, checkpoints
from assets.partitions import register
from dagster_project.launchpad import form
from evaluation.spec import EvaluationSpec
from training.spec import RecipeSpec

REFRESH = {"ops": {site_graphs.op.name: {"config": {"refresh": True}}}}

build_site = dg.define_asset_job(
    "build_site",
    dg.AssetSelection.groups("web"),
    description="Crawl a site if it has no capture, then make its tasks, traces and shards.",
)
refresh_site = dg.define_asset_job(
    "refresh_site",
    dg.AssetSelection.groups("web"),
    config=REFRESH,
    description="Ask a site what changed, and bring what was made from it up to date.",
)
synthesise = dg.define_asset_job(
    "synthesise",
    dg.AssetSelection.groups("screens"),
    description="Render a modality's scenes, execute their traces, and pack shards.",
)
train = dg.define_asset_job("train", [checkpoints], description="Train a recipe.")
evaluate = dg.define_asset_job(
    "evaluate", [benchmark_scores], description="Score a model on a benchmark."
)


def _registration(name: str, kind: type[Spec]) -> dg.JobDefinition:
    @dg.op(name=kind.noun, config_schema=form(kind))
    def save(context: dg.OpExecutionContext, store: dg.ResourceParam[Store]) -> None:
        register(context.instance, store, kind.parse(**context.op_config))

    @dg.job(name=name, description=f"Store the settings of one {kind.noun}, replacing any before.")
    def job() -> None:
        save()

    return job


REGISTRATIONS = [
    _registration("register_site", SiteSpec),
    _registration("register_modality", SynthSpec),
    _registration("register_recipe", RecipeSpec),
    _registration("register_evaluation", EvaluationSpec),
]
