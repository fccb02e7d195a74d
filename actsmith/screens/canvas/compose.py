"""Fills a page with loose shapes, text boxes, sticky notes and named areas."""

import math
from dataclasses import dataclass, field, replace

import shapely

from actsmith.screens.canvas.catalogue import Shape, catalogue
from actsmith.screens.canvas.colours import ink_on, pick_paint
from actsmith.screens.canvas.desk import Desk, painted
from actsmith.screens.canvas.figure import Figure
from actsmith.screens.frames.look import mix
from actsmith.screens.geometry import Box, Point
from actsmith.screens.graphics.paths import area_path

# The most of a shape's area that others may cover.
OVERLAP_LIMIT = 0.25
_GAP, _SMALLEST, _TRIES = 18, 60, 25
_NOTE_COLOURS = ["pale yellow", "yellow", "pink", "light green", "light blue", "peach", "lavender"]


@dataclass(frozen=True)
class Link:
    """A connector that is on the page already."""

    source: Figure
    sink: Figure


@dataclass
class Drawing:
    figures: list[Figure] = field(default_factory=list)  # from the back to the front
    areas: dict[str, Box] = field(default_factory=dict)  # by title
    links: list[Link] = field(default_factory=list)

    def add(self, figure: Figure) -> None:
        figure.id = f"shape{len(self.figures)}"
        self.figures.append(figure)


def scatter(desk: Desk, *, overlaps: bool = True, least: int = 3) -> Drawing:
    rng, drawing = desk.rng, Drawing()
    room = replace(desk.page.inset(20), top=desk.page.top + 46)
    if desk.app == "slides" and room.height > 380 and rng.random() < 0.5:
        drawing.add(_title(desk))
    if overlaps and room.width > 760 and rng.random() < 0.4:
        room = _add_areas(desk, drawing, room)
    _add_shapes(desk, drawing, room, max(least, rng.choice([3, 4, 5, 5, 6, 7, 8, 9, 12])), overlaps)
    for _ in range(rng.choice([0, 0, 1, 3])):
        _add_note(desk, drawing, room)
    for figure in drawing.figures:
        if figure.shape.text and not figure.label and rng.random() < 0.3:
            text = desk.context.content.say(rng.choice(["noun", "city", "department"]))
            write_on(desk, drawing, figure, text.capitalize())
    return drawing


def write_on(desk: Desk, drawing: Drawing, figure: Figure, text: str) -> None:
    """Labels a figure, if the text fits inside it and is not covered."""
    ink = ink_on(figure.paint.fill) if figure.paint else desk.ink
    middle = Point(*figure.area.centroid.coords[0])
    others = [other.area for other in drawing.figures if other is not figure]
    for size in (min(22, max(14, round(figure.box.height / 5))), 13):
        for lines in ([text], text.rsplit(" ", 1)):
            label = desk.label(lines, middle, size, ink)
            needed = label.box.inset(-4, 0).polygon()
            if figure.area.contains(needed) and not shapely.intersects(others, needed).any():
                figure.label = label
                return


def covered_share(figure: Figure, figures: list[Figure]) -> float:
    """How much of it lies under those that come after it."""
    later = figures[figures.index(figure) + 1 :]
    covers = [other.area for other in later if other.box.overlap(figure.box).area]
    if not covers:
        return 0
    return float(figure.area.intersection(shapely.union_all(covers)).area / figure.area.area)


def _add_shapes(desk: Desk, drawing: Drawing, room: Box, count: int, overlaps: bool) -> None:
    rng, offered = desk.rng, list(catalogue().values())
    size = min(190, math.sqrt(room.area / (count + 3)) * rng.uniform(0.4, 0.52))
    # Editors give every new shape one colour, which leaves only form, size and place to go by.
    theme = pick_paint(rng, desk.paper) if rng.random() < 0.2 else None
    shapes: list[Shape] = []
    for _ in range(2 * count):
        shape = rng.choice(shapes if shapes and rng.random() < 0.3 else offered)
        wanted = max(_SMALLEST, size * rng.choice([0.75, 0.85, 1, 1, 1.2, 1.45]))
        if figure := _place(desk, drawing, room, shape, wanted, overlaps and rng.random() < 0.45):
            drawing.add(replace(figure, paint=theme or pick_paint(rng, desk.paper)))
            shapes.append(shape)
        if len(shapes) == count:
            return


