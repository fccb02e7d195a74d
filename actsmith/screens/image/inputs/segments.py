"""The regions of one photo, as they are kept in the store."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import shapely
from pydantic import TypeAdapter
from shapely.geometry.base import BaseGeometry

from actsmith.screens.image.masks import filled
from actsmith.store.store import Store

# A region worth pointing at fills between these shares of its photo.
SMALLEST, LARGEST = 0.004, 0.5
_MOST_APART, _MOST_OVERLAP = 6, 0.05


@dataclass(frozen=True)
class Segment:
    wkt: str  # its outline, in shares of the upright photo's width and height
    name: str = ""

    @classmethod
    def of(cls, shape: BaseGeometry, name: str = "") -> "Segment":
        return cls(shapely.to_wkt(shape, rounding_precision=5), name)

    @cached_property
    def solid(self) -> BaseGeometry:
        return shapely.from_wkt(self.wkt).buffer(0)

    @cached_property
    def shape(self) -> BaseGeometry:
        return filled(self.solid)

    @property
    def sizeable(self) -> bool:
        return bool(SMALLEST <= self.shape.area <= LARGEST)


_SEGMENTS = TypeAdapter(list[Segment])


def save(store: Store, segments: Sequence[Segment]) -> str:
    return store.put(_SEGMENTS.dump_json(list(segments)), ".json")


def load(store: Store, file: str) -> list[Segment]:
    return _SEGMENTS.validate_json(store.path(file).read_bytes())


def distinct(segments: Iterable[Segment]) -> list[Segment]:
    """A few large, compact regions that do not overlap, out of a machine's many nested ones."""
    kept: list[Segment] = []
    for segment in sorted(segments, key=lambda each: -each.shape.area):
        shape = segment.shape
        if len(kept) == _MOST_APART or not (segment.sizeable and _is_a_thing(shape)):
            continue
        if all(shape.intersection(k.shape).area <= _MOST_OVERLAP * shape.area for k in kept):
            kept.append(segment)
    return kept


def _is_a_thing(shape: BaseGeometry) -> bool:
    """Sky and ground run from side to side, and foliage is mostly gaps."""
    left, top, right, bottom = shape.bounds
    return max(right - left, bottom - top) < 0.95 and shape.area > 0.45 * shape.convex_hull.area
