"""Move the selected cells by their outline, to an empty place."""

from random import Random

from actsmith.screens.effects import contains, equals
from actsmith.screens.geometry import Box
from actsmith.screens.proposal import Proposal, drag, target
from actsmith.screens.registry import operation
from actsmith.screens.table.gestures import name_selection, propose
from actsmith.screens.table.model import Area
from actsmith.screens.table.naming import by_address, by_headers, instruct
from actsmith.screens.table.sheet.scene import SheetScene
from actsmith.screens.table.sheet.view import BORDER_REACH, HANDLE_REACH


@operation("spreadsheet", weight=1.6)
def move_cells(scene: SheetScene, rng: Random) -> Proposal | None:
    source, grid = scene.selected, scene.grid
    if not (scene.shows(source) and grid.is_plain(source) and grid.text(source.first)):
        return None
    moves = (source.moved(rng.randint(-8, 14), rng.randint(-4, 7)) for _ in range(20))
    goal = next((area for area in moves if _is_vacant(scene, area)), None)
    if goal is None:
        return None
    crossing = by_headers(scene, rng, goal.first) if rng.random() < 0.5 else None
    said = instruct(
        scene,
        rng,
        "move_cell" if source.size == 1 else "move_block",
        source=name_selection(scene, rng),
        goal=crossing or by_address(scene, rng, goal.first),
        first=source.first.address,
    )
    edges = _edges(scene, source)
    # An edge that lies against the headings is cut off there, and shows no outline.
    drawn = [edge for edge in edges[:2] if min(edge.width, edge.height) >= 2 * BORDER_REACH]
    if not drawn:
        return None
    landing = scene.cell(goal.first)
    return propose(
        said,
        drag(rng.choice(drawn).centre, landing.box.centre),
        [*(target(edge, 1) for edge in edges), target(landing.box, 2)],
        [
            equals("selection", goal),
            equals("contents", [grid.text(cell) for cell in source.cells()]),
            contains("edited", source.first.address),
        ],
        [scene.cell(source.first), landing],
    )


def _is_vacant(scene: SheetScene, area: Area) -> bool:
    grid = scene.grid
    return scene.shows(area) and grid.is_plain(area) and not any(map(grid.text, area.cells()))


def _edges(scene: SheetScene, source: Area) -> list[Box]:
    """The stretches of the outline that take hold of the first cell, clear of the fill handle."""
    cell, reach = scene.box(source.first), BORDER_REACH
    outer, clear = cell.inset(-reach), HANDLE_REACH + 1 if source.size == 1 else 0
    is_wide, is_tall = len(source.columns) > 1, len(source.rows) > 1
    right, bottom = cell.right if is_wide else outer.right, cell.bottom if is_tall else outer.bottom
    edges = [
        Box(outer.left, outer.top, right, cell.top + reach),
        Box(outer.left, outer.top, cell.left + reach, bottom),
    ]
    if not is_wide:
        edges.append(Box(cell.right - reach, outer.top, right, cell.bottom - clear))
    if not is_tall:
        edges.append(Box(outer.left, cell.bottom - reach, cell.right - clear, bottom))
    return [edge.overlap(scene.paper) for edge in edges]