def _place(
    desk: Desk, drawing: Drawing, room: Box, shape: Shape, size: float, overlapping: bool
) -> Figure | None:
    rng = desk.rng
    aspect = math.sqrt(shape.aspect * shape.stretch ** rng.uniform(-1, 1))
    size *= 1.25 if shape.is_line else 1
    half_width, half_height = round(size * aspect / 2), round(size / aspect / 2)
    centres = room.inset(half_width, half_height)
    solid = [f for f in drawing.figures if f.paint and not f.shape.is_line]
    for attempt in range(_TRIES if centres.area else 0):
        stacked = overlapping and solid and not shape.is_line and attempt < _TRIES // 2
        centre = centres.at(rng.random(), rng.random())
        if stacked:
            centre = _against(desk, rng.choice(solid).box, half_width, half_height)
        box = Box.around(Point(round(centre.x), round(centre.y)), half_width, half_height)
        near = [f for f in drawing.figures if f.box.overlap(box.inset(-_GAP)).area]
        if not centres.holds(centre) or (near and not stacked):
            continue
        figure = Figure("", shape, shape.place(box), None)
        if all(f in solid and _lies_well_on(figure, f, drawing) for f in near):
            return figure
    return None


def _against(desk: Desk, other: Box, half_width: int, half_height: int) -> Point:
    angle, reach = desk.rng.uniform(0, math.tau), desk.rng.uniform(0.45, 0.75)
    return other.centre.moved(
        (other.width / 2 + half_width) * reach * math.cos(angle),
        (other.height / 2 + half_height) * reach * math.sin(angle),
    )


def _lies_well_on(upper: Figure, lower: Figure, drawing: Drawing) -> bool:
    """Plainly overlapping, and within the limit."""
    shared = upper.area.intersection(lower.area).area
    return bool(
        0.08 * lower.area.area <= shared <= OVERLAP_LIMIT * upper.area.area
        and covered_share(lower, [*drawing.figures, upper]) <= OVERLAP_LIMIT
    )


def _title(desk: Desk) -> Figure:
    page, size = desk.page, desk.rng.randint(22, 32)
    label = desk.label([desk.context.content.title()], page.at(0.5, 0).moved(0, 76), size)
    if label.box.width > page.width - 90:
        label = desk.label([desk.context.content.folder()], label.box.centre, size)
    shape = catalogue()["rectangle"]
    return Figure("", shape, shape.place(label.box.inset(-22, -10)), None, label, "text box")


def _add_note(desk: Desk, drawing: Drawing, room: Box) -> None:
    """A sticky note on a whiteboard, and a text box anywhere else."""
    sticky = desk.app == "whiteboard"
    shape = catalogue()["square" if sticky else "rectangle"]
    if figure := _place(desk, drawing, room, shape, 96 if sticky else 84, overlapping=False):
        paint = pick_paint(desk.rng, desk.paper, _NOTE_COLOURS) if sticky else None
        figure = replace(figure, paint=paint, noun="sticky note" if sticky else "text box")
        write_on(desk, drawing, figure, desk.say("note"))
        if figure.label:
            drawing.add(figure)


def _add_areas(desk: Desk, drawing: Drawing, room: Box) -> Box:
    """Draws titled areas down one side, and returns the room that is left."""
    rng = desk.rng
    width, on_left = round(room.width * rng.uniform(0.24, 0.3)), rng.random() < 0.5
    left = room.left if on_left else room.right - width
    top = max([room.top, *(figure.box.bottom + 12 for figure in drawing.figures)])
    titles = list(dict.fromkeys(desk.say("area") for _ in range(1 + (room.bottom - top > 500))))
    step = (room.bottom - top) // len(titles)
    for number, title in enumerate(titles):
        height = round((step - 34) * rng.uniform(0.8, 1))
        box = drawing.areas[title] = Box.sized(left, top + number * step + 26, width, height)
        wash, line = mix(desk.paper, desk.ink, 0.03), mix(desk.paper, desk.ink, 0.5)
        desk.view.add(painted(area_path(box.polygon()), wash, line, 1.5, dashed=True))
        desk.write(desk.label([title], box.at(0.5, 0).moved(0, -14), 16), "area_title")
    if on_left:
        return replace(room, left=room.left + width + 30)
    return replace(room, right=room.right - width - 30)
