"""The rows of `page_embeddings` and `seed_pairs`."""

from dataclasses import dataclass
from typing import ClassVar

from actsmith.records.base import Record


@dataclass(frozen=True, kw_only=True)
class Embedding(Record):
    url: str
    lang: str
    depth: int | None
    digest: str
    """Names the embedded text and the model. Copies of a page share it."""
    vector: list[float]
    """Two halves of one length: the page's opening, and all of its words."""
    cites: list[str]
    """The pages that this one links to from its own content."""

    key: ClassVar = ("url",)


@dataclass(frozen=True, kw_only=True)
class Pair(Record):
    """A seed page and a near neighbour. The table's order is the order in which to use them."""

    seed: str
    neighbour: str
    section: str
    """The seed's part of the site."""
    similarity: float
    linked: bool
    """The seed's own content links to the neighbour."""

    key: ClassVar = ("seed", "neighbour")
