import dagster as dg

from actsmith.screens.stage import TRACES
from actsmith.shards import MODALITY_STAGE, SITE_STAGE, shard_modality, shard_site
from actsmith.store.store import Store
from assets.pages import page_samples
from assets.partitions import modalities, sites
from assets.results import materialisation, stage_asset
from assets.tasks import web_traces


@stage_asset(MODALITY_STAGE, deps=[TRACES.asset], partitions_def=modalities, group_name="screens")
def training_shards(
    context: dg.AssetExecutionContext, store: dg.ResourceParam[Store]
) -> dg.MaterializeResult:
    """A row is a training or validation sample of a modality, shuffled by screenshot."""
    return materialisation(store, shard_modality(store, context.partition_key))


@stage_asset(SITE_STAGE, deps=[web_traces, page_samples], partitions_def=sites, group_name="web")
def web_shards(
    context: dg.AssetExecutionContext, store: dg.ResourceParam[Store]
) -> dg.MaterializeResult:
    """A row is a training or validation sample from a site, shuffled by screenshot."""
    return materialisation(store, shard_site(store, context.partition_key))
