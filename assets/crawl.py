import dagster as dg
from pydantic import Field

from actsmith.browser.chromium import Chromium
from actsmith.store.store import Store
from actsmith.web.crawl.stage import STAGE, crawl_site
from actsmith.web.spec import SiteSpec
from assets.partitions import sites
from assets.results import materialisation, stage_asset, verdict

WHOLE_SITE = dg.AssetCheckSpec(
    "within_page_budget",
    asset=STAGE.asset,
    description="The site ended before max_pages did, so the graph holds all of it.",
)


class CrawlConfig(dg.Config):
    refresh: bool = Field(
        False, description="Ask the site what changed, even though a capture is stored."
    )


@stage_asset(STAGE, partitions_def=sites, group_name="web", check_specs=[WHOLE_SITE])
def site_graphs(
    context: dg.AssetExecutionContext,
    config: CrawlConfig,
    store: dg.ResourceParam[Store],
    browser: dg.ResourceParam[Chromium],
) -> dg.MaterializeResult:
    """A row is a rendered page, with its accessibility tree, links and shortest path."""
    spec = store.spec(SiteSpec, context.partition_key)
    graph = crawl_site(store, spec, browser, refresh=config.refresh)
    pages = graph.manifest.rows("pages")
    whole = verdict(WHOLE_SITE, pages < spec.max_pages, pages=pages, max_pages=spec.max_pages)
    return materialisation(store, graph, whole)
