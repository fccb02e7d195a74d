import dagster as dg

from actsmith.store.store import Store
from assets.partitions import evaluations, recipes
from assets.results import materialisation, stage_asset, verdict
from assets.shards import training_shards, web_shards
from evaluation import stage as evaluation
from evaluation.spec import EvaluationSpec
from training import stage as training
from training.spec import RecipeSpec

LOSS_FELL = dg.AssetCheckSpec(
    "loss_fell",
    asset=training.STAGE.asset,
    description="The last tenth of the steps had a lower loss than the first.",
)


def _any_partition(*assets: dg.AssetsDefinition) -> list[dg.AssetDep]:
    """Fan-ins are launched apart from their inputs, so one failed input blocks nothing."""
    return [dg.AssetDep(asset, partition_mapping=dg.AllPartitionMapping()) for asset in assets]


@stage_asset(
    training.STAGE,
    deps=_any_partition(training_shards, web_shards),
    partitions_def=recipes,
    group_name="models",
    check_specs=[LOSS_FELL],
)
def checkpoints(
    context: dg.AssetExecutionContext, store: dg.ResourceParam[Store]
) -> dg.MaterializeResult:
    """The best checkpoint of a recipe by validation data. A row is one step's loss."""
    trained = training.train(store, store.spec(RecipeSpec, context.partition_key))
    first, last = (trained.manifest.counts[name] for name in ("first_loss", "last_loss"))
    return materialisation(store, trained, verdict(LOSS_FELL, last < first, first=first, last=last))


@stage_asset(
    evaluation.STAGE,
    deps=_any_partition(checkpoints),
    partitions_def=evaluations,
    group_name="models",
)
def benchmark_scores(
    context: dg.AssetExecutionContext, store: dg.ResourceParam[Store]
) -> dg.MaterializeResult:
    """A row is a model's score on one modality of a benchmark."""
    spec = store.spec(EvaluationSpec, context.partition_key)
    return materialisation(store, evaluation.evaluate(store, spec))
