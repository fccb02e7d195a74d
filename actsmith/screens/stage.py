"""Synthesis: one pass over a modality's scenes, published as `screenshots` and `traces`."""

import io
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice

from actsmith.errors import ActsmithError
from actsmith.llm.client import account_of
from actsmith.progress import progress
from actsmith.records.base import Reject
from actsmith.records.samples import Sample
from actsmith.screens.plan import UNANSWERED, Plan, code_of, make_plan
from actsmith.screens.registry import modalities
from actsmith.screens.spec import SynthSpec
from actsmith.store.manifest import Output, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from actsmith.workers import Workers

__all__ = ["SCREENSHOTS", "TRACES", "Synthesis", "modalities", "synthesise"]

# These name the code of every modality. A run depends on that of its own modality alone.
SCREENSHOTS = Stage("screenshots", ("actsmith/screens",))
TRACES = Stage("traces", ("actsmith/screens",))
_PICTURE_SIZE = (1100, 700)


@dataclass(frozen=True)
class Synthesis:
    screenshots: Published
    traces: Published


def synthesise(store: Store, spec: SynthSpec, workers: Workers) -> Synthesis:
    account = account_of(store, spec)
    account.open()
    plan = make_plan(store, spec)
    uncapped = spec.model_dump(exclude={"llm_budget"})
    settings = {"spec": uncapped, "recipe": plan.recipe, "skipped": plan.skipped}
    code = code_of(spec.name)
    last = store.manifest(TRACES.asset, spec.name)
    redo = last is not None and UNANSWERED in last.counts
    made = cache(partial(_make_all, plan, workers))

    def scenes() -> Output:
        output = made()
        return Output(tables={"scenes": output.tables["scenes"]}, picture=picture_of(store, output))

    def samples() -> Output:
        output = made()
        tables = {name: output.tables[name] for name in ("samples", "rejects")}
        picture = picture_of(store, output, traced=True)
        return output.model_copy(update={"tables": tables, "picture": picture}) + account.report()

    screenshots = replace(SCREENSHOTS, code=code).run(
        store, spec.name, scenes, settings=settings, force=redo
    )
    traces = replace(TRACES, code=code).run(
        store, spec.name, samples, settings=settings, inputs=[screenshots.manifest], force=redo
    )
    return Synthesis(screenshots, traces)


def _make_all(plan: Plan, workers: Workers) -> Output:
    store, spec = plan.store, plan.spec
    units = list(plan.units())
    missing = [scenes for scenes in units if store.finished(plan.unit(scenes)) is None]
    unfinished: dict[range, Output | None] = {}
    with progress(f"{spec.name} scenes", sum(map(len, missing)), "scenes") as bar:
        results = workers.map(partial(_make_unit, replace(plan, skipped=())), missing)
        for scenes, result in zip(missing, results, strict=True):
            unfinished[scenes] = result
            bar.update(len(scenes))
    skipped = [Reject(item=s.name, reason=s.reason, detail=s.detail) for s in plan.skipped]
    outputs = (store.finished(plan.unit(scenes)) or unfinished[scenes] for scenes in units)
    output = Output.merge(filter(None, outputs)) + store.rejects(skipped)
    if not output.rows("samples"):
        commonest = next(iter(output.rejects), "none")
        raise ActsmithError(
            f"No {spec.name} sample passed verification (commonest reject: {commonest}). "
            "Ask for more scenes, or check this modality's sources."
        )
    return output


def _make_unit(plan: Plan, scenes: range) -> Output | None:
    """Stores the unit, or else returns an output that is good for this run only."""
    from actsmith.screens.maker import Maker
    from actsmith.screens.rows import Rows

    rows = Rows(plan.store)
    Maker(plan).add_scenes(rows, scenes)
    output = rows.keep(plan.unit(scenes))
    return output if UNANSWERED in output.counts else None


def picture_of(store: Store, output: Output, *, traced: bool = False) -> str:
    from PIL import Image

    from actsmith.overlay import draw_marks

    rows = store.rows(output, "samples", Sample)
    first = next(rows)
    shown = [first, *(row for row in islice(rows, 4) if row.image == first.image)] * traced
    with Image.open(store.path(first.image)) as image:
        regions = [region for sample in shown for region in sample.regions]
        picture = draw_marks(image, regions, [a for sample in shown for a in sample.actions])
    picture.thumbnail(_PICTURE_SIZE)
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG", quality=85)
    return store.put(encoded.getvalue(), ".jpg")
