"""A fair order over groups."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Item = TypeVar("Item")


def in_turns(items: Iterable[Item], group: Callable[[Item], Hashable]) -> list[Item]:
    """Every group's first item, then every group's second, and so on."""
    seen: Counter[Hashable] = Counter()

    def turn(item: Item) -> int:
        seen[group(item)] += 1
        return seen[group(item)]

    return sorted(items, key=turn)
