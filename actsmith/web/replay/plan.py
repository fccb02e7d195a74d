"""The fewest clicks from the start page through a task's evidence pages."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, permutations

import networkx as nx

from actsmith.records.pages import Link


class Planner:
    """One search of the whole graph serves every task; the legs between pages are local."""

    def __init__(self, start: str, links: Iterable[Link]) -> None:
        self.start = start
        self._graph = nx.DiGraph()
        self._graph.add_node(start)
        for link in links:
            if not self._graph.has_edge(link.source, link.target):
                self._graph.add_edge(link.source, link.target, links=[])
            self._graph.edges[link.source, link.target]["links"].append(link)
        self._parents: dict[str, str] | None = None

    def plan(self, pages: Sequence[str], *, ordered: bool = False) -> list[str] | None:
        """A shortest path that visits all of `pages`. Among equals, the given order wins."""
        stops = list(dict.fromkeys(pages))
        legs: dict[tuple[str, str], list[str] | None] = {}
        best: list[str] | None = None
        for order in [stops] if ordered else permutations(stops):
            path = [self.start]
            for ends in pairwise([self.start, *order]):
                if ends not in legs:
                    legs[ends] = self._leg(*ends)
                if (leg := legs[ends]) is None:
                    break
                path += leg[1:]
            else:
                best = path if best is None or len(path) < len(best) else best
        return best

    def links(self, source: str, target: str) -> list[Link]:
        return self._graph.get_edge_data(source, target, {"links": []})["links"]

    def avoid(self, link: Link) -> None:
        """Plan from now on without a link that could not be clicked."""
        others = [other for other in self.links(link.source, link.target) if other != link]
        if others:
            self._graph.edges[link.source, link.target]["links"] = others
        else:
            self._graph.remove_edges_from([(link.source, link.target)])
            self._parents = None

    def _leg(self, source: str, target: str) -> list[str] | None:
        if source == self.start:
            return self._from_start(target)
        try:
            return nx.bidirectional_shortest_path(self._graph, source, target)
        except (nx.NetworkXNoPath, nx.NodeNotFound):
            return None

    def _from_start(self, target: str) -> list[str] | None:
        """Paths along one tree share their first steps, which are then executed only once."""
        if self._parents is None:
            self._parents = dict(nx.bfs_predecessors(self._graph, self.start))
        path = [target]
        while path[-1] in self._parents:
            path.append(self._parents[path[-1]])
        return path[::-1] if path[-1] == self.start else None
