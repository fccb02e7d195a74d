"""Checks stored samples afresh: rebuilds their scenes, and replays random points in the regions."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from random import Random

from actsmith.errors import ActsmithError
from actsmith.records.base import Reject
from actsmith.records.samples import Sample
from actsmith.screens.effects import load_effect
from actsmith.screens.geometry import Point
from actsmith.screens.maker import Maker
from actsmith.screens.plan import Plan, make_plan
from actsmith.screens.proposal import Gesture, Zone
from actsmith.screens.scene import Scene
from actsmith.screens.spec import SynthSpec
from actsmith.screens.verify import Fault, check_regions
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.workers import Workers


def audit(
    store: Store, traces: Manifest, samples: Iterable[Sample], workers: Workers, probes: int = 1
) -> list[Reject]:
    """Those of a `traces` version's samples that fail at some random points of their regions."""
    plan = make_plan(store, SynthSpec.parse(**traces.settings["spec"]))
    if plan.recipe != traces.settings["recipe"]:
        raise ActsmithError(
            f"The code or sources of {traces.partition} have changed since these samples were "
            "made, so their scenes cannot be rebuilt. Synthesise them again."
        )
    by_scene: dict[str, list[Sample]] = defaultdict(list)
    for sample in samples:
        by_scene[sample.scene_id].append(sample)
    results = workers.map(partial(audit_scene, plan, probes=probes), by_scene.values())
    return [reject for result in results for reject in result]


def audit_scene(plan: Plan, samples: Sequence[Sample], probes: int = 1) -> list[Reject]:
    """Audits samples of one scene, in this process."""
    return audit_with(Maker(plan), samples, probes)


def audit_with(maker: Maker, samples: Sequence[Sample], probes: int = 1) -> list[Reject]:
    origin = json.loads(samples[0].provenance)
    with maker.open(origin["index"], origin["kind"]) as live:
        faults = {sample.id: _probe(live.scene, sample, probes) for sample in samples}
    return [Reject(item=id_, reason=f.reason, detail=f.detail) for id_, f in faults.items() if f]


def _probe(scene: Scene, sample: Sample, probes: int) -> Fault | None:
    def logical(points: Iterable[tuple[float, float]]) -> tuple[Point, ...]:
        return tuple(Point(x / scene.scale, y / scene.scale) for x, y in points)

    trace = [Gesture(action.kind, logical(action.points)) for action in sample.actions]
    zones = [Zone(logical(r.polygon), r.rank, r.kind == "banned") for r in sample.regions]
    rng = Random(f"{sample.id}/audit")
    return check_regions(scene, trace, zones, load_effect(sample.effect), rng, probes)
