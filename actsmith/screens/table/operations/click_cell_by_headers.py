"""Click the cell, filled or blank, where a named row meets a named column."""

from random import Random

from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.table.gestures import click_cell
from actsmith.screens.table.naming import by_headers
from actsmith.screens.table.scene import TableScene


@operation(weight=1.2)
def click_cell_by_headers(scene: TableScene, rng: Random) -> Proposal | None:
    cells = [cell for cell in scene.in_view if scene.grid.body.holds(cell)]
    if not cells:
        return None
    cell = rng.choice(cells)
    return click_cell(scene, rng, cell, by_headers(scene, rng, cell))
