"""Where the editor has put each line and character, read from Qt's text layout."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from qtpy.QtWidgets import QTextEdit

from actsmith.screens.geometry import Box, Point
from actsmith.screens.proposal import LEFT, RIGHT, UPRIGHT, Direction, Zone, target
from actsmith.screens.qt.widgets import box_of
from actsmith.screens.text.document import Document, Span

# A drag this close to the top or bottom starts the editor scrolling on a real-time timer.
_SCROLL_MARGIN = 4


@dataclass(frozen=True)
class Line:
    """One row of text on screen. `span` leaves out the space at which it wraps."""

    paragraph: int
    row: int
    span: Span
    box: Box
    origin: float  # the screen's x for the layout's x of 0
    whole: bool  # not cut off by the editor's edge
    wraps: bool


@dataclass(frozen=True)
class Gap:
    """Where a click puts the caret at one position, or at one of a few that are as good."""

    box: Box
    point: Point
    exits: tuple[Direction, ...]

    def zone(self, rank: int | None = None) -> Zone:
        return target(self.box, rank, self.exits)


class Layout:
    def __init__(self, editor: QTextEdit, document: Document) -> None:
        self._editor, self._document = editor, document
        self.view = box_of(editor.viewport())
        self.lines = list(self._visible_lines())
        self._starts = [line.span.start for line in self.lines]

    def line_at(self, position: int) -> Line | None:
        """The line that holds the position, if all of that line shows."""
        line = self.lines[bisect_right(self._starts, position) - 1] if self.lines else None
        fits = line and line.whole and line.span.start <= position <= line.span.end
        return line if fits else None

    def shows(self, span: Span) -> bool:
        return bool(self.line_at(span.start) and self.line_at(span.end))

    def x(self, line: Line, position: int) -> float:
        document = self._editor.document()
        block = document.findBlockByNumber(line.paragraph)
        # Undoing a replay discards the block's lines, and asking for its box lays them out again.
        document.documentLayout().blockBoundingRect(block)
        found = block.layout().lineAt(line.row).cursorToX(position - block.position())
        return line.origin + float(found[0] if isinstance(found, tuple) else found)

    def boxes(self, span: Span) -> list[Box]:
        """The whole pixels that a span covers, a box for each line."""
        return [
            Box(
                math.ceil(self.x(line, max(span.start, line.span.start))),
                line.box.top,
                math.floor(self.x(line, min(span.end, line.span.end))),
                math.floor(line.box.bottom),
            )
            for line in self.lines
            if line.span.start < span.end and span.start < line.span.end
        ]

    def gap(self, position: int, allowed: Span | None = None) -> Gap | None:
        """From the middle of the character before to that of the one after, or to the margin."""
        line = self.line_at(position)
        if line is None or self._at_bare_wrap(line, position):
            return None
        first, last = allowed or Span(position, position)
        opens, closes = first <= line.span.start, last >= line.span.end
        left = self.view.left if opens else math.floor(self._middle(line, first - 1)) + 1
        right = self.view.right if closes else math.ceil(self._middle(line, last))
        box = Box(left, line.box.top, right, math.floor(line.box.bottom))
        if box.width < 2:
            return None
        nudge = 3 * (position == line.span.end) - 2 * (position == line.span.start)
        x = min(max(self.x(line, position) + nudge, left + 0.5), right - 1)
        # Qt gives the space between two lines to the start or end of one, so those go sideways.
        exits = (*[LEFT] * (not opens), *[RIGHT] * (not closes), *UPRIGHT * (opens == closes))
        return Gap(box, Point(x, box.centre.y), exits)

    def _middle(self, line: Line, character: int) -> float:
        return (self.x(line, character) + self.x(line, character + 1)) / 2

    def _at_bare_wrap(self, line: Line, position: int) -> bool:
        """Where a line wraps with no space, as in Chinese, a click cannot reach its very end."""
        bare = line.wraps and self._document.text[line.span.end] != " "
        return bare and position >= line.span.end - 1

    def _visible_lines(self) -> Iterator[Line]:
        document, view = self._editor.document(), self.view
        top = view.top - self._editor.verticalScrollBar().value()
        above = -math.inf
        for number, paragraph in enumerate(self._document.spans):
            block = document.findBlockByNumber(number)
            document.documentLayout().blockBoundingRect(block)
            layout = block.layout()
            x, y = view.left + layout.position().x(), top + layout.position().y()
            if y >= view.bottom:
                return
            for row in range(layout.lineCount()):
                line = layout.lineAt(row)
                rect, wraps = line.naturalTextRect(), row < layout.lineCount() - 1
                box = Box.sized(x + rect.x(), y + rect.y(), max(rect.width(), 1), rect.height())
                # Rows overlap by a pixel or two, and a click there goes to the upper one.
                box = Box(box.left, max(math.floor(box.top) + 1, above), box.right, box.bottom)
                above = math.ceil(box.bottom)
                start = paragraph.start + line.textStart()
                end = start + line.textLength()
                end -= wraps and self._document.text[end - 1] == " "
                if box.overlap(view).area:
                    whole = view.top <= box.top and box.bottom <= view.bottom - _SCROLL_MARGIN
                    yield Line(number, row, Span(start, end), box, x, whole, wraps)
