"""The report's parts on checkpoints and their scores."""

from dataclasses import dataclass

from PIL import Image

from actsmith.records.scores import Prediction, Score
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from evaluation.overlay import draw_prediction
from evaluation.report.pictures import SIZE, Card, inline


@dataclass(frozen=True)
class CheckpointSection:
    manifest: Manifest
    curve: str


@dataclass(frozen=True)
class EvaluationSection:
    manifest: Manifest
    scores: list[Score]
    cards: list[Card]


def checkpoint(store: Store, manifest: Manifest) -> CheckpointSection:
    with Image.open(store.path(manifest.picture or "")) as curve:
        return CheckpointSection(manifest, inline(curve))


def evaluation(store: Store, manifest: Manifest) -> EvaluationSection:
    """The scores, with a pass and a miss of each modality."""
    shown: dict[tuple[str, bool], Prediction] = {}
    for row in store.rows(manifest, "predictions", Prediction):
        shown.setdefault((row.modality, row.passed), row)
    cards = [
        Card(
            picture=inline(draw_prediction(store, row, SIZE)),
            label=f"{row.modality}: {'pass' if row.passed else 'miss'}",
            instruction=row.instruction,
            detail=" ".join(f"({x:.0f}, {y:.0f})" for x, y in row.points),
        )
        for _, row in sorted(shown.items())
    ]
    return EvaluationSection(manifest, list(store.rows(manifest, "scores", Score)), cards)
