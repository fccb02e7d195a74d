from random import Random

import shapely

from actsmith.screens.effects import equals
from actsmith.screens.graphics.paths import area_targets
from actsmith.screens.image.masks import deepest, grown
from actsmith.screens.image.places import SLACK, beside, within
from actsmith.screens.image.retouch import StrokeScene
from actsmith.screens.image.scene import BACKGROUND, LEAST_SHOWN, REACH
from actsmith.screens.proposal import Proposal, click
from actsmith.screens.registry import operation

_LEAST_DEPTH = 14


@operation("selection")
def click_background(scene: StrokeScene, rng: Random) -> Proposal | None:
    """Most of a picture is background, so a larger place than a thing's side could be guessed."""
    picture = scene.picture
    if (place := beside(scene, rng, close=True)) is None or place.landmark is None:
        return None
    around = place.box.inset(-2 * REACH).polygon()
    inside = [thing for thing in picture.things if thing.area.intersects(around)]
    # In a photo, what has no mask need not be background, so only the landmark is to be avoided.
    if not picture.complete and len(inside) > 1:
        return None
    free = place.box.polygon() - shapely.union_all([grown(t.area, 2 * REACH) for t in inside])
    # A pocket that the landmark cuts off, such as behind a chimney, is on another side of it.
    own = place.landmark.thing.box.inset(-REACH).polygon()
    free = shapely.union_all([part for part in shapely.get_parts(free) if not own.covers(part)])
    plain = free & place.core.polygon()
    if not plain.area or (best := deepest(plain))[1] < _LEAST_DEPTH:
        return None
    rule = "click_background" if picture.complete else "click_outside"
    return Proposal(
        instruction=scene.say(rng, rule, place=place.phrase),
        trace=[click(best[0])],
        zones=area_targets(free),
        effect=[equals("picked", BACKGROUND), *within("press", place.box)],
        readings=[place.landmark.reading],
        exposure=LEAST_SHOWN,
        slack=SLACK,
    )
