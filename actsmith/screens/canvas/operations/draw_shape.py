"""Drag out a rectangle or an ellipse to fit one or two other shapes."""

import math
from functools import reduce
from random import Random

from actsmith.screens.canvas.figure import CORNERS
from actsmith.screens.canvas.naming import join_names, name_figure
from actsmith.screens.canvas.regions import AIM, square
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.effects import near
from actsmith.screens.geometry import Box
from actsmith.screens.proposal import Proposal, drag
from actsmith.screens.registry import operation

_ROUND, _BOXY = ("circle", "ellipse", "tall_ellipse"), ("rectangle", "tall_rectangle", "square")


@operation("sketch")
def draw_shape(scene: CanvasScene, rng: Random) -> Proposal | None:
    first, tool = rng.choice(scene.figures), scene.desk.tool_name
    by_distance = sorted(scene.figures, key=lambda f: math.dist(f.box.centre, first.box.centre))
    group = by_distance[: 2 if tool == "rectangle" and rng.random() < 0.3 else 1]
    names = join_names(scene, [name_figure(scene, figure, rng) for figure in group], rng)
    if names is None:
        return None
    rule = f"draw_{tool}"
    if len(group) == 1 and first.shape.key in (_BOXY if tool == "rectangle" else _ROUND):
        rule = rng.choice([rule, "draw_over"])
    elif tool == "ellipse" and first.shape.key in _BOXY:
        rule = "draw_inscribed"
    box, corner = reduce(Box.union, [f.box for f in group]), rng.choice(["top_left", *CORNERS])
    across, down = CORNERS[corner]
    start, end = box.at(across, down), box.at(1 - across, 1 - down)
    # The corners of a bounding box are seldom drawn, so a larger one is harder to judge.
    reach = max(AIM, min(16, round(min(box.width, box.height) * 0.1)))
    way, drawn = scene.phrase(rng, f"from_{corner}"), scene.phrase(rng, f"tool_{tool}")
    return Proposal(
        scene.say(rng, rule, names=names.phrase, way=way, tool=drawn),
        [drag(start, end)],
        [square(start, 1, reach), square(end, 2, reach)],
        [near("points", [start, end], reach)],
        names.readings,
        slack=3,
    )
