from dataclasses import replace
from random import Random

import shapely

from actsmith.screens.effects import equals
from actsmith.screens.geometry import Box
from actsmith.screens.graphics.paths import area_targets
from actsmith.screens.image.arrange import ArrangeScene
from actsmith.screens.image.masks import deepest
from actsmith.screens.image.naming import Reference, pick
from actsmith.screens.image.places import SLACK, beside, quarter, within
from actsmith.screens.image.scene import LEAST_SHOWN
from actsmith.screens.proposal import Proposal, drag
from actsmith.screens.registry import operation


@operation("arrange")
def move_layer(scene: ArrangeScene, rng: Random) -> Proposal | None:
    """The instruction says where to let go, so the layer may be held by any part."""
    if (chosen := pick(scene, rng)) is None:
        return None
    move = _onto if rng.random() < 0.3 else _into
    if (proposal := move(scene, chosen, rng)) is None:
        return None
    return replace(
        proposal,
        zones=[*area_targets(scene.visible[chosen.thing.id], 1), *proposal.zones],
        effect=[equals("moved", [chosen.thing.id]), *proposal.effect],
        readings=[chosen.reading, *proposal.readings],
        exposure=LEAST_SHOWN,
        slack=SLACK,
    )


def _onto(scene: ArrangeScene, chosen: Reference, rng: Random) -> Proposal | None:
    apart = [thing for thing in scene.middles if not thing.box.overlap(chosen.thing.box).area]
    if (goal := pick(scene, rng, apart)) is None:
        return None
    return Proposal(
        instruction=scene.say(rng, "move_onto", thing=chosen.phrase, goal=goal.phrase),
        trace=[drag(scene.middles[chosen.thing], scene.middles[goal.thing])],
        zones=area_targets(scene.visible[goal.thing.id], 2),
        effect=[equals("dropped_on", goal.thing.id)],
        readings=[goal.reading],
    )


def _into(scene: ArrangeScene, chosen: Reference, rng: Random) -> Proposal | None:
    thing = chosen.thing
    place = quarter(scene, rng) if rng.random() < 0.3 else beside(scene, rng, thing)
    if place is None or place.box.overlap(thing.box.inset(-SLACK)).area:
        return None
    box = place.box
    if place.landmark:
        # What is left of the strip once the landmark's own half of it is taken away.
        box = Box(*(box.polygon() - place.landmark.thing.box.polygon()).bounds)
    taken = shapely.union_all([other.box.polygon() for other in scene.picture.things])
    free = box.overlap(place.core).polygon() - taken
    if not free.area or (best := deepest(free))[1] < 0.3 * thing.size:
        return None
    return Proposal(
        instruction=scene.say(rng, "move_into", thing=chosen.phrase, place=place.phrase),
        trace=[drag(scene.middles[thing], best[0])],
        zones=area_targets(box.polygon(), 2),
        effect=within("drop", box),
        readings=[place.landmark.reading] if place.landmark else [],
    )
