"""Lays out a flowchart: labelled nodes on a loose grid, some of them joined by arrows."""

from itertools import product

import numpy as np

from actsmith.screens.canvas.catalogue import catalogue, line_area
from actsmith.screens.canvas.colours import pick_paint
from actsmith.screens.canvas.compose import Drawing, Link, write_on
from actsmith.screens.canvas.desk import Desk
from actsmith.screens.canvas.figure import Figure, ports_of
from actsmith.screens.frames.look import mix
from actsmith.screens.geometry import Box, Point
from actsmith.screens.graphics.paths import area_path

# Each kind of node, with the rule that words its label. Repeating one makes it more common.
_NODES = (
    *[("rectangle", "step"), ("rounded_rectangle", "step"), ("diamond", "question")] * 2,
    ("pill", "terminal"),
    ("ellipse", "terminal"),
    ("parallelogram", "step"),
    ("document", "step"),
    ("long_hexagon", "step"),
    ("cylinder", "store"),
)
_PASTELS = ["light blue", "light green", "peach", "lavender", "pale yellow", "pink", "light grey"]
Cell = tuple[int, int]


def flowchart(desk: Desk, joined: float = 0.95) -> Drawing:
    """`joined` is the chance that a node has its arrow already."""
    rng, drawing = desk.rng, Drawing()
    room, zoom = desk.page.inset(24, 44), rng.uniform(1, 1.3 if desk.page.width > 1100 else 1)
    step = Point(round(zoom * rng.uniform(195, 250)), round(zoom * rng.uniform(135, 170)))
    step = Point(min(step.x, room.width // 2), step.y)
    columns, rows = min(5, int(room.width // step.x)), max(1, min(4, int(room.height // step.y)))
    spare = Box(room.left, room.top, room.right - columns * step.x, room.bottom - rows * step.y)
    origin = spare.at(rng.random(), rng.random())
    names = _PASTELS if rng.random() < 0.7 else None
    paints = {key: pick_paint(rng, desk.paper, names) for key, _ in _NODES}
    nodes: dict[Cell, Figure] = {}
    for (column, row), parent in _grow(desk, columns, rows):
        key, rule = rng.choice(_NODES)
        shape, tall = catalogue()[key], key in ("diamond", "cylinder")
        centre = origin.moved((column + 0.5) * step.x, (row + 0.5) * step.y)
        half_width = 48 if key == "cylinder" else 74 if tall else 64
        box = Box.around(
            Point(round(centre.x), round(centre.y)),
            round(half_width * zoom),
            round((42 if tall else 31) * zoom),
        )
        node = nodes[column, row] = Figure("", shape, shape.place(box), paints[key], noun="node")
        drawing.add(node)
        text = desk.say(rule)
        taken = any(other.label and other.label.text == text for other in drawing.figures)
        write_on(desk, drawing, node, desk.context.content.city() if taken else text)
        if parent is not None and rng.random() < joined:
            _join(desk, drawing, Link(nodes[parent], node))
    return drawing


def _grow(desk: Desk, columns: int, rows: int) -> list[tuple[Cell, Cell | None]]:
    """Cells, each with the neighbour that it grew from."""
    free = list(product(range(columns), range(rows)))
    grown: dict[Cell, Cell | None] = {free.pop(desk.rng.randrange(rows)): None}
    for _ in range(min(len(free), desk.rng.randint(4, 9))):
        pairs = [(a, b) for a in free for b in grown if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
        cell, parent = desk.rng.choice(pairs)
        free.remove(cell)
        grown[cell] = parent
    return list(grown.items())


def _join(desk: Desk, drawing: Drawing, link: Link) -> None:
    ends = product(ports_of(link.source).values(), ports_of(link.sink).values())
    shortest = min(map(np.array, ends), key=lambda pair: float(np.hypot(*(pair[1] - pair[0]))))
    desk.draw(area_path(line_area(shortest, 1, 1.6)), mix(desk.paper, desk.ink, 0.7))
    drawing.links.append(link)
