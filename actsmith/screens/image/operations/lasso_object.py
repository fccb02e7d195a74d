from random import Random

import shapely

from actsmith.screens.effects import between
from actsmith.screens.image import strokes
from actsmith.screens.image.masks import grown
from actsmith.screens.image.naming import pick
from actsmith.screens.image.places import SLACK
from actsmith.screens.image.retouch import LassoScene, breadth, covered
from actsmith.screens.image.scene import LEAST_SHOWN
from actsmith.screens.proposal import Proposal, drag
from actsmith.screens.registry import operation

_CAPS, _CAP_DEPTH = 20, 0.04
# The least share of the mask that any accepted loop selects, and that the gold one encloses.
_ACCEPTED, _GOLD = 0.75, 0.98


@operation("lasso")
def lasso_object(scene: LassoScene, rng: Random) -> Proposal | None:
    # A sliver can lie between the directions of two caps.
    stout = [thing for thing in scene.middles if thing.size > 0.5 * breadth(thing)]
    if (chosen := pick(scene, rng, scene.fresh("lasso", stout, rng))) is None:
        return None
    thing = chosen.thing
    margin = max(20, 0.22 * thing.size)
    if (allowed := strokes.surroundings(thing, margin, scene.view.area)) is None:
        return None
    loop, caps = (
        strokes.contour(thing, 0.3 * margin),
        strokes.caps(thing, allowed, _CAPS, lambda width: _CAP_DEPTH * width),
    )
    # The gold loop must serve in any editor, also one that takes it exactly as it is drawn.
    if covered(thing, shapely.Polygon(loop).buffer(0)) < _GOLD or not strokes.reaches_all(
        loop, caps
    ):
        return None
    core = grown(thing.area, -0.08 * thing.size).simplify(1.5)
    return Proposal(
        instruction=scene.say(rng, "lasso_object", thing=chosen.phrase),
        trace=[drag(*loop)],
        zones=[*caps, *strokes.bans(scene.screen.polygon() - allowed), *strokes.bans(core)],
        effect=[
            between(f"selected:{thing.id}", _ACCEPTED, 1),
            between(f"strayed:{thing.id}", 0, round(margin + strokes.ROUNDING, 1)),
        ],
        readings=[chosen.reading],
        exposure=LEAST_SHOWN,
        slack=SLACK,
        max_points=strokes.MOST_POINTS,
    )
