"""Extend the selected cells by the small handle at their bottom-right corner."""

from dataclasses import replace
from random import Random

from actsmith.screens.effects import contains, equals
from actsmith.screens.proposal import Proposal, drag, target
from actsmith.screens.qt.widgets import box_of
from actsmith.screens.registry import operation
from actsmith.screens.table.gestures import name_selection, propose
from actsmith.screens.table.model import Area
from actsmith.screens.table.naming import Name, by_address, compose, instruct, name_line
from actsmith.screens.table.sheet.axis import COLUMNS, ROWS, Axis
from actsmith.screens.table.sheet.scene import SheetScene

# A drag that goes straight from the handle runs along the selection's edge, and may stray past it.
_STRAY = 14
_WAYS = {"down": (ROWS, 1), "up": (ROWS, -1), "right": (COLUMNS, 1), "left": (COLUMNS, -1)}


@operation("spreadsheet", weight=1.8)
def drag_fill_handle(scene: SheetScene, rng: Random) -> Proposal | None:
    source, grid = scene.selected, scene.grid
    (way,) = rng.choices(list(_WAYS), [5, 1, 3, 1])
    axis, sign = _WAYS[way]
    count = rng.randint(2, 10 if axis is ROWS else 5)
    line = axis.lines(source)[-1 if sign > 0 else 0] + sign * count
    last = axis.limit(source, line, line)
    whole = source.union(last)
    if not (scene.shows(whole) and grid.is_plain(whole) and all(map(grid.text, source.cells()))):
        return None
    # Nobody fills values over a table's headers or row labels.
    if any(grid.role(cell) != grid.role(source.last) for cell in whole.cells() if grid.text(cell)):
        return None
    if grid.text(last.last) in map(grid.text, source.cells()):
        return None
    handle = box_of(scene.view.viewport(), scene.view.handle(source)).overlap(scene.paper)
    box = scene.box(last)
    stray = {"right": box.right + _STRAY} if axis is ROWS else {"bottom": box.bottom + _STRAY}
    said = instruct(
        scene,
        rng,
        "fill",
        source=name_selection(scene, rng),
        way=compose(scene, rng, f"way_{way}"),
        extent=_extent(scene, rng, axis, last, count),
    )
    return propose(
        said,
        drag(handle.centre, scene.box(last.last).centre),
        [target(handle, 1), target(replace(box, **stray).overlap(scene.paper), 2, axis.exits)],
        [equals("selection", whole), contains("edited", last.last.address)],
        [scene.cell(source.last), scene.cell(last.last)],
    )


def _extent(scene: SheetScene, rng: Random, axis: Axis, last: Area, count: int) -> Name:
    way = rng.random()
    if way < 0.2 and count <= 5:
        return compose(scene, rng, f"by_{axis.noun}s", count=count)
    cell = by_address(scene, rng, last.last) if way < 0.6 else None
    place = cell or name_line(scene, rng, axis, axis.lines(last)[0])
    return compose(scene, rng, "as_far_as", place=place)
