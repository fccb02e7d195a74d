"""Builds a spreadsheet scene: its content, how far it is scrolled, and what is selected."""

from pathlib import Path
from random import Random

from actsmith.screens.frames.frame import Frame
from actsmith.screens.registry import scene_kind
from actsmith.screens.scene import SceneContext
from actsmith.screens.table.grid import Grid
from actsmith.screens.table.model import Area, Table
from actsmith.screens.table.seeds.generate import generate_jottings
from actsmith.screens.table.seeds.library import pick_table
from actsmith.screens.table.sheet.axis import COLUMNS, ROWS
from actsmith.screens.table.sheet.bars import Bars
from actsmith.screens.table.sheet.cells import Cells
from actsmith.screens.table.sheet.scene import SheetScene
from actsmith.screens.table.sheet.style import ZOOMS, pick_style
from actsmith.screens.table.sheet.typeset import typeset
from actsmith.screens.table.sheet.view import SheetView

_RECIPE = Path(__file__).parents[1] / "frames" / "spreadsheet.yaml"
_JOTTINGS = 0.18
# More rows and columns than the largest screen shows.
_SPARE = Area(0, 0, 110, 44)


@scene_kind(weight=3)
def spreadsheet(context: SceneContext) -> SheetScene:
    rng, zoom = context.rng, context.rng.choice(ZOOMS)
    is_sparse = rng.random() < _JOTTINGS
    table = generate_jottings(rng, 11, 6) if is_sparse else pick_table(context)
    document = context.content.file_name(rng.choice([".xlsx", ".xlsx", ".ods"]))
    if table.title and rng.random() < 0.6:
        document = table.title
    frame = Frame(context, _RECIPE, document=document, zoom=zoom)
    bars = Bars(frame)
    style = pick_style(context, frame.look, zoom, table.characters)
    corner = Area.cell(0, 0)
    if rng.random() < 0.2:
        corner = Area.cell(rng.randint(3, 240), rng.choice([0, 0, rng.randint(1, 24)]))
    grid = _place(table, corner, rng)
    view = SheetView(Cells(_SPARE.union(_SPARE.moved(corner.top, corner.left))), style)
    view.setParent(bars)
    view.setGeometry(bars.middle)
    typeset(view, grid, style, rng)
    scene = SheetScene(frame, view, grid, style, corner)
    scene.begin(_selection(scene, rng))
    current = scene.selected.overlap(scene.visible).first
    named = scene.selected if scene.visible.holds(scene.selected) else current
    bars.show_selection(named.address, grid.text(current))
    return scene


def _place(table: Table, corner: Area, rng: Random) -> Grid:
    titled = bool(table.title) and rng.random() < 0.35
    top = corner.top + rng.choice([0, 0, 0, 1, 1, 2, 3, 4]) + 2 * titled
    grid = Grid(table, top, corner.left + rng.choice([0, 0, 0, 1, 1, 2]))
    if titled:
        row = top - rng.randint(1, 2)
        grid.add(
            Area(row, grid.area.left, row, min(grid.area.right, grid.area.left + 4)), table.title
        )
    return grid


def _selection(scene: SheetScene, rng: Random) -> Area:
    """A whole column or row, which can be moved; or filled cells, which can also be extended."""
    grid, way = scene.grid, rng.random()
    body = grid.body.overlap(scene.visible)
    for axis in (COLUMNS, ROWS) if way < 0.24 else (ROWS,) if way < 0.38 else ():
        lines = [scene.whole(axis, line) for line in axis.lines(body)]
        if plain := [line for line in lines if grid.is_plain(line)]:
            return rng.choice(plain)
    filled = [cell for cell in scene.in_view if cell.size == 1 and grid.text(cell)]
    for _ in range(30 if filled else 0):
        first = rng.choice(filled)
        down, across = rng.choice([(0, 0), (0, 0), (1, 0), (2, 0), (0, 1), (0, 2), (1, 1), (2, 1)])
        area = first.union(first.moved(down, across))
        if body.holds(area) and all(cell in filled for cell in area.cells()):
            return area
    return grid.span(scene.visible.first)
