"""Multi-hop web tasks."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from actsmith.records.base import Record
from actsmith.splits import Split


@dataclass(frozen=True)
class Evidence:
    url: str
    quote: str


@dataclass(frozen=True, kw_only=True)
class Task(Record):
    """A question that needs several pages, and the path that reaches them."""

    id: str
    site: str
    kind: str
    lang: str
    hops: int
    """How many pages hold evidence."""
    split: Split
    question: str
    answer: str
    evidence: list[Evidence]
    path: list[str]
    """The URLs of the gold path, from the start page."""
    status: Literal["candidate", "verified", "stale"]

    key: ClassVar = ("id",)
    rules: ClassVar = {
        "has a question and an answer": lambda row: bool(row.question and row.answer),
        "needs two pages or more": lambda row: len({e.url for e in row.evidence}) == row.hops > 1,
        "the path visits the evidence": lambda row: (
            row.status == "candidate" or {e.url for e in row.evidence} <= set(row.path)
        ),
    }
