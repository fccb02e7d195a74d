import dagster as dg

from actsmith.store.store import Store
from actsmith.web.retrieve import embeddings, pairs
from actsmith.web.retrieve.embedder import Embedder
from actsmith.web.spec import SiteSpec
from assets.crawl import site_graphs
from assets.partitions import sites
from assets.results import materialisation, stage_asset


@stage_asset(embeddings.STAGE, deps=[site_graphs], partitions_def=sites, group_name="web")
def page_embeddings(
    context: dg.AssetExecutionContext,
    store: dg.ResourceParam[Store],
    embedder: dg.ResourceParam[Embedder],
) -> dg.MaterializeResult:
    """A row is the vector of a page's own content, without the site's menus."""
    spec = store.spec(SiteSpec, context.partition_key)
    return materialisation(store, embeddings.embed_pages(store, spec, embedder))


@stage_asset(pairs.STAGE, deps=[page_embeddings], partitions_def=sites, group_name="web")
def seed_pairs(
    context: dg.AssetExecutionContext, store: dg.ResourceParam[Store]
) -> dg.MaterializeResult:
    """A row is a page and one of its nearest neighbours."""
    spec = store.spec(SiteSpec, context.partition_key)
    return materialisation(store, pairs.pair_seeds(store, spec))
