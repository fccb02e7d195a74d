"""What every stored row has in common."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar


@dataclass(frozen=True, kw_only=True)
class Record:
    """One row of a Parquet table. The annotations are its schema.

    A field may be a str, int, float, bool, Literal of strings, list or uniform tuple, nested
    dataclass, or one of these or None. A field named `image` holds the name of a stored file.
    """

    key: ClassVar[tuple[str, ...]] = ()
    """The columns that are unique together."""

    rules: ClassVar[dict[str, Callable[[Any], bool]]] = {}
    """What must hold of each row, by name."""


@dataclass(frozen=True, kw_only=True)
class Reject(Record):
    """Something that a stage left out."""

    item: str
    reason: str
    """A short fixed phrase, so that rejects can be counted by it."""
    detail: str = ""
