"""Ways to refer to a figure that fit it, and that nobody could take for another."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from actsmith.screens.canvas.colours import palette
from actsmith.screens.canvas.figure import SIDES, Figure
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.elements import Described, Element, Quoted, Reading
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import Phrase

# How much larger, or further away, one thing must be for the difference to be plain.
_PLAINLY, _LEAD = 1.6, 36
_TRIES = 7


@dataclass(frozen=True)
class Resembling(Described):
    """Fits whatever a person might describe so: each trait lists all that could be said."""

    def hits(self, elements: Iterable[Element], folded: Iterable[str]) -> list[Element]:
        return [e for e in elements if e.role == "shape" and self._fits(e)]

    def _fits(self, element: Element) -> bool:
        said = ((value, element.traits[key]) for key, value in self.traits.items())
        return all(isinstance(listed, list) and value in listed for value, listed in said)


@dataclass(frozen=True)
class Name:
    phrase: Phrase
    readings: Sequence[Reading]


@dataclass(frozen=True)
class Spot:
    """A point on the page, and its name."""

    at: Point
    name: Name


def name_figure(
    scene: CanvasScene, figure: Figure, rng: Random, *, alone: bool = False
) -> Name | None:
    """`alone` says that nothing else is named, which leaves room for a longer name."""
    label = figure.label
    if label and (rng.random() < 0.8 or not figure.paint) and scene.unique(Quoted(label.text)):
        rule = "labelled_" + figure.noun.replace(" ", "_")
        return Name(scene.phrase(rng, rule, text=label.text), [Quoted(label.text)])
    if not figure.paint:
        return None
    tries = (_describe(scene, figure, rng, alone) for _ in range(_TRIES))
    return next(filter(None, tries), None)


def name_selected(scene: CanvasScene, rng: Random) -> Name:
    figure = scene.selection.figure
    name = name_figure(scene, figure, rng) if figure and rng.random() < 0.5 else None
    noun = "line" if figure and figure.shape.is_line else figure.noun if figure else None
    reading = Described({"role": "shape", "selected": True})
    return name or Name(scene.phrase(rng, "selected", noun=noun), [reading])


def pick_spot(scene: CanvasScene, figure: Figure, rng: Random) -> Spot | None:
    """A figure's centre, or one of its corners or tips."""
    anchors = scene.shown_anchors(figure)
    name = name_figure(scene, figure, rng) if anchors else None
    if name is None:
        return None
    key = rng.choice(list(anchors))
    phrase = scene.phrase(rng, "anchor_of", anchor=name_anchor(scene, key, rng), thing=name.phrase)
    return Spot(anchors[key], Name(phrase, name.readings))


def name_anchor(scene: CanvasScene, key: str, rng: Random) -> Phrase:
    return scene.phrase(rng, f"anchor_{key}")


def join_names(scene: CanvasScene, names: Sequence[Name | None], rng: Random) -> Name | None:
    """All in one list, if each has a name."""
    found = [name for name in names if name]
    if len(found) < len(names):
        return None
    phrase = found[0].phrase
    for count, name in enumerate(found[1:], 2):
        rule = "list_end" if count == len(found) else "list_more"
        phrase = scene.phrase(rng, rule, a=phrase, b=name.phrase)
    return Name(phrase, [reading for name in found for reading in name.readings])


def _describe(scene: CanvasScene, figure: Figure, rng: Random, alone: bool) -> Name | None:
    general = "line" if figure.shape.heads == 0 else "arrow" if figure.shape.heads else "shape"
    noun = rng.choice(figure.shape.names) if rng.random() < 0.8 else general
    noun = figure.noun if figure.noun == "sticky note" else noun
    colour = figure.paint.colour.name if figure.paint and rng.random() < 0.65 else None
    traits = {"like_shapes": noun} | ({"like_colours": colour} if colour else {})
    fitting = {element.id for element in scene.matches(Resembling(traits))}
    rivals = [other for other in scene.figures if other.id in fitting and other is not figure]
    reading = Resembling(traits, len(rivals) + 1)
    kind = f"{colour} {noun}" if colour else noun
    doubtful = not all(_is_truly(rival, noun, colour) for rival in rivals)
    if doubtful or _could_mean_decoration(scene, noun, colour):
        return None
    if not rivals:
        # A bare "the rectangle" could be the toolbar's button.
        rule = "only_on_page" if alone and not colour else "only"
        return Name(scene.phrase(rng, rule, kind=kind, page=scene.desk.noun), [reading])
    ways = [*_by_size(figure, rivals), *_by_side(figure, rivals), *_by_cell(scene, figure, rivals)]
    if alone and rng.random() < 0.4:
        name = _by_neighbour(scene, figure, rivals, kind, rng) if rng.random() < 0.7 else None
        if name := name or _by_fine_cell(scene, figure, rivals, kind, rng):
            return Name(name.phrase, [reading, *name.readings])
    if not ways:
        return None
    return Name(scene.phrase(rng, rng.choice(ways), kind=kind, page=scene.desk.noun), [reading])


