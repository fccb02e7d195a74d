from random import Random

from actsmith.screens.effects import equals
from actsmith.screens.graphics.paths import area_targets
from actsmith.screens.image.naming import pick
from actsmith.screens.image.places import SLACK
from actsmith.screens.image.retouch import StrokeScene
from actsmith.screens.image.scene import LEAST_SHOWN
from actsmith.screens.proposal import Proposal, click
from actsmith.screens.registry import operation


@operation("selection", "lasso", "brush", "liquify")
def click_object(scene: StrokeScene, rng: Random) -> Proposal | None:
    if (chosen := pick(scene, rng, scene.fresh("click", scene.middles, rng))) is None:
        return None
    rule = "select_object" if scene.tool == "Object selection" else "click_object"
    return Proposal(
        instruction=scene.say(rng, rule, thing=chosen.phrase),
        trace=[click(scene.middles[chosen.thing])],
        zones=area_targets(scene.visible[chosen.thing.id]),
        effect=[equals("picked", chosen.thing.id)],
        readings=[chosen.reading],
        exposure=LEAST_SHOWN,
        slack=SLACK,
    )
