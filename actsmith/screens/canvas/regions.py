"""Regions that several operations share."""

import shapely

from actsmith.screens.canvas.figure import Figure
from actsmith.screens.canvas.naming import Name
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.effects import equals, near, same_set
from actsmith.screens.elements import Reading
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import Phrase
from actsmith.screens.graphics.paths import area_targets
from actsmith.screens.proposal import Proposal, Zone, click, drag, target

# How far from a named point, in logical pixels, a careful person's pointer may land.
AIM = 10
# A figure that is named may be covered up to the overlap limit.
SHOWING = 0.74


def square(point: Point, rank: int, reach: float = AIM) -> Zone:
    return target(Box.around(point, reach), rank)


def disc(point: Point, rank: int, radius: float) -> Zone:
    return target(shapely.Point(point).buffer(radius, 4), rank)


def click_on(scene: CanvasScene, figure: Figure, said: Phrase, name: Name) -> Proposal:
    return Proposal(
        said,
        [click(scene.aim(figure))],
        area_targets(scene.free_part(figure)),
        [same_set("selected", [figure.id])],
        name.readings,
        exposure=SHOWING,
        slack=4,
    )


def carry(
    scene: CanvasScene,
    figure: Figure,
    held: Point,
    landing: Box,
    said: Phrase,
    readings: list[Reading],
) -> Proposal | None:
    """Takes a figure by the point `held`, and lets go anywhere in `landing`."""
    hold = scene.free_part(figure).intersection(Box.around(held, AIM).polygon())
    if not isinstance(hold, shapely.Polygon) or hold.interiors:
        return None
    shown = scene.view.area.overlap(landing).area >= landing.area - 1
    if not (shown and hold.contains(shapely.Point(held).buffer(2.5))):
        return None
    end = landing.centre
    if landing.inset(-3 * AIM).holds(held):
        return None
    # At a tip there is less room to err than in the middle, and the near miss must make up for it.
    room = hold.exterior.distance(shapely.Point(held))
    return Proposal(
        said,
        [drag(held, end)],
        [target(hold, 1), target(landing, 2)],
        [
            equals("moved", [figure.id]),
            near("moved_x", end.x - held.x, landing.width / 2 + AIM + 1),
            near("moved_y", end.y - held.y, landing.height / 2 + AIM + 1),
        ],
        readings,
        exposure=SHOWING,
        slack=4 + AIM - room,
        grip=True,
    )
