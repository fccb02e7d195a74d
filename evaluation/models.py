"""Model adapters. Whatever space a model answers in, its adapter gives pixels of the image."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from actsmith.records.samples import Point
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store


class Model(Protocol):
    def predict(self, image: Path, instructions: Sequence[str]) -> list[list[Point]]:
        """The points for each instruction on one screenshot."""


def load_checkpoint(store: Store, checkpoint: Manifest) -> Model:
    from training.grounder import Grounder  # Loads torch.

    return Grounder.load(store.path(checkpoint.files["checkpoint"][0]))
