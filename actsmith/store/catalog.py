"""SQL over the current versions. It lives in memory, so it can never lock a run out."""

import json
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from actsmith.errors import ActsmithError
from actsmith.records.base import Record, Reject
from actsmith.records.pages import Link, Page
from actsmith.records.samples import Sample, Screenshot
from actsmith.records.scores import Score
from actsmith.records.tasks import Task
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.store.tables import arrow_schema

VIEWS: dict[str, type[Record]] = {
    "pages": Page,
    "links": Link,
    "tasks": Task,
    "scenes": Screenshot,
    "samples": Sample,
    "rejects": Reject,
    "scores": Score,
}
"""A view gathers the tables of its name from every current manifest."""

_VERSION_COLUMNS = (
    "asset VARCHAR, partition VARCHAR, version VARCHAR, current BOOLEAN, created TIMESTAMP, "
    "counts MAP(VARCHAR, DOUBLE), cost DOUBLE, inputs MAP(VARCHAR, VARCHAR)"
)


def connect(store: Store) -> duckdb.DuckDBPyConnection:
    """A connection with the views. Rows gain `stage`, `partition` and `version` columns."""
    db = duckdb.connect(config={"autoinstall_known_extensions": False})
    current = store.current()
    for name, record in VIEWS.items():
        _create_view(db, store, name, record, current)
    _create_versions(db, store, current)
    return db


def query(store: Store, sql: str) -> list[dict[str, Any]]:
    try:
        with connect(store) as db:
            result = db.sql(sql)
            if result is None:
                return []
            return result.to_arrow_table().to_pylist(maps_as_pydicts="strict")
    except duckdb.Error as error:
        cause = str(error).split("\n\nLINE")[0]
        views = ", ".join([*VIEWS, "partitions", "versions"])
        raise ActsmithError(f"{cause} Mend the query; the views are {views}.") from error


def snapshot(store: Store, target: Path) -> None:
    """Copy the views into a DuckDB file for outside tools. No run ever opens it."""
    if target.exists():
        raise ActsmithError(f"{target} exists, and a tool may have it open. Name a new file.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with connect(store) as db:
        db.execute(f"ATTACH {_literal(str(target))} AS snapshot")
        for name in [*VIEWS, "partitions", "versions"]:
            db.execute(f"CREATE TABLE snapshot.{name} AS FROM {name}")


def _create_view(
    db: duckdb.DuckDBPyConnection,
    store: Store,
    name: str,
    record: type[Record],
    current: list[Manifest],
) -> None:
    schema = arrow_schema(record)
    # The empty table gives the view its columns on a new store, and any that old files lack.
    db.from_arrow(pa.Table.from_pylist([], schema)).create(f"_empty_{name}")
    parts = [f"SELECT *, '' AS stage, '' AS partition, '' AS version FROM _empty_{name}"]
    for manifest in current:
        if manifest.rows(name):
            files = ", ".join(_literal(str(store.path(f))) for f in manifest.tables[name].files)
            parts.append(
                f"SELECT *, {_literal(manifest.asset)} AS stage, "
                f"{_literal(manifest.partition)} AS partition, "
                f"{_literal(manifest.version)} AS version "
                f"FROM read_parquet([{files}], hive_partitioning = false)"
            )
    columns = "*"
    if "image" in schema.names:
        columns += f" REPLACE ({_literal(f'{store.home}/')} || image AS image)"
    db.execute(f"CREATE VIEW {name} AS SELECT {columns} FROM ({' UNION ALL BY NAME '.join(parts)})")


def _create_versions(db: duckdb.DuckDBPyConnection, store: Store, current: list[Manifest]) -> None:
    latest = {(m.asset, m.partition, m.version) for m in current}
    rows = [
        {
            "asset": m.asset,
            "partition": m.partition,
            "version": m.version,
            "current": (m.asset, m.partition, m.version) in latest,
            "created": m.created.replace(tzinfo=None).isoformat(),
            "counts": m.figures(),
            "cost": m.cost,
            "inputs": m.inputs,
        }
        for m in store.versions()
    ]
    db.execute(
        f"CREATE TABLE versions AS SELECT unnest(row) "
        f"FROM unnest(?::JSON::STRUCT({_VERSION_COLUMNS})[]) AS rows(row)",
        [json.dumps(rows)],
    )
    db.execute("CREATE VIEW partitions AS SELECT * EXCLUDE (current) FROM versions WHERE current")


def _literal(text: str) -> str:
    """Views cannot take parameters."""
    return "'" + text.replace("'", "''") + "'"
