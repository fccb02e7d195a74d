"""CUActSpot's rules for whether predicted points carry out an instruction."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from actsmith.records.samples import Point, Region

_ON_EDGE = 1e-9


def contains(polygon: Sequence[Point], point: Point) -> bool:
    """Edges count as inside. Benchmark polygons may cross themselves, so even-odd decides."""
    x, y = point
    inside = False
    for (x1, y1), (x2, y2) in zip(polygon, [*polygon[1:], *polygon[:1]], strict=True):
        cross = (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
        if (
            abs(cross) <= _ON_EDGE
            and min(x1, x2) <= x <= max(x1, x2)
            and min(y1, y2) <= y <= max(y1, y2)
        ):
            return True
        if (y1 > y) != (y2 > y) and (cross > 0) == (y2 > y1):
            inside = not inside
    return inside


def passes(regions: Sequence[Region], points: Sequence[Point], *, exact: bool = False) -> bool:
    """The official scorer's verdict, which ignores trailing points in an ordered answer.

    With `exact`, the verdict of the paper's text, which fails them.
    """
    targets = [region for region in regions if region.kind == "target"]
    banned = [region for region in regions if region.kind == "banned"]
    if not targets or any(contains(r.polygon, point) for r in banned for point in points):
        return False
    if any(target.rank is None for target in targets):
        return all(any(contains(t.polygon, point) for point in points) for t in targets)
    ranks = sorted({target.rank or 0 for target in targets})
    if len(points) < len(ranks) or (exact and len(points) > len(ranks)):
        return False
    return all(
        any(contains(target.polygon, point) for target in targets if target.rank == rank)
        for rank, point in zip(ranks, points, strict=False)
    )


@dataclass(frozen=True)
class Summary:
    """Shares from 0 to 1."""

    overall: float
    """The mean of the modalities, as in the published table; not the mean of the samples."""
    modalities: Mapping[str, float]


def summarise(verdicts: Iterable[tuple[str, bool]]) -> Summary:
    """Scores from pairs of modality and verdict."""
    grouped: dict[str, list[bool]] = defaultdict(list)
    for modality, passed in verdicts:
        grouped[modality].append(passed)
    modalities = {modality: fmean(grouped[modality]) for modality in sorted(grouped)}
    return Summary(fmean(modalities.values()) if modalities else 0.0, modalities)
