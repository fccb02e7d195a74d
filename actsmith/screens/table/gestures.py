"""The proposals that several operations share."""

from collections.abc import Sequence
from random import Random

from actsmith.screens.effects import Check, equals
from actsmith.screens.elements import Element
from actsmith.screens.proposal import Gesture, Proposal, Zone, click, target
from actsmith.screens.table.model import Area
from actsmith.screens.table.naming import Name, compose, instruct
from actsmith.screens.table.scene import TableScene
from actsmith.screens.table.sheet.scene import SheetScene


def propose(
    said: Name,
    gesture: Gesture,
    zones: Sequence[Zone],
    effect: Sequence[Check],
    subjects: Sequence[Element] = (),
    *,
    slack: float = 2,
    grip: bool = False,
) -> Proposal:
    needed = [*said.subjects, *subjects]
    return Proposal(
        said.phrase, [gesture], zones, effect, said.readings, needed, slack=slack, grip=grip
    )


def click_cell(
    scene: TableScene, rng: Random, cell: Area, name: Name | None, rule: str = "click_cell"
) -> Proposal | None:
    if name is None or not (scene.shows(cell) and scene.is_free(cell)):
        return None
    element = scene.cell(cell)
    # An empty slot lets the templates that name it be used.
    sheet = "" if isinstance(scene, SheetScene) else None
    return propose(
        instruct(scene, rng, rule, cell=name, sheet=sheet),
        click(element.box.centre),
        [target(element.box.inset(scene.rim))],
        [equals("selection", cell), equals("cell_text", element.text)],
        [element],
        slack=2 + scene.rim,
    )


def name_selection(scene: SheetScene, rng: Random) -> Name:
    rule = "the_cell_selected" if scene.selected.size == 1 else "the_cells_selected"
    return compose(scene, rng, rule, address=scene.selected.address)
