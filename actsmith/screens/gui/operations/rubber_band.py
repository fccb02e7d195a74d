"""Select a block of icons with a rubber band that starts on empty space."""

from collections.abc import Sequence
from functools import reduce
from random import Random
from typing import cast

from shapely import Polygon

from actsmith.screens.effects import same_set
from actsmith.screens.elements import Named
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import Phrase
from actsmith.screens.gui.controls import legible
from actsmith.screens.gui.desktop.scene import KINDS, DesktopScene
from actsmith.screens.gui.desktop.views import Files, Item
from actsmith.screens.proposal import DOWN, LEFT, RIGHT, UP, Direction, Proposal, drag, target
from actsmith.screens.registry import operation

_CORNERS = {"top_left": (0, 0), "top_right": (1, 0), "bottom_left": (0, 1), "bottom_right": (1, 1)}
# How far a band may reach into empty space, and the least room that a hand needs around the icons.
_REACH, _ROOM = 140, 10


@operation(*KINDS, weight=1.3)
def rubber_band(scene: DesktopScene, rng: Random) -> Proposal | None:
    views = [view for view in scene.every(Files) if view.layout.gap and len(view.items) > 2]
    view = rng.choice(views) if views else None
    chosen = _block(view, rng) if view else []
    if view is None or not chosen:
        return None
    block = reduce(Box.union, (item.element.box for item in chosen))
    others = [item.element.box for item in view.items if item not in chosen]
    room, bounded = _room(block, others, view.box)
    (corner,) = rng.choices(list(_CORNERS), [5, 1, 1, 2])
    across, down = _CORNERS[corner]
    first, last = _at(chosen, across, down), _at(chosen, 1 - across, 1 - down)
    start = _reach(first, chosen, room.at(across, down))
    end = _reach(last, chosen, room.at(1 - across, 1 - down))
    cramped = room.union(block.inset(-_ROOM)) != room or any(room.overlap(o).area for o in others)
    if cramped or not (scene.clear(view.port, start) and scene.clear(view.port, block)):
        return None
    names = [item.entry.name for item in (chosen if len(chosen) <= 3 else (first, last))]
    if not all(legible(scene, Named(name)) for name in names):
        return None
    back = [RIGHT if across else LEFT, DOWN if down else UP]
    forth = [LEFT if across else RIGHT, UP if down else DOWN]
    blank = start.inset(1).polygon().difference(first.element.box.inset(-1).polygon())
    return Proposal(
        _say(scene, rng, corner, names, len(chosen)),
        [drag(_outside(block, across, down), _outside(block, 1 - across, 1 - down))],
        [
            target(cast(Polygon, blank), 1, [*forth, *(way for way in back if way in bounded)]),
            target(end.inset(1), 2, [*back, *(way for way in forth if way in bounded)]),
        ],
        [same_set(f"{view.key}.selected", (item.entry.name for item in chosen))],
        [Named(name) for name in names],
        slack=4,
    )


def _block(view: Files, rng: Random) -> list[Item]:
    """The icons of a full rectangle of the grid, or none."""
    layout, box = view.layout, rng.choice(view.items).cell
    for _ in range(4):
        columns, rows = rng.randint(1, 4), rng.randint(1, 3)
        width, height = columns * (box.width + layout.gap), rows * (box.height + layout.gap)
        span = Box.sized(box.left, box.top, width, height)
        chosen = [item for item in view.items if span.holds(item.cell.centre)]
        if 1 < len(chosen) == columns * rows:
            return chosen
    return []


def _room(block: Box, others: Sequence[Box], view: Box) -> tuple[Box, list[Direction]]:
    """The space around the block up to its neighbours, and the sides on which it has some."""
    beside = [o for o in others if o.top < block.bottom and o.bottom > block.top]
    stacked = [o for o in others if o.left < block.right and o.right > block.left]
    limits: dict[Direction, list[float]] = {
        LEFT: [o.right for o in beside if o.right <= block.left],
        UP: [o.bottom for o in stacked if o.bottom <= block.top],
        RIGHT: [o.left for o in beside if o.left >= block.right],
        DOWN: [o.top for o in stacked if o.top >= block.bottom],
    }
    free = block.inset(-_REACH).overlap(view)
    room = Box(
        max([free.left, *limits[LEFT]]),
        max([free.top, *limits[UP]]),
        min([free.right, *limits[RIGHT]]),
        min([free.bottom, *limits[DOWN]]),
    )
    return room, [way for way, found in limits.items() if found]


def _at(items: Sequence[Item], across: int, down: int) -> Item:
    corner = reduce(Box.union, (item.cell for item in items)).inset(2).at(across, down)
    return next(item for item in items if item.cell.holds(corner))


def _reach(item: Item, chosen: Sequence[Item], corner: Point) -> Box:
    """A band's corner may lie as far in as it still touches all of this icon's row and column."""
    column = [each.element.box for each in chosen if each.cell.left == item.cell.left]
    row = [each.element.box for each in chosen if each.cell.top == item.cell.top]
    narrowest, lowest = min(column, key=lambda b: b.width), min(row, key=lambda b: b.height)
    core = Box(narrowest.left, lowest.top, narrowest.right, lowest.bottom)
    return core.union(Box.around(corner, 0))


def _outside(block: Box, across: int, down: int) -> Point:
    return block.inset(-_ROOM * 0.6).at(across, down)


def _say(scene: DesktopScene, rng: Random, corner: str, names: list[str], count: int) -> Phrase:
    slots = dict(zip(("one", "two", "three"), names, strict=False))
    icons = scene.phrase(rng, f"band.{count if count <= 3 else 'block'}", count=count, **slots)
    return scene.say(rng, "rubber_band", icons=icons, way=scene.phrase(rng, f"band.{corner}"))
