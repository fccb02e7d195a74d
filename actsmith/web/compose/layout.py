"""Which blocks of a page make up its table rows and its definitions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lxml.html import HtmlElement

from actsmith.web.content import Block


@dataclass(frozen=True)
class Cell:
    """A table cell, a term or a definition."""

    element: HtmlElement
    blocks: list[Block]

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)

    @property
    def is_header(self) -> bool:
        return bool(self.element.tag == "th")


class Layout:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks
        self._cells: dict[HtmlElement, list[Block]] = defaultdict(list)
        for block in blocks:
            cell = block.within("td", "th", "dt", "dd")
            if cell is not None:
                self._cells[cell].append(block)

    def tables(self) -> Iterator[list[list[Cell]]]:
        """Each table as its rows. A cell leaves out the text of tables and lists inside it."""
        tables: dict[HtmlElement, dict[HtmlElement, None]] = defaultdict(dict)
        for cell in self._cells:
            if cell.tag in ("td", "th"):
                tables[next(cell.iterancestors("table"), None)][cell.getparent()] = None
        for rows in tables.values():
            yield [[self._cell(cell) for cell in row.iterchildren("td", "th")] for row in rows]

    def definitions(self) -> Iterator[tuple[Cell, list[Cell]]]:
        """Each term that has definitions of its own."""
        for term in self._cells:
            if term.tag != "dt":
                continue
            meanings = []
            for sibling in term.itersiblings():
                if sibling.tag != "dd":
                    break
                meanings.append(self._cell(sibling))
            if meanings:
                yield self._cell(term), meanings

    def _cell(self, element: HtmlElement) -> Cell:
        return Cell(element, self._cells.get(element, []))
