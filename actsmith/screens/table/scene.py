"""What the operations know of a scene, be it a spreadsheet or a web page."""

from abc import abstractmethod
from functools import cached_property

from actsmith.screens.elements import Element
from actsmith.screens.geometry import Box
from actsmith.screens.scene import Scene
from actsmith.screens.table.grid import Grid
from actsmith.screens.table.model import Area


class TableScene(Scene):
    """Its state has `selection`, an area, and `cell_text`, the text of the current cell."""

    grid: Grid
    selected: Area | None = None  # in the screenshot
    # How much of a cell's rim is left out of its region, as belonging to either neighbour.
    rim: float = 0

    @abstractmethod
    def cell(self, cell: Area) -> Element:
        """A whole cell, as `Grid.span` gives it."""

    @abstractmethod
    def shows(self, area: Area) -> bool:
        """Whether all of these cells exist and are in view."""

    @cached_property
    def in_view(self) -> list[Area]:
        """The cells of the grid that are in view."""
        return [cell for cell in self.grid.texts if self.shows(cell)]

    def is_free(self, area: Area, margin: int = 0) -> bool:
        """A target must not be selected already, which would mark it in the picture."""
        return not (self.selected and self.selected.grown(margin).meets(area))

    def describe(
        self, cell: Area, box: Box, font: str, size: float, owner: object = None
    ) -> Element:
        grid = self.grid
        role = grid.role(cell)
        above = grid.headers_above(cell) if role == "column_header" else []
        traits = {"row": cell.top + 1, "column": cell.left + 1, "under": [*map(grid.text, above)]}
        text = grid.text(cell)
        return Element(
            cell.address, role, box, text, traits=traits, font=font, text_size=size, owner=owner
        )
