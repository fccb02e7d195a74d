"""How a model trained, and what it scored."""

from dataclasses import dataclass
from typing import ClassVar

from actsmith.records.base import Record
from actsmith.records.samples import Point, Region


@dataclass(frozen=True, kw_only=True)
class Score(Record):
    """One model on one modality of one benchmark."""

    model: str
    checkpoint: str
    benchmark: str
    data_version: str
    modality: str
    passed: int
    """By the official scorer's rule."""
    passed_exact: int
    """By the paper's rule, which also fails extra points in an ordered answer."""
    total: int

    key: ClassVar = ("model", "checkpoint", "benchmark", "modality")
    rules: ClassVar = {
        "counts are in order": lambda row: 0 <= row.passed_exact <= row.passed <= row.total,
    }


@dataclass(frozen=True, kw_only=True)
class Prediction(Record):
    """What a model answered to one sample, with all that is needed to draw it."""

    id: str
    modality: str
    image: str
    instruction: str
    regions: list[Region]
    points: list[Point]
    passed: bool
    passed_exact: bool

    key: ClassVar = ("id",)


@dataclass(frozen=True, kw_only=True)
class Loss(Record):
    """One step of training. Step 0 is the untrained model, and has validation figures only."""

    step: int
    samples: int
    """How many samples had been trained on by the end of this step."""
    loss: float | None = None
    validation_loss: float | None = None
    validation_accuracy: float | None = None
    """From 0 to 1: the mean of the modalities, by the exact-count rule."""

    key: ClassVar = ("step",)
