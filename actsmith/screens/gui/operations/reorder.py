"""Drag a tab or a row to another place in its order."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from actsmith.screens.effects import equals
from actsmith.screens.elements import Named
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import Phrase
from actsmith.screens.gui.controls import legible
from actsmith.screens.gui.desktop.naming import ordinal
from actsmith.screens.gui.desktop.scene import KINDS, DesktopScene
from actsmith.screens.gui.desktop.tabs import Tabs
from actsmith.screens.gui.desktop.views import Rows
from actsmith.screens.proposal import ACROSS, DOWN, LEFT, RIGHT, UP, UPRIGHT, Proposal, drag, target
from actsmith.screens.qt.widgets import box_of
from actsmith.screens.registry import operation


@operation(*KINDS, weight=1.8)
def reorder(scene: DesktopScene, rng: Random) -> Proposal | None:
    parts: list[Tabs | Rows] = [*scene.every(Tabs), *scene.every(Rows)]
    parts = [part for part in parts if len(part.names) > 2]
    part = rng.choice(parts) if parts else None
    if part is None or not scene.clear(part.widget.parentWidget(), box_of(part.widget)):
        return None
    source, place = rng.sample(range(len(part.names)), 2)
    if isinstance(part, Rows) and place == 0 and not scene.clear(part.lead, box_of(part.lead)):
        return None
    order = list(part.names)
    order.insert(place, order.pop(source))
    if isinstance(part, Tabs):
        goal, others = _tab_goal(scene, rng, part.names, place)
    else:
        goal, others = _row_goal(scene, rng, order, place)
    readings = [Named(name) for name in (order[place], *others)]
    if not all("…" not in r.name and legible(scene, r) for r in readings):
        return None
    if isinstance(part, Tabs):
        instruction = scene.say(rng, "reorder.tab", name=order[place], goal=goal)
        return _move_tab(scene, part, source, place, instruction, order, readings)
    noun = part.items[0].entry.noun
    instruction = scene.say(
        rng, "reorder.row", name=order[place], goal=goal, noun=noun, list=part.noun
    )
    return _move_row(part, source, place, instruction, order, readings)


def _tab_goal(
    scene: DesktopScene, rng: Random, names: Sequence[str], place: int
) -> tuple[Phrase, list[str]]:
    """Names a slot and never a gap, since a tab that is dropped on a gap may go either way."""
    if place in (0, len(names) - 1) and rng.random() < 0.6:
        return scene.phrase(rng, "order.tab.last" if place else "order.tab.first"), []
    return scene.phrase(rng, "order.tab.onto", one=names[place], nth=ordinal(place)), [names[place]]


def _row_goal(
    scene: DesktopScene, rng: Random, order: Sequence[str], place: int
) -> tuple[Phrase, list[str]]:
    """The words for that place in the new order, and the other names that they use."""
    before, after = list(order[:place][-1:]), list(order[place + 1 :][:1])
    ways: dict[str, list[str]] = {"nth": []} if before else {}
    ways |= {"after": before} if before else {"first": []}
    ways |= {"before": after} if after else {"last": []}
    ways |= {"between": before + after} if before and after else {}
    rule, names = rng.choice(list(ways.items()))
    slots = dict(zip(("one", "two"), names, strict=False))
    return scene.phrase(rng, f"order.row.{rule}", nth=ordinal(place), **slots), names


def _move_tab(
    scene: DesktopScene,
    tabs: Tabs,
    source: int,
    place: int,
    instruction: Phrase,
    order: list[str],
    readings: list[Named],
) -> Proposal:
    """Qt settles a tab in the nearest slot, so the grip and the drop share half a tab's leeway."""
    start, slot = tabs.box(source), tabs.box(place)
    grip = tabs.width // 6
    leeway = tabs.width / 2 - grip - 2
    first, last, x = place == 0, place == len(order) - 1, slot.centre.x
    end = Box(
        slot.left - 20 if first else x - leeway,
        slot.top - 8,
        slot.right + 20 if last else x + leeway,
        slot.bottom + 8,
    )
    exits = [RIGHT] if first else [LEFT] if last else ACROSS
    return Proposal(
        instruction,
        [drag(start.centre, slot.centre)],
        [
            target(Box.around(start.centre, grip, start.height / 2), 1, UPRIGHT),
            target(end.overlap(scene.screen), 2, exits),
        ],
        [equals(tabs.key, order)],
        readings,
        slack=6,
        grip=True,
    )


def _move_row(
    rows: Rows,
    source: int,
    place: int,
    instruction: Phrase,
    order: list[str],
    readings: list[Named],
) -> Proposal:
    """Qt drops a row into the gap that is nearest to the pointer."""
    start, slot = rows.items[source].element.box, rows.items[place].element.box
    gap, half = slot.bottom if place > source else slot.top, slot.height / 2
    last = place == len(order) - 1
    end = Box(slot.left, gap - half + 1, slot.right, gap + (2 * half if last else half - 2))
    # Qt takes a drop on a row's outermost pixel to be a drop on the empty part of the list.
    end = end.overlap(replace(rows.box, top=box_of(rows.lead).top)).inset(1, 0)
    grip = rows.items[source].grip
    return Proposal(
        instruction,
        [drag(grip, Point(grip.x, end.centre.y))],
        [target(start, 1), target(end, 2, [UP] if last else [UP, DOWN])],
        [equals(f"{rows.key}.order", order)],
        readings,
        slack=4,
    )
