"""Tables as the JSON of a run's sources."""

from collections.abc import Sequence
from random import Random
from typing import Any

from pydantic import TypeAdapter

from actsmith.screens.sources import SourceItem
from actsmith.screens.table.model import Table

_TABLE = TypeAdapter(Table)


def item_data(tables: Sequence[Table], origin: str = "") -> dict[str, Any]:
    """`origin` is the digest of the file that they were rewritten from, whose split they share."""
    return {"tables": [_TABLE.dump_python(t, mode="json") for t in tables], "origin": origin}


def table_in(item: SourceItem, rng: Random) -> Table:
    return _TABLE.validate_python(rng.choice(item.data["tables"]))
