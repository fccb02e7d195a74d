"""The page_samples stage: click samples on a crawled site's pages, drawn from its archive."""

from functools import partial

from actsmith.errors import ActsmithError
from actsmith.llm.client import account_of
from actsmith.progress import progress
from actsmith.records.base import Reject
from actsmith.screens.gui.pages.shots import Shot, plan_shots, site_plan
from actsmith.screens.plan import UNANSWERED, Plan, code_of
from actsmith.screens.stage import picture_of
from actsmith.store.manifest import Manifest, Output, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from actsmith.web.spec import SiteSpec
from actsmith.workers import Workers

STAGE = Stage("page_samples", code_of("gui"))


def sample_pages(store: Store, spec: SiteSpec, workers: Workers) -> Published:
    """A screenshot is taken again only if its page, or something that the page loads, changed."""
    graph = store.require("site_graphs", spec.name)
    last = store.manifest(STAGE.asset, spec.name)
    return STAGE.run(
        store,
        spec.name,
        partial(_make, store, spec, graph, workers),
        settings=spec.model_dump(include={"page_scenes", "seed", "vision"}),
        inputs=[graph],
        force=last is not None and UNANSWERED in last.counts,
    )


def _make(store: Store, spec: SiteSpec, graph: Manifest, workers: Workers) -> Output:
    account = account_of(store, spec)
    account.open()
    plan = site_plan(store, spec)
    shots = plan_shots(store, spec, graph)
    outputs = {shot.scene_id: store.finished(shot.unit(plan)) for shot in shots}
    missing = [shot for shot in shots if outputs[shot.scene_id] is None]
    with progress(f"Sampling {spec.name}", len(missing), "scenes") as bar:
        results = workers.map(partial(_take, plan, spec), missing)
        for shot, result in zip(missing, results, strict=True):
            outputs[shot.scene_id] = result
            bar.update()
    output = Output.merge(filter(None, outputs.values()))
    counts = {"scenes rendered": len(missing), "scenes reused": len(shots) - len(missing)}
    if not output.rows("samples"):
        first = next(store.rows(output, "rejects", Reject))
        raise ActsmithError(
            f"No page of {spec.name} gave a click sample ({first.detail or first.reason}). "
            "Check that its pages show links or buttons, or raise page_scenes."
        )
    shown = Output(counts={**counts}, picture=picture_of(store, output, traced=True))
    return output + shown + account.report()


def _take(plan: Plan, site: SiteSpec, shot: Shot) -> Output:
    from actsmith.screens.gui.pages.maker import ShotMaker
    from actsmith.screens.rows import Rows

    rows = Rows(plan.store)
    ShotMaker(plan, site, shot).add_scene(rows, shot.view)
    return rows.keep(shot.unit(plan))
