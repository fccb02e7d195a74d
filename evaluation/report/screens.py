"""The report's part on one modality."""

from dataclasses import dataclass
from itertools import islice

from actsmith.records.samples import Sample
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from evaluation.report.pictures import Card, sample_card

_LOOKED_AT = 4000
_OPERATION = "operation "


@dataclass(frozen=True)
class ModalitySection:
    traces: Manifest
    operations: dict[str, int]
    cards: list[Card]


def section(store: Store, traces: Manifest) -> ModalitySection:
    operations = {
        name.removeprefix(_OPERATION): int(count)
        for name, count in sorted(traces.counts.items())
        if name.startswith(_OPERATION)
    }
    return ModalitySection(traces, operations, examples(store, traces, "samples"))


def examples(store: Store, manifest: Manifest, table: str, each: int = 1) -> list[Card]:
    """`each` samples of every operation, on different screenshots where there are enough."""
    by_operation: dict[str, list[Sample]] = {}
    for sample in islice(store.rows(manifest, table, Sample), _LOOKED_AT):
        by_operation.setdefault(sample.operation, []).append(sample)
    chosen: list[Sample] = []
    for _, samples in sorted(by_operation.items()):
        for _ in range(min(each, len(samples))):
            shown = {sample.image for sample in chosen}
            pick = next((sample for sample in samples if sample.image not in shown), samples[0])
            samples.remove(pick)
            chosen.append(pick)
    return [sample_card(store, sample) for sample in chosen]
