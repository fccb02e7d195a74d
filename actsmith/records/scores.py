"""What a model scored."""

from dataclasses import dataclass
from typing import ClassVar

from actsmith.records.base import Record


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
