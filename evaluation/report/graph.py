"""A site's tree of shortest paths, laid out in rings: one ring a click."""

import cmath
import math
from collections import defaultdict
from dataclasses import dataclass

import duckdb

from actsmith.store.manifest import Manifest
from actsmith.store.store import Store

_MOST_PAGES = 600
_RADIUS = 290


@dataclass(frozen=True)
class Node:
    url: str
    title: str
    x: float
    y: float
    evidence: bool


@dataclass(frozen=True)
class Drawing:
    nodes: list[Node]
    edges: list[tuple[Node, Node]]
    rings: list[float]


def draw_graph(store: Store, graph: Manifest, evidence: set[str]) -> Drawing:
    """The shallowest pages, so that every drawn page's parent is drawn too."""
    files = [str(store.path(file)) for file in graph.tables["pages"].files]
    with duckdb.connect() as db:
        pages = db.read_parquet(files, hive_partitioning=False).filter("depth IS NOT NULL")
        ordered = pages.select("url, parent, depth, title").order("depth, url")
        rows = ordered.limit(_MOST_PAGES).fetchall()
    angles = _angles({url: parent for url, parent, _, _ in rows})
    deepest = max(1, rows[-1][2])
    nodes = {}
    for url, _, depth, title in rows:
        place = cmath.rect(_RADIUS * depth / deepest, angles[url])
        nodes[url] = Node(url, title, round(place.real, 1), round(place.imag, 1), url in evidence)
    edges = [(nodes[parent], nodes[url]) for url, parent, _, _ in rows if parent]
    rings = [round(_RADIUS * depth / deepest, 1) for depth in range(1, deepest + 1)]
    return Drawing(list(nodes.values()), edges, rings)


def _angles(parents: dict[str, str | None]) -> dict[str, float]:
    """Each page gets a wedge as wide as its leaves. Parents come before their children."""
    leaves: dict[str | None, int] = defaultdict(int)
    for url, parent in reversed(parents.items()):
        leaves[url] = leaves[url] or 1
        leaves[parent] += leaves[url]
    free: dict[str | None, int] = {None: 0}
    angles = {}
    for url, parent in parents.items():
        free[url] = free[parent]
        free[parent] += leaves[url]
        angles[url] = math.tau * (free[url] + leaves[url] / 2) / leaves[None]
    return angles
