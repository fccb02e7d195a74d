"""Records to and from Parquet, through their pandera schemas."""

import dataclasses
import types
import typing
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar

import pyarrow as pa
import pyarrow.parquet as pq
import pydantic_core
from pydantic import TypeAdapter

from actsmith.errors import ActsmithError
from actsmith.records.base import Record

Row = TypeVar("Row", bound=Record)

_SCALARS = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}
_BATCH_ROWS = 256


def arrow_schema(record: type) -> pa.Schema:
    return pa.schema([(name, _arrow_type(hint)) for name, hint in _columns(record).items()])


def to_parquet(record: type[Row], rows: Sequence[Row]) -> bytes:
    """The rows as a Parquet file; rows that break the record's schema raise instead."""
    try:
        table = pa.Table.from_pylist(pydantic_core.to_jsonable_python(rows), arrow_schema(record))
    except (pa.ArrowInvalid, pa.ArrowTypeError) as error:
        raise _broken(record, str(error)) from error
    if rows:
        _validate(record, table, rows)
    sink = pa.BufferOutputStream()
    pq.write_table(table, sink, compression="zstd")
    return sink.getvalue().to_pybytes()


def from_parquet(record: type[Row], path: Path) -> Iterator[Row]:
    adapter = TypeAdapter(list[record])  # type: ignore[valid-type]
    with pq.ParquetFile(path) as file:
        for batch in file.iter_batches(_BATCH_ROWS):
            yield from adapter.validate_python(batch.to_pylist())


def _columns(record: type) -> dict[str, Any]:
    hints = typing.get_type_hints(record)
    return {field.name: hints[field.name] for field in dataclasses.fields(record)}


def _arrow_type(hint: Any) -> pa.DataType:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is Literal:
        return pa.string()
    if origin in (types.UnionType, typing.Union):
        return _arrow_type(arguments[0])
    if origin in (list, tuple):
        return pa.list_(_arrow_type(arguments[0]))
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return pa.struct(arrow_schema(hint))
    return _SCALARS[hint]


def _validate(record: type[Row], table: pa.Table, rows: Sequence[Row]) -> None:
    import pandera.pyarrow as pandera  # Half a second that commands which only read need not pay.

    def column(hint: Any) -> pandera.Column:
        arguments = typing.get_args(hint)
        choices = [pandera.Check.isin(arguments)] if typing.get_origin(hint) is Literal else []
        return pandera.Column(_arrow_type(hint), choices, nullable=type(None) in arguments)

    def check(name: str, rule: Callable[[Row], bool]) -> pandera.Check:
        # pandera caches a check's function, which would keep every row alive if it held them.
        holds = all(map(rule, rows))
        return pandera.Check(lambda _: holds, name=name)

    schema = pandera.DataFrameSchema(
        {name: column(hint) for name, hint in _columns(record).items()},
        checks=[check(name, rule) for name, rule in record.rules.items()],
        unique=list(record.key) or None,
        strict=True,
    )
    try:
        schema.validate(table)
    except (pandera.errors.SchemaError, pandera.errors.SchemaErrors) as error:
        raise _broken(record, str(error)[:300]) from error


def _broken(record: type, cause: str) -> ActsmithError:
    return ActsmithError(
        f"{record.__name__} rows break their schema, so nothing was published: {cause}. "
        "This is a fault in Actsmith; please report it."
    )
