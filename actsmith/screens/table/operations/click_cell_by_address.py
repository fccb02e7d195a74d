"""Click a cell by its letter and number or, on a web page, by counting rows and columns."""

from random import Random

from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.table.gestures import click_cell
from actsmith.screens.table.model import Area
from actsmith.screens.table.naming import by_address
from actsmith.screens.table.scene import TableScene
from actsmith.screens.table.sheet.scene import SheetScene


@operation()
def click_cell_by_address(scene: TableScene, rng: Random) -> Proposal | None:
    area = scene.grid.area
    if isinstance(scene, SheetScene) and rng.random() < 0.65:
        area = scene.visible
    cell = scene.grid.span(Area.cell(rng.choice(area.rows), rng.choice(area.columns)))
    return click_cell(scene, rng, cell, by_address(scene, rng, cell)) if scene.shows(cell) else None
