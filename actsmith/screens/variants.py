"""Variations on a gold trace: random points that must succeed, and a near miss that must fail."""

from collections.abc import Iterator, Sequence
from random import Random

import shapely

from actsmith.screens.geometry import Box, Point
from actsmith.screens.proposal import Direction, Proposal, Zone

_TRIES = 60
# Keeps a worst-case grip on the last pixel inside its region.
_INSIDE = 0.5


def holds(zone: Zone, point: Point) -> bool:
    return bool(shapely.intersects_xy(zone.shape, point.x, point.y))


def zones_by_point(points: Sequence[Point], zones: Sequence[Zone]) -> list[list[Zone]]:
    """For each point of a gold trace, the targets that it could equally lie in."""
    targets = [zone for zone in zones if not zone.banned]
    ranks = sorted({zone.rank for zone in targets if zone.rank is not None})
    if ranks:
        ranked = [[zone for zone in targets if zone.rank == rank] for rank in ranks]
        return (ranked + [[] for _ in points])[: len(points)]
    return [[zone for zone in targets if holds(zone, point)] for point in points]


def random_points(
    points: Sequence[Point], zones: Sequence[Zone], screen: Box, rng: Random
) -> list[Point]:
    """Another answer that the regions accept. Unranked regions accept either direction."""
    bans = [zone for zone in zones if zone.banned]
    ranked = any(zone.rank is not None for zone in zones)
    chosen = [
        _inside([rng.choice(own)] if ranked else own, bans, screen, rng) or point if own else point
        for point, own in zip(points, zones_by_point(points, zones), strict=True)
    ]
    return chosen[::-1] if not ranked and rng.random() < 0.5 else chosen


def near_misses(
    points: Sequence[Point], proposal: Proposal, screen: Box, rng: Random
) -> Iterator[list[Point]]:
    """The gold points with one moved just outside its region, each way in a random order."""
    owned = zones_by_point(points, proposal.zones)
    ways = [(k, way) for k, own in enumerate(owned) if own for way in own[0].exits]
    rng.shuffle(ways)
    for k, way in ways:
        edge = _edge(points[k], way, owned[k], proposal.slack)
        missed = list(points)
        missed[k] = edge.moved(way[0] * proposal.slack, way[1] * proposal.slack)
        if proposal.grip:
            other = len(points) - 1 if k == 0 else 0
            back = (-way[0], -way[1])
            missed[other] = _edge(points[other], back, owned[other], 0).moved(
                way[0] * _INSIDE, way[1] * _INSIDE
            )
        if all(map(screen.holds, missed)):
            yield missed


def _inside(zones: Sequence[Zone], bans: Sequence[Zone], screen: Box, rng: Random) -> Point | None:
    bounds = Box(*zones[0].shape.bounds).overlap(screen)
    for _ in range(_TRIES):
        point = bounds.at(rng.random(), rng.random())
        if all(holds(zone, point) for zone in zones) and not any(holds(b, point) for b in bans):
            return point
    return None


def _edge(start: Point, way: Direction, zones: Sequence[Zone], gap: float) -> Point:
    """Where a ray from `start` leaves the zones, stepping over gaps of up to `gap` between them."""
    reach = 0.0
    for near, far in sorted(span for zone in zones for span in _spans(start, way, zone)):
        if near <= reach + gap:
            reach = max(reach, far)
    return start.moved(way[0] * reach, way[1] * reach)


def _spans(start: Point, way: Direction, zone: Zone) -> list[tuple[float, float]]:
    """The stretches of the line through `start` that lie in the zone, as distances along it."""
    dx, dy = way
    length = dx * dx + dy * dy
    turned = [
        (
            ((x - start.x) * dx + (y - start.y) * dy) / length,
            (y - start.y) * dx - (x - start.x) * dy,
        )
        for x, y in zone.outline
    ]
    crossings = sorted(
        a + (b - a) * side / (side - next_side)
        for (a, side), (b, next_side) in zip(turned, turned[1:] + turned[:1], strict=True)
        if (side > 0) != (next_side > 0)
    )
    return list(zip(crossings[::2], crossings[1::2], strict=True))
