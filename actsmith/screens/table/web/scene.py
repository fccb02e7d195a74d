"""An HTML table in Chromium, alone or inside a browser's window."""

from collections.abc import Iterator
from pathlib import Path

from actsmith.screens.chromium.scene import ChromiumScene
from actsmith.screens.chromium.viewport import Viewport, bare, framed
from actsmith.screens.elements import Element
from actsmith.screens.frames.look import pick_look
from actsmith.screens.registry import scene_kind
from actsmith.screens.scene import SceneContext
from actsmith.screens.table.grid import Grid
from actsmith.screens.table.model import Area
from actsmith.screens.table.scene import TableScene
from actsmith.screens.table.seeds.library import pick_table
from actsmith.screens.table.web.markup import write_page
from actsmith.screens.table.web.style import pick_css, pick_font

_SCRIPT = Path(__file__).with_name("page.js")
_FRAMED = 0.75


class WebTableScene(ChromiumScene, TableScene):
    # A collapsed border is shared by two cells, and real input is rounded to whole pixels.
    rim = 1.5

    def __init__(self, context: SceneContext, viewport: Viewport, grid: Grid, font: str) -> None:
        super().__init__(context, viewport, _SCRIPT)
        self.grid, self.app = grid, context.rng.choice(["the table", "this table", "the web page"])
        self._cells: dict[Area, Element] = {}
        for found in self.layout["cells"]:
            cell, box = Area(*found["area"]), self.on_screen(*found["edges"])
            self._cells[cell] = self.describe(cell, box, font, found["size"])

    def cell(self, cell: Area) -> Element:
        return self._cells[cell]

    def shows(self, area: Area) -> bool:
        corners = (self._cells.get(self.grid.span(corner)) for corner in (area.first, area.last))
        return all(corner and self.exposure(corner) > 0.999 for corner in corners)

    def parts(self) -> Iterator[Element]:
        yield from self._cells.values()
        for number, label in enumerate(self.layout["labels"]):
            yield Element(f"label{number}", "label", self.on_screen(*label["edges"]), label["text"])


@scene_kind(weight=1, browser=True)
def web_table(context: SceneContext) -> WebTableScene:
    rng, content = context.rng, context.content
    grid = Grid(pick_table(context))
    font = context.provenance["font"] = pick_font(context.fonts, rng, grid.table.characters)
    if rng.random() < _FRAMED:
        address = f"{content.say('noun')}.example/{content.say('document')}/{rng.randint(2, 999)}"
        tabs = [content.title() for _ in range(rng.randint(0, 4))]
        viewport = framed(context, document=grid.table.title, address=address, tabs=tabs)
    else:
        look = pick_look(context)
        viewport = bare(look.width, look.height, look.scale)
    viewport.open().show(write_page(grid, pick_css(rng, font), rng))
    return WebTableScene(context, viewport, grid, font)
