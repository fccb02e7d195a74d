from random import Random

import shapely

from actsmith.screens.effects import between
from actsmith.screens.image import strokes
from actsmith.screens.image.naming import pick
from actsmith.screens.image.places import SLACK
from actsmith.screens.image.retouch import BrushScene, breadth, covered
from actsmith.screens.image.scene import LEAST_SHOWN
from actsmith.screens.proposal import Proposal, drag
from actsmith.screens.registry import operation

_CAPS = 24
# The tool takes a whole object once paint is on most of it and reaches all its ends.
_PAINTED, _SHORT, _GOLD = 0.6, 0.11, 0.98


@operation("brush")
def scribble_object(scene: BrushScene, rng: Random) -> Proposal | None:
    """Only where the brush is broad enough that no order of the points leaves much bare."""
    fitting = [thing for thing in scene.middles if 0.26 <= scene.radius / breadth(thing) <= 0.34]
    if (chosen := pick(scene, rng, scene.fresh("scribble", fitting, rng))) is None:
        return None
    thing = chosen.thing
    margin = max(10, 0.12 * thing.size)
    if (allowed := strokes.surroundings(thing, margin, scene.view.area)) is None:
        return None
    # Paint reaches an end of the thing only from a point within the brush's radius of it.
    path, caps = strokes.zigzag(thing), strokes.caps(thing, allowed, _CAPS, lambda _: scene.radius)
    painted = covered(thing, scene.paint(shapely.LineString(path)))
    if painted < _GOLD or not strokes.reaches_all(path, caps):
        return None
    rule = "erase_object" if scene.tool == "Object eraser" else "brush_object"
    return Proposal(
        instruction=scene.say(rng, rule, thing=chosen.phrase),
        trace=[drag(*path)],
        zones=[*caps, *strokes.bans(scene.screen.polygon() - allowed)],
        effect=[
            between(f"strayed:{thing.id}", 0, round(margin + strokes.ROUNDING, 1)),
            between(f"painted:{thing.id}", _PAINTED, 1),
            between(f"short:{thing.id}", 0, _SHORT),
        ],
        readings=[chosen.reading],
        exposure=LEAST_SHOWN,
        slack=SLACK,
        max_points=strokes.MOST_POINTS,
    )
