"""Drag a shape by its centre: beside another, into a titled area, or to the middle of the slide."""

from dataclasses import dataclass
from random import Random

from actsmith.screens.canvas.figure import SIDES, Figure
from actsmith.screens.canvas.kinds import WITH_POINTER
from actsmith.screens.canvas.naming import Name, name_figure
from actsmith.screens.canvas.regions import AIM, carry
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.elements import Quoted
from actsmith.screens.geometry import Box
from actsmith.screens.proposal import Proposal
from actsmith.screens.registry import operation

# The widest gap that still counts as "just beside", and the furthest off level.
_BESIDE, _LEVEL = 64, 16
# A "small gap" could be narrower than the region allows, so it is given as a share of the shape.
_GAP = (_BESIDE + AIM) / 2
_SHARES = {"eighth": 1 / 8, "quarter": 1 / 4, "third": 1 / 3, "half": 1 / 2, "most": 3 / 4}


@dataclass(frozen=True)
class _Place:
    landing: Box  # for the shape's centre
    name: Name


@operation(*WITH_POINTER, weight=1.2)
def move_shape(scene: CanvasScene, rng: Random) -> Proposal | None:
    movable = [figure for figure in scene.unselected if "centre" in figure.anchors]
    if not movable:
        return None
    figure, way = rng.choice(movable), rng.random()
    if scene.drawing.areas and way < 0.5:
        place = _in_area(scene, figure, rng)
    elif scene.desk.app == "slides" and way > 0.92:
        middle = Name(scene.phrase(rng, "to_middle"), [])
        place = _Place(Box.around(scene.page.centre, 0.03 * scene.page.width), middle)
    else:
        place = _beside(scene, figure, rng)
    name = name_figure(scene, figure, rng) if place else None
    if place is None or name is None:
        return None
    said = scene.say(rng, "move_shape", a=name.phrase, place=place.name.phrase)
    readings = [*name.readings, *place.name.readings]
    return carry(scene, figure, figure.anchors["centre"], place.landing, said, readings)


def _in_area(scene: CanvasScene, figure: Figure, rng: Random) -> _Place | None:
    title, area = rng.choice(list(scene.drawing.areas.items()))
    landing = area.inset(figure.box.width / 2 + AIM, figure.box.height / 2 + AIM)
    if min(landing.width, landing.height) < 3 * AIM or not scene.unique(Quoted(title)):
        return None
    return _Place(landing, Name(scene.phrase(rng, "into_area", title=title), [Quoted(title)]))


def _beside(scene: CanvasScene, figure: Figure, rng: Random) -> _Place | None:
    other, own = rng.choice(scene.figures), figure.box
    if other is figure or "centre" not in other.anchors:
        return None
    for side, (dx, dy) in rng.sample(list(SIDES.items()), len(SIDES)):
        share = _share(own.width if dx else own.height)
        if share is None or _in_line(own, other.box, dx, dy):
            continue
        centre = other.box.centre.moved(
            dx * ((other.box.width + own.width) / 2 + _GAP),
            dy * ((other.box.height + own.height) / 2 + _GAP),
        )
        after = Box.around(centre, own.width / 2, own.height / 2)
        crowded = any(f.box.overlap(after).area for f in scene.figures if f is not figure)
        if crowded or scene.page.union(after) != scene.page or after.overlap(own).area:
            continue
        name = name_figure(scene, other, rng)
        if name is None:
            return None
        # The gap starts at the width of the grip, so that the two can never overlap.
        along = (_BESIDE - AIM) / 2
        landing = Box.around(centre, along if dx else _LEVEL, along if dy else _LEVEL)
        words = scene.phrase(rng, f"share_{share}")
        where = scene.phrase(rng, f"beside_{side}", b=name.phrase, share=words)
        return _Place(landing, Name(where, name.readings))
    return None


def _share(size: float) -> str | None:
    """The share of a shape of this size that describes the gap, if one does."""
    errors = {share: abs(part * size - _GAP) for share, part in _SHARES.items()}
    best = min(errors, key=errors.__getitem__)
    return best if errors[best] <= AIM else None


def _in_line(own: Box, other: Box, dx: float, dy: float) -> bool:
    """Already on that side and about level, where the instruction would seem to be carried out."""
    x, y = own.centre.x - other.centre.x, own.centre.y - other.centre.y
    return x * dx + y * dy > 0 and abs(y if dx else x) <= 2 * _LEVEL
