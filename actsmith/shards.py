"""Samples to shuffled training shards: the tables `train` and `validation`."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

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

# Images are named by their content, so equal pixels in two scenes count as one screenshot. It goes
# to the most guarded split that any of its samples has. Ordering by a hash is the shuffle.
_SHUFFLED = """
    WITH ranked AS (
        SELECT *, list_position(['train', 'validation', 'test'], split) AS guard
        FROM read_parquet(?, union_by_name = true, hive_partitioning = false)
    )
    SELECT * EXCLUDE (guard), CASE
        WHEN guard < max(guard) OVER (PARTITION BY image) THEN 'screenshot is held out'
        WHEN row_number() OVER (PARTITION BY image, split, instruction ORDER BY id) > 1
            THEN 'duplicate'
    END AS reason
    FROM ranked
    QUALIFY split != 'test'
    ORDER BY split, md5(image), md5(id)
"""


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
    files = [store.path(file) for table in tables if table for file in table.files]
    outputs = [store.table(split, Sample, []) for split in ("train", "validation")]
    for split, rows in groupby(_shuffled(store, files), key=lambda row: row["split"]):
        outputs += [_write(store, split, shard) for shard in _cut(rows)]
    return Output.merge([*outputs, *(Output(picture=source.picture) for source in sources)])


def _shuffled(store: Store, files: list[Path]) -> Iterator[dict[str, Any]]:
    """DuckDB sorts on disk whatever passes its memory limit."""
    if not files:
        return
    with store.scratch() as spill:
        limits: dict[str, Any] = {"memory_limit": "1GB", "threads": 2, "temp_directory": str(spill)}
        with duckdb.connect(config=limits) as db:
            for batch in db.execute(_SHUFFLED, [list(map(str, files))]).to_arrow_reader(SHARD_ROWS):
                yield from batch.to_pylist()


def _cut(rows: Iterable[dict[str, Any]]) -> Iterator[list[dict[str, Any]]]:
    """Shards of about `SHARD_ROWS`, cut only between screenshots."""
    shard: list[dict[str, Any]] = []
    for _, together in groupby(rows, key=lambda row: row["image"]):
        shard += together
        if len(shard) >= SHARD_ROWS:
            yield shard
            shard = []
    if shard:
        yield shard


def _write(store: Store, split: str, rows: list[dict[str, Any]]) -> Output:
    samples = [_SAMPLE.validate_python(row) for row in rows if not row["reason"]]
    rejects = [Reject(item=row["id"], reason=row["reason"]) for row in rows if row["reason"]]
    screenshots = Output(counts={f"{split}_screenshots": len({s.image for s in samples})})
    return store.table(split, Sample, samples) + store.rejects(rejects) + screenshots
