"""Builds header rows of several levels."""

from collections.abc import Sequence
from itertools import groupby

from actsmith.screens.table.model import Area


def stack_headers(paths: Sequence[Sequence[str]]) -> tuple[list[list[str]], list[Area]]:
    """The header rows and their merges, given each column's headers from the top level down.

    Neighbours that share an upper header share its cell, and a short path reaches the last row.
    """
    depth = max(map(len, paths))
    rows, areas = [[""] * len(paths) for _ in range(depth)], []
    for level in range(depth):
        keys = [(path[: level + 1], len(path) > level + 1 or -n) for n, path in enumerate(paths)]
        for _, run in groupby(range(len(paths)), keys.__getitem__):
            left, *others = run
            if level < len(paths[left]):
                rows[level][left] = paths[left][level]
                bottom = level if level < len(paths[left]) - 1 else depth - 1
                areas.append(Area(level, left, bottom, left + len(others)))
    return rows, [area for area in areas if area.size > 1]
