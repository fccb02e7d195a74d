"""What a crawl has found. Pages themselves stay on disk."""

from dataclasses import dataclass, field

from actsmith.records.base import Reject


@dataclass(frozen=True, slots=True)
class Node:
    url: str
    depth: int | None
    parent: str | None
    content_hash: str


@dataclass
class Graph:
    nodes: dict[str, Node] = field(default_factory=dict)
    """By URL, in breadth-first order."""
    aliases: dict[str, str] = field(default_factory=dict)
    rejects: dict[str, Reject] = field(default_factory=dict)
    unvisited: int = 0
    """Addresses that were left when the budget ran out."""

    def node_at(self, url: str) -> Node | None:
        return self.nodes.get(self.aliases.get(url, url))
