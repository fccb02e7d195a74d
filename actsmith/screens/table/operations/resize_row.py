"""Resize a row of the spreadsheet."""

from random import Random

from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation
from actsmith.screens.table.resizing import resize
from actsmith.screens.table.sheet.axis import ROWS
from actsmith.screens.table.sheet.scene import SheetScene


@operation("spreadsheet", weight=1.2)
def resize_row(scene: SheetScene, rng: Random) -> Proposal | None:
    return resize(scene, rng, ROWS)
