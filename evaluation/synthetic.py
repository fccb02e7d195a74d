"""The test split of the store's own rendered scenes, as a benchmark."""

from collections.abc import Iterator

from actsmith.errors import ActsmithError
from actsmith.fingerprint import fingerprint
from actsmith.records.samples import Sample
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from evaluation.benchmark import Benchmark, Item


def open_synthetic(store: Store, version: str | None = None) -> Benchmark:
    """The current traces of every modality, or those that `version` names."""
    traces = _named(store, version) if version else store.current("traces")
    if not any(next(_test_items(store, manifest), None) for manifest in traces):
        raise ActsmithError(
            "The store has no test samples; one scene in ten is held out. "
            "Make more with: actsmith synth MODALITY --scenes 50"
        )
    versions = [manifest.version for manifest in traces]
    return Benchmark(
        version=versions[0] if len(versions) == 1 else fingerprint(versions)[:12],
        modalities=lambda: [_test_items(store, manifest) for manifest in traces],
        inputs=traces,
    )


def _named(store: Store, version: str) -> list[Manifest]:
    """One modality's version, or the set of them behind an earlier score's `data_version`."""
    traces = store.versions("traces")
    if named := [manifest for manifest in traces if manifest.version == version]:
        return named
    for scores in store.versions("benchmark_scores"):
        used = [m for m in traces if scores.inputs.get(f"traces/{m.partition}") == m.version]
        if used and scores.settings["data_version"] == version:
            return sorted(used, key=lambda manifest: manifest.partition)
    raise ActsmithError(
        f"There is no synthetic data of version '{version}'. Name a version of traces, or a "
        "data_version from: actsmith sql 'FROM scores'"
    )


def _test_items(store: Store, traces: Manifest) -> Iterator[Item]:
    for row in store.rows(traces, "samples", Sample):
        if row.split == "test":
            yield Item(row.id, row.modality, store.path(row.image), row.instruction, row.regions)
