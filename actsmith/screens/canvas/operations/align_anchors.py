"""Drag a shape by its centre, a corner or a tip, onto such a point of another."""

from random import Random

from actsmith.screens.canvas.kinds import WITH_POINTER
from actsmith.screens.canvas.naming import name_anchor, name_figure, pick_spot
from actsmith.screens.canvas.regions import AIM, carry
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.geometry import Box
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation


@operation(*WITH_POINTER)
def align_anchors(scene: CanvasScene, rng: Random) -> Proposal | None:
    figure, other = rng.choice(scene.unselected), rng.choice(scene.figures)
    anchors = scene.shown_anchors(figure) if figure is not other else {}
    name = name_figure(scene, figure, rng) if anchors else None
    spot = pick_spot(scene, other, rng) if name else None
    if name is None or spot is None:
        return None
    key = rng.choice(list(anchors))
    anchor = name_anchor(scene, key, rng)
    said = scene.say(rng, "align_anchors", a=name.phrase, anchor=anchor, spot=spot.name.phrase)
    readings = [*name.readings, *spot.name.readings]
    return carry(scene, figure, anchors[key], Box.around(spot.at, AIM), said, readings)
