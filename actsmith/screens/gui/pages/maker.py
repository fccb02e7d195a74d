"""Makes, or makes again, one screenshot of a crawled site."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from actsmith.errors import ActsmithError
from actsmith.llm.client import account_of
from actsmith.records.base import Reject
from actsmith.records.samples import Sample
from actsmith.screens.audit import audit_with
from actsmith.screens.gui.pages.scene import real_page
from actsmith.screens.gui.pages.shots import Shot, plan_shots, site_plan
from actsmith.screens.gui.pages.stage import STAGE
from actsmith.screens.maker import Maker
from actsmith.screens.plan import Plan
from actsmith.screens.registry import SceneKind
from actsmith.screens.scene import SceneContext
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.web.spec import SiteSpec
from actsmith.workers import Workers


class ShotMaker(Maker):
    def __init__(self, plan: Plan, site: SiteSpec, shot: Shot) -> None:
        super().__init__(plan)
        self._site, self._shot = site, shot

    def scene_id(self, index: int) -> str:
        return self._shot.scene_id

    def kind_at(self, index: int) -> SceneKind:
        return next(kind for kind in self.modality.kinds if kind.build is real_page)

    def context(self, index: int) -> SceneContext:
        context = super().context(index)
        return replace(
            context,
            sources={**context.sources, "pages": [self._shot.page]},
            provenance={"site": self._site.name},
            account=account_of(context.store, self._site),
        )


def audit_site(
    store: Store, version: Manifest, samples: Iterable[Sample], workers: Workers
) -> list[Reject]:
    """As `audit`, for a version of `page_samples`."""
    if version.code_version != STAGE.code_version:
        raise ActsmithError(
            f"The code has changed since the page samples of {version.partition} were made, so "
            "their scenes cannot be rebuilt. Materialise them again."
        )
    graph = store.input_of(version, "site_graphs")
    site = SiteSpec.parse(name=version.partition, url=graph.settings["url"], **version.settings)
    by_scene = defaultdict(list)
    for sample in samples:
        by_scene[sample.scene_id].append(sample)
    shots = {shot.scene_id: shot for shot in plan_shots(store, site, graph)}
    audit = partial(_audit_shot, site_plan(store, site), site, shots)
    return [reject for found in workers.map(audit, by_scene.values()) for reject in found]


def _audit_shot(
    plan: Plan, site: SiteSpec, shots: dict[str, Shot], samples: Sequence[Sample]
) -> list[Reject]:
    return audit_with(ShotMaker(plan, site, shots[samples[0].scene_id]), samples)
