"""Click the cell that holds some text, its neighbour, or a column's greatest or least value."""

import re
from random import Random

from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.table.gestures import click_cell
from actsmith.screens.table.model import Area, number_in
from actsmith.screens.table.naming import by_content, column_label, compose, quote
from actsmith.screens.table.scene import TableScene

_WHOLE_PART = re.compile(r"[-+]?[\d,]+")
_STEPS = {"below": (1, 0), "above": (-1, 0), "left": (0, -1), "right": (0, 1)}


@operation()
def click_cell_by_content(scene: TableScene, rng: Random) -> Proposal | None:
    grid, way = scene.grid, rng.random()
    filled = [cell for cell in scene.in_view if grid.text(cell) and grid.body.holds(cell)]
    if not filled:
        return None
    cell = rng.choice(filled)
    if way < 0.25:
        return _neighbour(scene, rng, cell)
    if way < 0.45:
        return _outstanding(scene, rng, cell.left)
    return click_cell(scene, rng, cell, by_content(scene, rng, cell))


def _neighbour(scene: TableScene, rng: Random, anchor: Area) -> Proposal | None:
    side, count = rng.choice(list(_STEPS)), rng.choice([1, 1, 1, 2, 3])
    cell = anchor.moved(*(count * step for step in _STEPS[side]))
    text = quote(scene, rng, anchor)
    if text is None or not scene.grid.is_plain(anchor.union(cell)):
        return None
    rule = f"cell_{side}" if count == 1 else f"cell_far_{side}"
    return click_cell(scene, rng, cell, compose(scene, rng, rule, text=text, count=count))


def _outstanding(scene: TableScene, rng: Random, column: int) -> Proposal | None:
    """The one blank, greatest or least cell of a column that is all in view."""
    grid = scene.grid
    area, label = grid.body._replace(left=column, right=column), column_label(scene, rng, column)
    if not (label and scene.shows(area) and grid.is_plain(area)) or grid.table.has_total:
        return None
    texts = {cell: grid.text(cell) for cell in area.cells()}
    rule, found = "cell_only_blank", [cell for cell, text in texts.items() if not text]
    if len(found) != 1:
        values = {cell: n for cell, text in texts.items() if (n := number_in(text)) is not None}
        # Figures compare safely only if all have one unit, and as many digits after the point.
        units = {re.sub(r"\d", "0", _WHOLE_PART.sub("", texts[cell], 1)) for cell in values}
        if len(values) < 3 or len(values) + len(found) < len(texts) or len(units) > 1:
            return None
        rule, extreme = rng.choice([("cell_greatest", max), ("cell_least", min)])
        found = [cell for cell, value in values.items() if value == extreme(values.values())]
    name = compose(scene, rng, rule, column=label)
    return click_cell(scene, rng, found[0], name) if len(found) == 1 else None
