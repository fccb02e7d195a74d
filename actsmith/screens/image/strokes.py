"""Gold strokes round and over a mask, and regions that say the same as the editor does.

The scorer sees a set of points: not their order, and not the lines between them. A stroke reaches
furthest in any direction at one of its points, so the targets are caps, one for each direction,
at the thing's far end that way. Any stroke that takes in the whole thing has a point in every cap,
wherever it starts, whichever way it runs and however many points it has. All else is banned, so
no point can be spent elsewhere.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from actsmith.screens.geometry import Box, Point
from actsmith.screens.graphics.paths import area_targets
from actsmith.screens.image.masks import grown
from actsmith.screens.image.pictures.picture import Thing
from actsmith.screens.proposal import Zone, target

POINTS, MOST_POINTS = 20, 80
# Beyond a margin, the editor allows this much for rounding to whole pixels.
ROUNDING = 1.5
_FAR = 5000
Depth = Callable[[float], float]  # from the thing's width in the cap's direction


def caps(thing: Thing, allowed: BaseGeometry, count: int, depth: Depth) -> list[Zone]:
    """Each begins `depth` pixels into the thing, and ends where `allowed` does."""
    corners, zones = shapely.get_coordinates(thing.hull), []
    for step in range(count):
        angle = math.tau * step / count
        way = np.array([math.cos(angle), math.sin(angle)])
        along, reach = np.array([-way[1], way[0]]) * _FAR, corners @ way
        start = corners[reach.argmax()] - way * depth(float(np.ptp(reach)))
        beyond = [
            start - along,
            start + along,
            start + along + way * _FAR,
            start - along + way * _FAR,
        ]
        cap = allowed.intersection(shapely.Polygon(beyond))
        zones.append(
            target(
                shapely.Polygon(shapely.get_coordinates(cap)),
                exits=[(float(way[0]), float(way[1]))],
            )
        )
    return zones


def bans(area: BaseGeometry) -> list[Zone]:
    return [replace(zone, rank=None, banned=True) for zone in area_targets(area)]


def surroundings(thing: Thing, margin: float, view: Box) -> BaseGeometry | None:
    """Where a stroke may go. None if some of that is outside the view."""
    allowed = grown(thing.hull, margin).simplify(0.5)
    return allowed if view.polygon().contains(allowed) else None


def reaches_all(points: Sequence[Point], zones: Sequence[Zone]) -> bool:
    """With a pixel to spare, as the points are yet to be rounded."""
    spots = shapely.multipoints(points)
    return all(grown(zone.shape, -1).intersects(spots) for zone in zones)


def contour(thing: Thing, gap: float) -> list[Point]:
    """Clockwise from the top, `gap` outside the mask, bridging its narrow bays."""
    loose = grown(grown(thing.area, gap + 0.2 * thing.size), -0.2 * thing.size)
    outer = loose if loose.geom_type == "Polygon" else loose.convex_hull
    # With y running down, what shapely calls anticlockwise is clockwise on screen.
    ring = shapely.get_rings(shapely.orient_polygons(outer))[0]
    top = ring.project(shapely.Point(min(ring.coords, key=lambda point: point[1])))
    distances = (top + np.arange(POINTS) / POINTS * ring.length) % ring.length
    spots = shapely.line_interpolate_point(ring, distances)
    return [Point(x, y) for x, y in shapely.get_coordinates(spots).tolist()]


def zigzag(thing: Thing) -> list[Point]:
    """From side to side of the mask, working along its longer way."""
    box, points = thing.box, []
    for step, share in enumerate(np.linspace(0.04, 0.96, POINTS).tolist()):
        upright = box.height >= box.width
        ends = [box.at(end, share) if upright else box.at(share, end) for end in (0, 1)]
        line = shapely.LineString(ends)
        crossing = line.intersection(thing.area)
        crossed = Box(*(line.intersection(thing.hull) if crossing.is_empty else crossing).bounds)
        turn = 0.94 if step % 2 else 0.06
        points.append(crossed.at(turn, turn))
    return points
