"""A document in a live Qt text editor."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, reduce
from itertools import groupby
from random import Random

from qtpy.QtCore import QEvent, QPointF, Qt
from qtpy.QtGui import QMouseEvent, QTextCursor
from qtpy.QtWidgets import QApplication

from actsmith.screens.effects import State
from actsmith.screens.elements import Element
from actsmith.screens.frames.frame import Frame
from actsmith.screens.geometry import Box
from actsmith.screens.proposal import Gesture
from actsmith.screens.qt.scene import QtScene
from actsmith.screens.scene import Unusable
from actsmith.screens.text.document import Document, Span
from actsmith.screens.text.editors import Editor
from actsmith.screens.text.layout import Layout, Line

_SCROLLED, _PRESELECTED = 0.35, 0.6


class TextScene(QtScene):
    drag_moves = 5

    def __init__(
        self,
        frame: Frame,
        editor: Editor,
        document: Document,
        marks: Mapping[str, Span] | None = None,
    ) -> None:
        """`marks` holds the one span in each of some looks, such as bold."""
        super().__init__(frame, editor)
        rng = frame.context.rng
        self.editor, self.document, self.marks = editor, document, marks or {}
        self.line_numbers: dict[int, Element] = {}
        # Qt lays a long document out a piece at a time, on a timer, unless asked for its end.
        editor.document().documentLayout().blockBoundingRect(editor.document().lastBlock())
        QApplication.processEvents()
        bar = editor.verticalScrollBar()
        self._scroll = rng.randint(0, bar.maximum()) if rng.random() < _SCROLLED else 0
        bar.setValue(self._scroll)
        self.layout = Layout(editor, document)
        if not self.words:
            self.close()
            raise Unusable(f"no word of {document.name} shows")
        self.selection = self._first_selection(rng)
        self._double_clicked = False
        editor.document().clearUndoRedoStacks()
        self.restore()

    @cached_property
    def words(self) -> list[Span]:
        """The words that show."""
        whole = [line for line in self.layout.lines if line.whole]
        shown = Span(whole[0].span.start, whole[-1].span.end) if whole else Span(0, 0)
        return self.document.words_in(shown)

    @cached_property
    def paragraphs(self) -> list[int]:
        """The numbers of the paragraphs that show from start to end."""
        spans = self.document.spans
        numbers = dict.fromkeys(line.paragraph for line in self.layout.lines)
        return [number for number in numbers if self.layout.shows(spans[number])]

    def touches_selection(self, position: int) -> bool:
        """A drag from here would move the selected text, and select nothing."""
        start, end = self.selection
        return start < end and start - 1 <= position <= end + 1

    def parts(self) -> Iterator[Element]:
        for _, run in groupby(self.layout.lines, lambda line: (line.paragraph, line.whole)):
            yield self._passage(list(run))
        yield from self.line_numbers.values()
        for look, span in self.marks.items():
            if boxes := self.layout.boxes(span):
                box, view = reduce(Box.union, boxes), self.editor.viewport()
                yield Element(look, "marked_text", box, traits={"mark": look}, owner=view)

    def perform(self, trace: Sequence[Gesture]) -> None:
        self._double_clicked = any(gesture.kind == "double_click" for gesture in trace)
        super().perform(trace)

    def report(self) -> State:
        cursor = self.editor.textCursor()
        return {
            "selection_start": cursor.selectionStart(),
            "selection_end": cursor.selectionEnd(),
            "selected_text": cursor.selectedText().replace("\u2029", "\n").strip(),
            "caret": None if cursor.hasSelection() else cursor.position(),
            "edited": self.editor.document().isUndoAvailable(),
            "length": self.editor.document().characterCount() - 1,
            "text": self.editor.toPlainText,
        }

    def restore(self) -> None:
        document = self.editor.document()
        while document.isUndoAvailable():
            document.undo()
        if self._double_clicked:
            self._forget_double_click()
        cursor = QTextCursor(document)
        cursor.setPosition(self.selection.start)
        cursor.setPosition(self.selection.end, QTextCursor.MoveMode.KeepAnchor)
        self.editor.setTextCursor(cursor)
        self.editor.verticalScrollBar().setValue(self._scroll)
        self.editor.setFocus()

    def _forget_double_click(self) -> None:
        """Qt takes a click soon after a double click, in the same place, for a triple click."""
        left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        far = QPointF(-99, -99)
        for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
            event = QMouseEvent(kind, far, far, left, left, plain)
            QApplication.sendEvent(self.editor.viewport(), event)

    def _first_selection(self, rng: Random) -> Span:
        word = rng.choice(self.words)
        if rng.random() >= _PRESELECTED:
            return Span(word.end, word.end)
        rest = Span(word.start, self.document.sentence_at(word.end).end)
        following = self.document.chunks_in(rest)[: rng.randint(0, 5)]
        span = Span(following[0].start, following[-1].end) if following else word
        return span if self.layout.shows(span) else word

    def _passage(self, lines: Sequence[Line]) -> Element:
        first, last = lines[0], lines[-1]
        span = Span(first.span.start, last.span.end)
        cursor = QTextCursor(self.editor.document())
        cursor.setPosition(span.end)
        font = cursor.charFormat().font()
        style = self.document.paragraphs[first.paragraph].style
        return Element(
            f"text{first.paragraph}.{first.row}",
            "line" if self.document.lexer else "paragraph" if style == "body" else style,
            reduce(Box.union, (line.box for line in lines)),
            text=self.document[span],
            traits={"start": span.start, "end": span.end},
            anchors={"start": first.box.at(0, 0.5), "end": last.box.at(1, 0.5)},
            font=font.family(),
            text_size=font.pixelSize(),
            owner=self.editor.viewport(),
        )
