"""What a piece of work made, and the manifest that publishes it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import BaseModel

_SIFTED = ("samples", "tasks", "candidates", "pages")


class Table(BaseModel):
    files: list[str] = []
    rows: int = 0
    key: list[str] = []


class Output(BaseModel):
    """The result of a unit of work or of a whole stage. Outputs add up with `+` or `merge`."""

    tables: dict[str, Table] = {}
    files: dict[str, list[str]] = {}
    """Stored files other than tables and rows' images, by their role."""
    counts: dict[str, int | float] = {}
    """Figures other than the tables' row counts. They are summed when outputs are merged."""
    rejects: dict[str, int] = {}
    cost: float = 0.0
    """US dollars spent on model calls."""
    picture: str | None = None
    """A small stored JPEG or PNG that shows the result. The first one survives a merge."""

    @staticmethod
    def merge(outputs: Iterable["Output"]) -> "Output":
        merged = Output()
        rejects: Counter[str] = Counter()
        for output in outputs:
            for name, table in output.tables.items():
                into = merged.tables.setdefault(name, Table(key=table.key))
                into.files += table.files
                into.rows += table.rows
            for role, files in output.files.items():
                merged.files.setdefault(role, []).extend(files)
            for name, count in output.counts.items():
                merged.counts[name] = merged.counts.get(name, 0) + count
            rejects.update(output.rejects)
            merged.cost += output.cost
            merged.picture = merged.picture or output.picture
        merged.rejects = dict(rejects.most_common())
        return merged

    def __add__(self, other: "Output") -> "Output":
        return Output.merge([self, other])

    def rows(self, table: str) -> int:
        return self.tables[table].rows if table in self.tables else 0

    def figures(self) -> dict[str, int | float]:
        """Row counts, other counts and, where rows can be rejected, the share that was kept."""
        rows: dict[str, int | float] = {name: table.rows for name, table in self.tables.items()}
        kept = next((self.rows(name) for name in _SIFTED if self.rows(name)), 0)
        if kept and "rejects" in self.tables:
            rows["yield"] = round(kept / (kept + self.rows("rejects")), 3)
        return rows | self.counts


class Manifest(Output):
    """One published version of one partition of an asset."""

    asset: str
    partition: str
    version: str
    """Names the content: the files, and the versions that they were made from."""
    fingerprint: str
    """Names the work: code, settings and inputs."""
    code_version: str
    settings: Any
    inputs: dict[str, str]
    """Versions that were read, by `asset/partition`."""
    created: datetime


@dataclass(frozen=True)
class Published:
    manifest: Manifest
    reused: bool
    """The work had been done before, and was not done again."""
