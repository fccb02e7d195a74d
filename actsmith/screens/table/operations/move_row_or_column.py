"""Drag the selected row or column, by its heading, into the gap between two others."""

from random import Random

from actsmith.screens.effects import equals
from actsmith.screens.proposal import Proposal, drag, target
from actsmith.screens.registry import operation
from actsmith.screens.table.gestures import propose
from actsmith.screens.table.naming import Name, compose, instruct, name_line
from actsmith.screens.table.sheet.axis import Axis
from actsmith.screens.table.sheet.scene import SheetScene


@operation("spreadsheet", weight=3)
def move_row_or_column(scene: SheetScene, rng: Random) -> Proposal | None:
    for axis, headings in scene.view.headings.items():
        if headings.movable is not None:
            return _move(scene, rng, axis, headings.movable)
    return None


def _move(scene: SheetScene, rng: Random, axis: Axis, line: int) -> Proposal | None:
    used, lines = axis.lines(scene.grid.body), axis.lines(scene.visible)
    # A gap is known by the line that follows it.
    gap = rng.randint(used[0], used[-1] + 3)
    if gap - 1 not in lines or gap not in lines or gap in (line, line + 1):
        return None
    if any(gap in axis.lines(merge)[1:] for merge in scene.grid.merges):
        return None
    before, after = scene.heading(axis, gap - 1), scene.heading(axis, gap)
    # Qt drops into the gap that is nearest, and gives a heading's middle pixel to the near side.
    start, end = (axis.start(h.box) + axis.size(h.box) // 2 for h in (before, after))
    face, shift = scene.heading_face(axis, line), gap > line
    name = name_line(scene, rng, axis, line)
    if rng.random() < 0.4:
        name = compose(scene, rng, "line_selected", noun=axis.noun)
    said = instruct(
        scene, rng, f"move_{axis.noun}", line=name, gap=_name_gap(scene, rng, axis, gap)
    )
    return propose(
        said,
        drag(face.centre, axis.point(after.box, axis.start(after.box))),
        [target(face, 1), target(scene.lane(axis, start + shift, end + shift), 2, axis.exits)],
        [equals(f"selected_{axis.noun}_place", gap - shift)],
        [scene.heading(axis, line), before, after],
    )


def _name_gap(scene: SheetScene, rng: Random, axis: Axis, gap: int) -> Name:
    before, after = name_line(scene, rng, axis, gap - 1), name_line(scene, rng, axis, gap)
    slots = rng.choice([{"before": before}, {"after": after}, {"before": before, "after": after}])
    return compose(scene, rng, f"gap_{axis.noun}s" if len(slots) == 1 else "gap_between", **slots)
