"""What is selected when the screenshot is taken, and the handles on it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from actsmith.screens.canvas.compose import Drawing, covered_share
from actsmith.screens.canvas.desk import Desk
from actsmith.screens.canvas.figure import Figure
from actsmith.screens.effects import State
from actsmith.screens.elements import Element
from actsmith.screens.geometry import Point
from actsmith.screens.graphics.handles import BoxHandles, Handle, HandleStyle, VertexHandles

_SMALLEST_SIDE, _CLOSEST_NODES = 44, 24


@dataclass(frozen=True)
class Selection:
    figure: Figure | None = None
    frame: BoxHandles | None = None
    vertices: VertexHandles | None = None

    @property
    def named_handles(self) -> dict[str, Handle]:
        if self.vertices:
            return {f"vertex{k}": handle for k, handle in enumerate(self.vertices.handles)}
        return self.frame.handles if self.frame else {}

    @property
    def handles(self) -> list[Handle]:
        return list(self.named_handles.values())

    def elements(self, owner: object) -> Iterator[Element]:
        for name, handle in self.named_handles.items():
            yield Element(f"handle.{name}", "handle", handle.box, owner=owner)

    def report(self) -> State:
        dragged = {name: h.at for name, h in self.named_handles.items() if h.moved}
        state: dict[str, object] = {"handle": next(iter(dragged), None)}
        if self.frame:
            box = self.frame.box
            state |= {side: getattr(box, side) for side in ("left", "top", "right", "bottom")}
            state["angle"] = self.frame.angle
        elif dragged:
            state["vertex_x"], state["vertex_y"] = next(iter(dragged.values()))
        return state

    def restore(self) -> None:
        for handle in self.handles:
            handle.restore()


def pick_selection(desk: Desk, drawing: Drawing, editing_points: float) -> Selection:
    """Handles round one figure, markers on its vertices with the given chance, or nothing."""
    rng, figures = desk.rng, drawing.figures
    whole = [figure for figure in figures if not covered_share(figure, figures)]
    editable = [figure for figure in whole if _has_clear_nodes(figure)]
    if editable and rng.random() < editing_points:
        figure = rng.choice(editable)
        points = [Point(x, y) for x, y in figure.placed.nodes.tolist()]
        return Selection(figure, vertices=VertexHandles(desk.view, points, pick_style(desk)))
    boxed = [
        figure
        for figure in whole
        if not figure.shape.is_line and min(figure.box.width, figure.box.height) >= _SMALLEST_SIDE
    ]
    if not boxed or rng.random() < 0.1:
        return Selection()
    figure = rng.choice(boxed)
    stalk = rng.randint(24, 32)
    return Selection(figure, BoxHandles(desk.view, figure.box, pick_style(desk), stalk))


def pick_style(desk: Desk) -> HandleStyle:
    rng = desk.rng
    line = rng.choice(["#1a73e8", "#0d99ff", "#7a7a7a", "#6965db"])
    fill = rng.choice(["#ffffff", "#ffffff", "#ffffff", "#8fd0ff"])
    return HandleStyle(
        rng.choice(["square", "round"]), rng.choice([8, 10, 10, 12]), fill, line, rng.random() < 0.3
    )


def _has_clear_nodes(figure: Figure) -> bool:
    nodes = figure.placed.nodes
    plain = figure.noun == "shape" and "A" not in figure.shape.path
    apart = (math.dist(a, b) >= _CLOSEST_NODES for a, b in combinations(nodes, 2))
    return plain and 3 <= len(nodes) <= 12 and all(apart)
