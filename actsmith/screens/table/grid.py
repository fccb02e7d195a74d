"""A table's cells, merges and headers, looked up by place."""

from actsmith.screens.table.model import Area, Table


class Grid:
    """A table at its place among a scene's cells. Every area here counts from the scene's A1."""

    def __init__(self, table: Table, top: int = 0, left: int = 0) -> None:
        self.table = table
        self.area = table.area.moved(top, left)
        self.body = self.area._replace(top=top + table.header_rows)
        self.label_column = left + table.label_column
        self.merges = [merge.moved(top, left) for merge in table.merges]
        self._spans = {cell: merge for merge in self.merges for cell in merge.cells()}
        self.texts = {
            cell: table.rows[cell.top - top][cell.left - left]
            for cell in map(self.span, self.area.cells())
        }

    def add(self, area: Area, text: str) -> None:
        """Writes outside the table, in one cell or in several that are merged."""
        self.texts[area] = text
        if area.size > 1:
            self.merges.append(area)
            self._spans |= dict.fromkeys(area.cells(), area)

    def span(self, cell: Area) -> Area:
        """The whole cell that covers this place."""
        return self._spans.get(cell, cell)

    def text(self, cell: Area) -> str:
        return self.texts.get(self.span(cell), "")

    def is_plain(self, area: Area) -> bool:
        return not any(merge.meets(area) for merge in self.merges)

    def cuts_a_merge(self, area: Area) -> bool:
        return any(merge.meets(area) and not area.holds(merge) for merge in self.merges)

    def headers_of(self, column: int) -> list[Area]:
        """The header cells over a column, from the top level down."""
        cells = (self.span(Area.cell(row, column)) for row in range(self.area.top, self.body.top))
        return [cell for cell in dict.fromkeys(cells) if self.text(cell)]

    def headers_above(self, header: Area) -> list[Area]:
        return [cell for cell in self.headers_of(header.left) if cell.bottom < header.top]

    def role(self, cell: Area) -> str:
        if not (self.table.header_rows and self.area.holds(cell)):
            return "cell"
        if cell.top < self.body.top:
            return "column_header"
        return "row_header" if cell.left <= self.label_column else "cell"
