"""Ways to name a cell, a header, a column or a row so that a reader finds exactly one."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from actsmith.screens.elements import Described, Element, Named, Quoted, Reading
from actsmith.screens.grammar import Phrase
from actsmith.screens.table.model import Area
from actsmith.screens.table.scene import TableScene
from actsmith.screens.table.sheet.axis import COLUMNS, ROWS, Axis
from actsmith.screens.table.sheet.scene import SheetScene

# Nobody quotes more than this to name a cell, or counts further than this by eye.
_LONGEST_QUOTE, _FURTHEST_COUNT = 42, 10
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


@dataclass(frozen=True)
class Name:
    """Some words, and what must be unique and in view for them to be understood."""

    phrase: Phrase
    readings: Sequence[Reading] = ()
    subjects: Sequence[Element] = ()


def compose(scene: TableScene, rng: Random, rule: str, /, **slots: object) -> Name:
    """A phrase whose slots may be names, and which needs all that they need."""
    return _joined(scene.phrase(rng, rule, **_words(slots)), slots)


def instruct(scene: TableScene, rng: Random, rule: str, /, **slots: object) -> Name:
    """As `compose`, for a whole instruction."""
    return _joined(scene.say(rng, rule, **_words(slots)), slots)


def quote(scene: TableScene, rng: Random, cell: Area, *, label: bool = False) -> Name | None:
    """The cell's text, if it appears nowhere else. A label may be a part of longer texts."""
    text = scene.grid.text(cell)
    reading = Named(text) if label else Quoted(text)
    legible = any(map(str.isalnum, text)) and len(text) <= _LONGEST_QUOTE
    if not (legible and scene.shows(cell) and scene.unique(reading)):
        return None
    return Name(scene.phrase(rng, "quoted", text=text), [reading])


def by_content(scene: TableScene, rng: Random, cell: Area) -> Name | None:
    text = quote(scene, rng, cell)
    return text and compose(scene, rng, "cell_with", text=text)


def by_address(scene: TableScene, rng: Random, cell: Area) -> Name | None:
    """By letter and number in a spreadsheet, and elsewhere by counting."""
    grid = scene.grid
    if isinstance(scene, SheetScene):
        if cell.size > 1:
            return None
        column, row = scene.heading(COLUMNS, cell.left), scene.heading(ROWS, cell.top)
        words = scene.phrase(rng, "cell_at", address=cell.address, letter=column.text, n=row.text)
        return Name(words, subjects=[column, row])
    down, across = cell.top - grid.body.top + 1, cell.left - grid.area.left + 1
    if not (0 < down <= _FURTHEST_COUNT and across <= _FURTHEST_COUNT and grid.is_plain(grid.body)):
        return None
    rule = "cell_counted" if grid.table.header_rows else "cell_counted_bare"
    return compose(scene, rng, rule, down=ordinal(down), across=ordinal(across))


def by_headers(scene: TableScene, rng: Random, cell: Area) -> Name | None:
    grid = scene.grid
    if cell.size > 1 or not grid.body.holds(cell) or cell.left == grid.label_column:
        return None
    row, column = row_label(scene, rng, cell.top), column_label(scene, rng, cell.left)
    return row and column and compose(scene, rng, "cell_crossing", row=row, column=column)


def name_cell(scene: TableScene, rng: Random, cell: Area) -> Name | None:
    """Briefly, for a longer instruction."""
    ways = [by_content, by_address] if isinstance(scene, SheetScene) else [by_content]
    return next(filter(None, (way(scene, rng, cell) for way in rng.sample(ways, len(ways)))), None)


def header_label(scene: TableScene, rng: Random, header: Area) -> Name | None:
    """A header's text, followed by those of the headers above it if it is not unique."""
    if alone := quote(scene, rng, header, label=True):
        return alone
    grid = scene.grid
    above = grid.headers_above(header)
    uppers = [grid.text(cell) for cell in above]
    reading = Described({"role": "column_header", "text": grid.text(header), "under": uppers})
    if not (0 < len(above) < 3 and all(map(scene.shows, [header, *above]))):
        return None
    slots = dict(zip(("parent", "grandparent"), reversed(uppers), strict=False))
    words = scene.phrase(rng, f"nested_{len(above)}", text=grid.text(header), **slots)
    return Name(words, [reading], [*map(scene.cell, above)]) if scene.unique(reading) else None


def column_label(scene: TableScene, rng: Random, column: int) -> Name | None:
    headers = scene.grid.headers_of(column)
    if not headers or len(headers[-1].columns) > 1:
        return None
    return header_label(scene, rng, headers[-1])


def row_label(scene: TableScene, rng: Random, row: int) -> Name | None:
    label = scene.grid.span(Area.cell(row, scene.grid.label_column))
    if scene.grid.role(label) != "row_header" or len(label.rows) > 1:
        return None
    return quote(scene, rng, label, label=True)


def name_line(scene: SheetScene, rng: Random, axis: Axis, line: int) -> Name:
    """A column or row of the sheet: by its heading, its label in the table, or a cell in it."""
    heading, way = scene.heading(axis, line), rng.random()
    inside = [cell for cell in scene.in_view if axis.lines(cell) == range(line, line + 1)]
    label = column_label if axis.is_columns else row_label
    if way < 0.35 and (text := label(scene, rng, line)):
        return compose(scene, rng, f"{axis.noun}_labelled", text=text)
    if way < 0.5 and inside and (text := quote(scene, rng, rng.choice(inside))):
        return compose(scene, rng, f"{axis.noun}_holding", text=text)
    return Name(scene.phrase(rng, f"{axis.noun}_at", label=heading.text), subjects=[heading])


def ordinal(number: int) -> str:
    """For numbers up to 20."""
    return f"{number}{_ENDINGS.get(number, 'th')}"


def _words(slots: dict[str, object]) -> dict[str, object]:
    return {key: slot.phrase if isinstance(slot, Name) else slot for key, slot in slots.items()}


def _joined(phrase: Phrase, slots: dict[str, object]) -> Name:
    names = [slot for slot in slots.values() if isinstance(slot, Name)]
    readings = [reading for name in names for reading in name.readings]
    return Name(phrase, readings, [subject for name in names for subject in name.subjects])
