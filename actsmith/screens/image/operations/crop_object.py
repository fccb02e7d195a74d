from random import Random

from actsmith.screens.geometry import Box, Point
from actsmith.screens.image.crop import NewCropScene, snug
from actsmith.screens.image.naming import pick
from actsmith.screens.image.places import spans
from actsmith.screens.image.scene import LEAST_SHOWN
from actsmith.screens.proposal import Proposal, drag, target
from actsmith.screens.registry import operation

_OPPOSITE = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}


@operation("new_crop")
def crop_object(scene: NewCropScene, rng: Random) -> Proposal | None:
    """The scorer cannot accept both diagonals, so the instruction names the first corner."""
    if (chosen := pick(scene, rng)) is None:
        return None
    first = rng.choices(["top", "bottom"], [3, 1])[0], rng.choices(["left", "right"], [3, 1])[0]
    last = _OPPOSITE[first[0]], _OPPOSITE[first[1]]
    edges = {side: snug(chosen.thing, side) for side in _OPPOSITE}
    corners = [
        Box(edges[across].low, edges[down].low, edges[across].high, edges[down].high)
        for down, across in (first, last)
    ]
    diagonal = scene.phrase(rng, f"diagonal.{'_'.join(first)}")
    return Proposal(
        instruction=scene.say(rng, "crop_object", thing=chosen.phrase, diagonal=diagonal),
        trace=[drag(*(Point(edges[x].best, edges[y].best) for y, x in (first, last)))],
        zones=[target(corners[0].overlap(scene.view.area), 1), target(corners[1], 2)],
        effect=[spans(f"crop_{side}", edge.low, edge.high) for side, edge in edges.items()],
        readings=[chosen.reading],
        exposure=LEAST_SHOWN,
        slack=3,
    )
