from dataclasses import replace
from random import Random

from actsmith.screens.effects import equals
from actsmith.screens.geometry import Box, Point
from actsmith.screens.image.crop import CropBoxScene, Edge, snug
from actsmith.screens.image.naming import pick
from actsmith.screens.image.places import spans, words
from actsmith.screens.image.scene import LEAST_SHOWN
from actsmith.screens.proposal import ACROSS, UPRIGHT, Proposal, drag, target
from actsmith.screens.registry import operation

_LEAST_MOVE = 12


@operation("crop_box")
def drag_crop_handle(scene: CropBoxScene, rng: Random) -> Proposal | None:
    name = rng.choice(list(scene.crop.handles))
    handle, sides, view = scene.crop.handles[name], name.split("_"), scene.view.area
    chosen = pick(scene, rng) if rng.random() < 0.9 else None
    edges = {side: snug(chosen.thing, side) if chosen else _middle(scene, side) for side in sides}
    for side, edge in edges.items():
        if edge.low - _LEAST_MOVE < getattr(scene.crop.home, side) < edge.high + _LEAST_MOVE:
            return None
    # The sides that stay must not cut the thing.
    after = replace(scene.crop.home, **{side: edge.best for side, edge in edges.items()})
    if chosen and after.overlap(chosen.thing.box) != chosen.thing.box:
        return None
    # A side's handle may be let go anywhere along that side's new line.
    x = edges.get("left") or edges.get("right") or Edge(view.left, handle.home.x, view.right)
    y = edges.get("top") or edges.get("bottom") or Edge(view.top, handle.home.y, view.bottom)
    exits = [way for side in sides for way in (ACROSS if side in ("left", "right") else UPRIGHT)]
    rule = f"crop_{'corner' if len(sides) == 2 else 'side'}{'' if chosen else '_to_middle'}"
    slots = {"side": words(scene, rng, name), "thing": chosen and chosen.phrase}
    return Proposal(
        instruction=scene.say(rng, rule, **slots),
        trace=[drag(handle.home, Point(x.best, y.best))],
        zones=[target(handle.box, 1), target(Box(x.low, y.low, x.high, y.high), 2, exits)],
        effect=[
            equals("handles_moved", [name]),
            *(spans(f"crop_{side}", edge.low, edge.high) for side, edge in edges.items()),
        ],
        readings=[chosen.reading] if chosen else [],
        exposure=LEAST_SHOWN,
        slack=3,
    )


def _middle(scene: CropBoxScene, side: str) -> Edge:
    box = scene.picture.box
    at, size = (
        (box.centre.x, box.width) if side in ("left", "right") else (box.centre.y, box.height)
    )
    return Edge(at - 0.04 * size, at, at + 0.04 * size)
