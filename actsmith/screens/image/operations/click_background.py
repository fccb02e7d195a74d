from random import Random

import shapely

from actsmith.screens.effects import equals
from actsmith.screens.graphics.paths import area_targets
from actsmith.screens.image.masks import deepest, grown
from actsmith.screens.image.places import SLACK, Place, beside, quarter, within
from actsmith.screens.image.retouch import StrokeScene
from actsmith.screens.image.scene import BACKGROUND, LEAST_SHOWN, REACH
from actsmith.screens.proposal import Proposal, click
from actsmith.screens.registry import operation

_LEAST_DEPTH = 14


@operation("selection")
def click_background(scene: StrokeScene, rng: Random) -> Proposal | None:
    """Most of a picture is background, so most instructions say which part of it."""
    picture, chance = scene.picture, rng.random()
    place: Place | None
    if picture.complete and chance < 0.01:
        place = Place(picture.box, scene.phrase(rng, "anywhere"))
    else:
        place = (
            quarter(scene, rng)
            if picture.complete and chance < 0.05
            else beside(scene, rng, close=True)
        )
    if place is None:
        return None
    around = place.box.inset(-2 * REACH).polygon()
    inside = [thing for thing in picture.things if thing.area.intersects(around)]
    # In a photo, what has no mask need not be background, so only the landmark is to be avoided.
    if not picture.complete and len(inside) > 1:
        return None
    free = place.box.polygon() - shapely.union_all([grown(t.area, 2 * REACH) for t in inside])
    if free.is_empty or (best := deepest(free))[1] < _LEAST_DEPTH:
        return None
    rule = "click_background" if picture.complete else "click_outside"
    return Proposal(
        instruction=scene.say(rng, rule, place=place.phrase),
        trace=[click(best[0])],
        zones=area_targets(free),
        effect=[equals("picked", BACKGROUND), *within("press", place.box)],
        readings=[place.landmark.reading] if place.landmark else [],
        exposure=LEAST_SHOWN,
        slack=SLACK,
    )