def _is_truly(figure: Figure, noun: str, colour: str | None) -> bool:
    """Whether the words are its own, and not merely ones that it could be mistaken for."""
    if figure.paint is None:
        return False
    own_noun = noun in ("shape", figure.noun, *figure.shape.names)
    return own_noun and colour in (None, figure.paint.colour.name)


def _could_mean_decoration(scene: CanvasScene, noun: str, colour: str | None) -> bool:
    """Dashed areas are rectangles, and a flowchart's arrows are shapes to some. Both are grey."""
    like_area = scene.drawing.areas and noun in ("shape", "rectangle", "square", "hollow rectangle")
    like_link = scene.drawing.links and noun == "shape"
    is_grey = colour is None or {"white", "grey", "black"} & set(palette()[colour].words)
    return bool((like_area or like_link) and is_grey)


def _by_size(figure: Figure, rivals: list[Figure]) -> list[str]:
    ratios = [figure.area.area / rival.area.area for rival in rivals]
    ratios += [figure.box.area / rival.box.area for rival in rivals]
    pair = len(rivals) == 1
    if min(ratios) >= _PLAINLY:
        return ["larger" if pair else "largest"] * 3
    return ["smaller" if pair else "smallest"] * 3 if max(ratios) <= 1 / _PLAINLY else []


def _by_side(figure: Figure, rivals: list[Figure]) -> list[str]:
    """It must lead by its centre and by its edge, since people judge by either."""

    def leads(side: str, own: Box, other: Box) -> bool:
        dx, dy = SIDES[side]
        by_centre = (own.centre.x - other.centre.x) * dx + (own.centre.y - other.centre.y) * dy
        return min(by_centre, (getattr(own, side) - getattr(other, side)) * (dx + dy)) >= _LEAD

    return [f"most_{s}" for s in SIDES if all(leads(s, figure.box, r.box) for r in rivals)]


def _cell(page: Box, figure: Figure, rivals: list[Figure], count: int) -> tuple[int, int] | None:
    """Its row and column in a square grid, if it is well inside, and every rival well outside."""
    width, height, centre = page.width / count, page.height / count, figure.box.centre
    row, column = int((centre.y - page.top) // height), int((centre.x - page.left) // width)
    cell = Box.sized(page.left + column * width, page.top + row * height, width, height)
    around = cell.inset(-width / 2, -height / 2)
    inside = cell.inset(width * 0.15, height * 0.15).holds(centre)
    return (row, column) if inside and not any(around.holds(r.box.centre) for r in rivals) else None


def _by_cell(scene: CanvasScene, figure: Figure, rivals: list[Figure]) -> list[str]:
    cell = _cell(scene.page, figure, rivals, 3)
    return [f"cell_{cell[0]}{cell[1]}"] * 2 if cell else []


def _by_fine_cell(
    scene: CanvasScene, figure: Figure, rivals: list[Figure], kind: str, rng: Random
) -> Name | None:
    count = rng.choice([4, 5])
    cell = _cell(scene.page, figure, rivals, count)
    if cell is None:
        return None
    slots = {"row": cell[0] + 1, "column": cell[1] + 1, "count": count, "page": scene.desk.noun}
    return Name(scene.phrase(rng, "fine_cell", kind=kind, **slots), [])


def _by_neighbour(
    scene: CanvasScene, figure: Figure, rivals: list[Figure], kind: str, rng: Random
) -> Name | None:
    def plainly_nearest(mark: Figure) -> bool:
        return all(
            mark.area.distance(rival.area) > _PLAINLY * mark.area.distance(figure.area) + _LEAD
            and math.dist(mark.box.centre, rival.box.centre)
            > _PLAINLY * math.dist(mark.box.centre, figure.box.centre)
            for rival in rivals
        )

    marks = [f for f in scene.figures if f is not figure and f not in rivals and plainly_nearest(f)]
    mark = name_figure(scene, rng.choice(marks), rng) if marks else None
    if mark is None:
        return None
    return Name(scene.phrase(rng, "nearest", kind=kind, other=mark.phrase), mark.readings)
