from collections.abc import Iterator

import dagster as dg

from actsmith.screens.spec import SynthSpec
from actsmith.screens.stage import SCREENSHOTS, TRACES, synthesise
from actsmith.store.store import Store
from actsmith.workers import Workers
from assets.partitions import modalities
from assets.results import materialisation, verdict

_LEAST_YIELD = 0.5

YIELD = dg.AssetCheckSpec(
    "most_proposals_pass",
    asset=TRACES.asset,
    description="Half of the proposals or more passed replay. Fewer points to a poor source.",
)


@dg.multi_asset(
    specs=[
        dg.AssetSpec(
            SCREENSHOTS.asset,
            code_version=SCREENSHOTS.code_version,
            description="A row is a rendered scene.",
        ),
        dg.AssetSpec(
            TRACES.asset,
            deps=[SCREENSHOTS.asset],
            code_version=TRACES.code_version,
            description="A row is an instruction and a mouse trace that was executed in its scene.",
        ),
    ],
    check_specs=[YIELD],
    partitions_def=modalities,
    group_name="screens",
)
def synthesis(
    context: dg.AssetExecutionContext,
    store: dg.ResourceParam[Store],
    workers: dg.ResourceParam[Workers],
) -> Iterator[dg.MaterializeResult]:
    name = context.partition_key
    made = synthesise(
        store, store.find_spec(SynthSpec, name) or SynthSpec.parse(name=name), workers
    )
    kept = made.traces.manifest.figures()["yield"]
    yield materialisation(store, made.screenshots)
    yield materialisation(store, made.traces, verdict(YIELD, kept >= _LEAST_YIELD, kept=kept))
