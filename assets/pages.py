import dagster as dg

from actsmith.screens.gui.pages.stage import STAGE, sample_pages
from actsmith.store.store import Store
from actsmith.web.spec import SiteSpec
from actsmith.workers import Workers
from assets.crawl import site_graphs
from assets.partitions import sites
from assets.results import materialisation, stage_asset


@stage_asset(STAGE, deps=[site_graphs], partitions_def=sites, group_name="web")
def page_samples(
    context: dg.AssetExecutionContext,
    store: dg.ResourceParam[Store],
    workers: dg.ResourceParam[Workers],
) -> dg.MaterializeResult:
    """A row is a gui sample on a crawled page: an instruction, and a click that was executed."""
    spec = store.spec(SiteSpec, context.partition_key)
    return materialisation(store, sample_pages(store, spec, workers))
