"""A checkpoint and a benchmark to `benchmark_scores`."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from actsmith.errors import ActsmithError
from actsmith.progress import progress
from actsmith.records.scores import Prediction, Score
from actsmith.scoring import passes, summarise
from actsmith.store.manifest import Manifest, Output, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store
from evaluation.benchmark import Benchmark, Item
from evaluation.cuactspot import open_cuactspot
from evaluation.models import Model, load_checkpoint
from evaluation.overlay import contact_sheet
from evaluation.spec import EvaluationSpec
from evaluation.synthetic import open_synthetic

STAGE = Stage("benchmark_scores", ("evaluation/*.py", "training/*.py", "actsmith/scoring.py"))


def open_benchmark(store: Store, spec: EvaluationSpec) -> Benchmark:
    """Raises if the data is bad. It loads no model, so call it before any training too."""
    if spec.data:
        return open_cuactspot(Path(spec.data))
    return open_synthetic(store, spec.version)


def evaluate(store: Store, spec: EvaluationSpec) -> Published:
    benchmark = open_benchmark(store, spec)
    checkpoint = _checkpoint(store, spec.model)

    def make() -> Output:
        model = load_checkpoint(store, checkpoint)
        rows = list(_predict(store, model, benchmark.items(spec.limit)))
        scores = _scores(rows, spec, checkpoint.version, benchmark.version)
        return (
            store.table("scores", Score, scores)
            + store.table("predictions", Prediction, rows)
            + Output(counts=_counts(rows), picture=store.put(contact_sheet(store, rows), ".jpg"))
        )

    settings = {"benchmark": spec.benchmark, "data_version": benchmark.version, "limit": spec.limit}
    inputs = [checkpoint, *benchmark.inputs]
    return STAGE.run(store, spec.name, make, settings=settings, inputs=inputs)


def _checkpoint(store: Store, recipe: str) -> Manifest:
    checkpoint = store.manifest("checkpoints", recipe)
    if checkpoint is None:
        trained = ", ".join(m.partition for m in store.current("checkpoints")) or "none"
        raise ActsmithError(
            f"There is no checkpoint of '{recipe}' (trained: {trained}). "
            f"Make it with: actsmith train {recipe}"
        )
    return checkpoint


def _predict(store: Store, model: Model, items: list[Item]) -> Iterator[Prediction]:
    by_image: dict[Path, list[Item]] = defaultdict(list)
    for item in items:
        by_image[item.image].append(item)
    with progress("Evaluating", len(items), "samples") as bar:
        for image, together in by_image.items():
            answers = model.predict(image, [item.instruction for item in together])
            stored = store.put(image.read_bytes(), image.suffix)
            for item, points in zip(together, answers, strict=True):
                yield Prediction(
                    id=item.id,
                    modality=item.modality,
                    image=stored,
                    instruction=item.instruction,
                    regions=item.regions,
                    points=points,
                    passed=passes(item.regions, points),
                    passed_exact=passes(item.regions, points, exact=True),
                )
            bar.update(len(together))


def _scores(
    rows: list[Prediction], spec: EvaluationSpec, checkpoint: str, data_version: str
) -> list[Score]:
    return [
        Score(
            model=spec.model,
            checkpoint=checkpoint,
            benchmark=spec.benchmark,
            data_version=data_version,
            modality=modality,
            passed=sum(row.passed for row in rows if row.modality == modality),
            passed_exact=sum(row.passed_exact for row in rows if row.modality == modality),
            total=sum(row.modality == modality for row in rows),
        )
        for modality in sorted({row.modality for row in rows})
    ]


def _counts(rows: list[Prediction]) -> dict[str, int | float]:
    official = summarise((row.modality, row.passed) for row in rows)
    exact = summarise((row.modality, row.passed_exact) for row in rows)
    return {
        "overall": official.overall,
        "overall_exact": exact.overall,
        "passed": sum(row.passed for row in rows),
        **{f"score_{modality}": share for modality, share in official.modalities.items()},
    }
