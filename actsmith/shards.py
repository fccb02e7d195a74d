"""Samples to shuffled training shards: the tables `train` and `validation`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any
from zlib import crc32

import duckdb
from pydantic import TypeAdapter

from actsmith.errors import ActsmithError
from actsmith.records.base import Reject
from actsmith.records.samples import Sample
from actsmith.store.manifest import Manifest, Output, Published
from actsmith.store.stage import Stage
from actsmith.store.store import Store

MODALITY_STAGE = Stage("training_shards", ("actsmith/shards.py",))
SITE_STAGE = Stage("web_shards", ("actsmith/shards.py",))

SHARD_ROWS = 2048
_SAMPLE_TABLES = {"traces": "samples", "web_traces": "step_samples", "page_samples": "samples"}
_SAMPLE = TypeAdapter(Sample)
_MOST_GUARDED_FIRST = ("test", "validation", "train")


def shard_modality(store: Store, modality: str) -> Published:
    traces = store.require("traces", modality)
    return MODALITY_STAGE.run(store, modality, lambda: _shard(store, [traces]), inputs=[traces])


def shard_site(store: Store, site: str) -> Published:
    found = (store.manifest(asset, site) for asset in ("web_traces", "page_samples"))
    sources = [manifest for manifest in found if manifest is not None]
    if not sources:
        raise ActsmithError(f"Site '{site}' has no samples yet. Run: actsmith tasks {site}")
    return SITE_STAGE.run(store, site, lambda: _shard(store, sources), inputs=sources)


def _shard(store: Store, sources: list[Manifest]) -> Output:
    tables = [source.tables.get(_SAMPLE_TABLES[source.asset]) for source in sources]
    files = [str(store.path(file)) for table in tables if table for file in table.files]
    shards = {split: _Shard(split) for split in ("train", "validation")}
    outputs = [Output(picture=source.picture) for source in sources]
    for samples in _shuffled_screenshots(store, files):
        for split, shard in shards.items():
            shard.add(samples)
            if len(shard.samples) + len(shard.rejects) >= SHARD_ROWS:
                outputs.append(shard.write(store))
                shards[split] = _Shard(split)
    return Output.merge([*outputs, *(shard.write(store) for shard in shards.values())])


def _shuffled_screenshots(store: Store, files: list[str]) -> Iterator[list[Sample]]:
    """The samples of each image. Images are named by content, so equal pixels are one image."""
    if not files:
        return
    with store.scratch() as spill:
        # DuckDB sorts on disk whatever passes its memory limit. Sorting by a hash is the shuffle.
        limits: dict[str, Any] = {
            "memory_limit": "256MB",
            "threads": 1,
            "temp_directory": str(spill),
        }
        with duckdb.connect(config=limits) as db:
            db.execute("SET enable_progress_bar = false")
            table = db.read_parquet(files, union_by_name=True, hive_partitioning=False)
            batches = table.order("md5_number(image), id").to_arrow_reader(256)
            rows = (_SAMPLE.validate_python(row) for batch in batches for row in batch.to_pylist())
            for _, samples in groupby(rows, key=lambda sample: sample.image):
                yield sorted(samples, key=lambda sample: crc32(sample.id.encode()))


@dataclass
class _Shard:
    split: str
    samples: list[Sample] = field(default_factory=list)
    rejects: list[Reject] = field(default_factory=list)

    def add(self, screenshot: list[Sample]) -> None:
        """Take this split's samples. A screenshot belongs to the most guarded split that has it."""
        owner = min((sample.split for sample in screenshot), key=_MOST_GUARDED_FIRST.index)
        seen = set()
        for sample in (sample for sample in screenshot if sample.split == self.split):
            if owner != self.split:
                self.rejects.append(Reject(item=sample.id, reason="screenshot is held out"))
            elif sample.instruction in seen:
                self.rejects.append(Reject(item=sample.id, reason="duplicate"))
            else:
                seen.add(sample.instruction)
                self.samples.append(sample)

    def write(self, store: Store) -> Output:
        screenshots = len({sample.image for sample in self.samples})
        return (
            store.table(self.split, Sample, self.samples)
            + store.rejects(self.rejects)
            + Output(counts={f"{self.split}_screenshots": screenshots})
        )
