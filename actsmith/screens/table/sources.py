"""The user's own tables."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from actsmith.screens.sources import Gathered, scan
from actsmith.screens.spec import SynthSpec
from actsmith.screens.table.seeds.readers import READERS, read_tables
from actsmith.store.store import Store

CODE = ("actsmith/screens/chromium", "actsmith/browser/chromium.py")


def gather(spec: SynthSpec, store: Store) -> dict[str, Gathered]:
    return {"tables": scan(spec.tables, tuple(READERS), _describe, what="table")}


def _describe(path: Path) -> dict[str, Any]:
    return {"tables": [asdict(table) for table in read_tables(path)]}
