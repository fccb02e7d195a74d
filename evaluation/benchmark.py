"""What every benchmark reader gives."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path

from actsmith.records.samples import Region
from actsmith.store.manifest import Manifest


@dataclass(frozen=True)
class Item:
    """One question of a grounding benchmark. Regions are in pixels of the image."""

    id: str
    modality: str
    image: Path
    instruction: str
    regions: list[Region]


@dataclass(frozen=True)
class Benchmark:
    version: str
    """Names the content."""
    modalities: Callable[[], Iterable[Iterable[Item]]]
    """Opens one stream of items for each modality."""
    inputs: Sequence[Manifest] = ()
    """The stored versions that it reads, if any."""

    def items(self, limit: int | None = None) -> list[Item]:
        """Modalities take turns, so that a limit leaves them evenly represented."""
        turns = zip_longest(*self.modalities())
        mixed: Iterator[Item] = (item for turn in turns for item in turn if item)
        return list(islice(mixed, limit))
