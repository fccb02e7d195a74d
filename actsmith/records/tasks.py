"""Multi-hop web tasks."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from actsmith.records.base import Record
from actsmith.splits import Split

AnswerType = Literal["text", "number", "date", "set"]
ChangeKind = Literal[
    "added", "new question", "new answer", "new evidence", "new path", "stale", "dropped"
]


@dataclass(frozen=True)
class Evidence:
    url: str
    quote: str


@dataclass(frozen=True)
class Lookup:
    """What a question asks of one thing: enough to work its answer out from the pages again."""

    clue: str
    """The words that describe the thing, in place of its name."""
    label: str
    row: str = ""
    """The row, where the label heads a column."""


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
    answer_type: AnswerType = "text"
    also_right: list[str] = field(default_factory=list)
    """Other ways to give the answer, such as `60` for `Timeout 60`."""
    lookups: list[Lookup] = field(default_factory=list)
    stale_reason: str | None = None

    key: ClassVar = ("id",)
    rules: ClassVar = {
        "has a question and an answer": lambda row: bool(row.question and row.answer),
        "needs two pages or more": lambda row: len({e.url for e in row.evidence}) == row.hops > 1,
        "the path visits the evidence": lambda row: (
            row.status == "candidate" or {e.url for e in row.evidence} <= set(row.path)
        ),
    }


@dataclass(frozen=True, kw_only=True)
class Change(Record):
    """How a task differs from the version before."""

    id: str
    change: ChangeKind
    before: str = ""
    after: str = ""
    """The new question, answer, evidence or path, or why the task is stale."""

    key: ClassVar = ("id", "change")
