"""Drag over a block of cells, or over several headings, in either direction."""

from random import Random

from actsmith.screens.effects import equals
from actsmith.screens.proposal import Proposal, drag, target
from actsmith.screens.registry import operation
from actsmith.screens.table.gestures import propose
from actsmith.screens.table.model import Area
from actsmith.screens.table.naming import Name, column_label, instruct, name_cell, row_label
from actsmith.screens.table.scene import TableScene
from actsmith.screens.table.sheet.axis import COLUMNS, ROWS
from actsmith.screens.table.sheet.scene import SheetScene


@operation(weight=1.3)
def select_range(scene: TableScene, rng: Random) -> Proposal | None:
    if isinstance(scene, SheetScene) and rng.random() < 0.45:
        return (_by_address if rng.random() < 0.65 else _headings)(scene, rng)
    return rng.choice([_by_corners, _by_corners, _down_a_column, _along_a_row])(scene, rng)


def _by_address(scene: SheetScene, rng: Random) -> Proposal | None:
    within = scene.grid.area if rng.random() < 0.5 else scene.visible
    first = Area.cell(rng.choice(within.rows), rng.choice(within.columns))
    area = first.union(first.moved(rng.choice([0, 0, 1, 2, 3, 5, 8]), rng.choice([0, 0, 1, 2, 4])))
    if not scene.grid.is_plain(area):
        return None
    # A block has two diagonals, so its instruction says which.
    rule = "select_block" if min(len(area.rows), len(area.columns)) > 1 else "select_strip"
    said = instruct(scene, rng, rule, range=area.address, a=first.address, b=area.last.address)
    return _between(scene, first, area.last, said)


def _by_corners(scene: TableScene, rng: Random) -> Proposal | None:
    if len(scene.in_view) < 2:
        return None
    start, end = rng.sample(scene.in_view, 2)
    a, b = name_cell(scene, rng, start), name_cell(scene, rng, end)
    if not (a and b):
        return None
    return _between(scene, start, end, instruct(scene, rng, "select_between", a=a, b=b))


def _down_a_column(scene: TableScene, rng: Random) -> Proposal | None:
    grid = scene.grid
    column = rng.choice(grid.area.columns)
    label = column_label(scene, rng, column)
    if label is None or len(grid.body.rows) < 2 or column < grid.label_column:
        return None
    top, bottom = sorted(rng.sample(grid.body.rows, 2))
    a, b = row_label(scene, rng, top), row_label(scene, rng, bottom)
    if a and b and column != grid.label_column and rng.random() < 0.55:
        said = instruct(scene, rng, "select_part_of_column", column=label, a=a, b=b)
        return _between(scene, Area.cell(top, column), Area.cell(bottom, column), said)
    area = COLUMNS.limit(grid.body, column, column)
    if grid.table.has_total or not (grid.text(area.first) and grid.text(area.last)):
        return None
    said = instruct(scene, rng, "select_column_values", column=label)
    return _between(scene, area.first, area.last, said)


def _along_a_row(scene: TableScene, rng: Random) -> Proposal | None:
    grid = scene.grid
    columns = range(grid.label_column + 1, grid.area.right + 1)
    if len(columns) < 2 or not grid.body.rows:
        return None
    row, (left, right) = rng.choice(grid.body.rows), sorted(rng.sample(columns, 2))
    label = row_label(scene, rng, row)
    a, b = column_label(scene, rng, left), column_label(scene, rng, right)
    if not (label and a and b):
        return None
    said = instruct(scene, rng, "select_part_of_row", row=label, a=a, b=b)
    return _between(scene, Area.cell(row, left), Area.cell(row, right), said)


def _between(scene: TableScene, start: Area, end: Area, said: Name) -> Proposal | None:
    area, corners = start.union(end), (start, end)
    # Beside the selection, a press would take hold of its outline.
    if start == end or not scene.shows(area) or not all(scene.is_free(c, 1) for c in corners):
        return None
    if scene.grid.cuts_a_merge(area) or not all(map(scene.grid.is_plain, corners)):
        return None
    cells = [scene.cell(corner) for corner in corners]
    return propose(
        said,
        drag(*(cell.box.centre for cell in cells)),
        [target(cell.box.inset(scene.rim)) for cell in cells],
        [equals("selection", area)],
        cells,
        slack=2 + scene.rim,
    )


def _headings(scene: SheetScene, rng: Random) -> Proposal | None:
    axis = rng.choice([COLUMNS, ROWS])
    lines, headings = axis.lines(scene.visible), scene.view.headings[axis]
    first = rng.choice(lines)
    ends = (first, first + rng.randint(1, 6))
    if ends[1] not in lines or headings.movable in ends:
        return None
    faces = [scene.heading_face(axis, line) for line in ends]
    a, b = map(axis.label, ends)
    return propose(
        instruct(scene, rng, f"select_{axis.noun}s", a=a, b=b),
        drag(*(face.centre for face in faces)),
        [target(face, exits=axis.exits) for face in faces],
        [equals("selection", scene.whole(axis, *ends))],
        [scene.heading(axis, line) for line in ends],
        # A drag may end, though not start, on the rim of a heading, where Qt resizes.
        slack=headings.grip + 2,
    )
