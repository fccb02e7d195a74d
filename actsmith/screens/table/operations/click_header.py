"""Click one of a table's header cells, or the letter or number that selects a whole line."""

from random import Random

from actsmith.screens.effects import equals
from actsmith.screens.proposal import Proposal, click, target
from actsmith.screens.registry import operation
from actsmith.screens.table.gestures import click_cell, propose
from actsmith.screens.table.naming import compose, header_label, instruct, name_line, quote
from actsmith.screens.table.scene import TableScene
from actsmith.screens.table.sheet.axis import COLUMNS, ROWS
from actsmith.screens.table.sheet.scene import SheetScene


@operation()
def click_header(scene: TableScene, rng: Random) -> Proposal | None:
    is_sheet = isinstance(scene, SheetScene)
    if isinstance(scene, SheetScene) and rng.random() < 0.7:
        return _heading(scene, rng)
    grid = scene.grid
    headers = [c for c in scene.in_view if grid.role(c) == "column_header" and grid.text(c)]
    if not headers:
        return None
    header = rng.choice(headers)
    below = [cell for cell in scene.in_view if grid.body.holds(cell) and cell.left == header.left]
    if not is_sheet and below and grid.table.header_rows == 1 and rng.random() < 0.25:
        text = quote(scene, rng, rng.choice(below)) if grid.is_plain(grid.area) else None
        return click_cell(
            scene, rng, header, text and compose(scene, rng, "header_over", text=text)
        )
    label = header_label(scene, rng, header)
    # In a spreadsheet, a column's "header" may as well mean its letter.
    rule = "header_in_sheet" if is_sheet else "header_on_page"
    return click_cell(scene, rng, header, label and compose(scene, rng, rule, text=label))


def _heading(scene: SheetScene, rng: Random) -> Proposal | None:
    axis = rng.choice([COLUMNS, ROWS])
    line = rng.choice(axis.lines(scene.grid.area if rng.random() < 0.6 else scene.visible))
    if line not in axis.lines(scene.visible) or line in axis.lines(scene.selected):
        return None
    face = scene.heading_face(axis, line)
    return propose(
        instruct(scene, rng, f"select_{axis.noun}", line=name_line(scene, rng, axis, line)),
        click(face.centre),
        [target(face)],
        [equals("selection", scene.whole(axis, line))],
        [scene.heading(axis, line)],
    )
