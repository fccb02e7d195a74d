import dagster as dg

from actsmith.browser.chromium import Chromium
from actsmith.store.store import Store
from actsmith.web.compose import stage as compose
from actsmith.web.replay import traces
from actsmith.web.spec import SiteSpec
from actsmith.web.verify import stage as verify
from assets.partitions import sites
from assets.results import materialisation, stage_asset, verdict
from assets.retrieval import seed_pairs

ENOUGH = dg.AssetCheckSpec(
    "task_count_reached",
    asset=verify.STAGE.asset,
    description="The site has as many verified tasks as its spec asks for.",
)


@stage_asset(compose.STAGE, deps=[seed_pairs], partitions_def=sites, group_name="web")
def generated_tasks(
    context: dg.AssetExecutionContext, store: dg.ResourceParam[Store]
) -> dg.MaterializeResult:
    """A row is a candidate question, with its answer and a quote from each page."""
    spec = store.spec(SiteSpec, context.partition_key)
    return materialisation(store, compose.generate_tasks(store, spec))


@stage_asset(
    verify.STAGE,
    deps=[generated_tasks],
    partitions_def=sites,
    group_name="web",
    check_specs=[ENOUGH],
)
def verified_tasks(
    context: dg.AssetExecutionContext,
    store: dg.ResourceParam[Store],
    browser: dg.ResourceParam[Chromium],
) -> dg.MaterializeResult:
    """A row is a task that passed every check, and whose gold path replayed in the browser."""
    spec = store.spec(SiteSpec, context.partition_key)
    tasks = verify.verify_tasks(store, spec, browser)
    found = tasks.manifest.counts["verified"]
    enough = verdict(ENOUGH, found >= spec.task_count, verified=found, wanted=spec.task_count)
    return materialisation(store, tasks, enough)


@stage_asset(traces.STAGE, deps=[verified_tasks], partitions_def=sites, group_name="web")
def web_traces(
    context: dg.AssetExecutionContext,
    store: dg.ResourceParam[Store],
    browser: dg.ResourceParam[Chromium],
) -> dg.MaterializeResult:
    """A row is one step of a gold path, with its screenshot and coordinates."""
    spec = store.spec(SiteSpec, context.partition_key)
    return materialisation(store, traces.trace_tasks(store, spec, browser))
