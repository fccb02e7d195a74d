"""The two gestures that most text operations share: placing the caret, and dragging over text."""

from collections.abc import Sequence

from actsmith.screens.effects import between, equals
from actsmith.screens.elements import Reading
from actsmith.screens.grammar import Phrase
from actsmith.screens.proposal import Proposal, click, drag
from actsmith.screens.text.document import Span
from actsmith.screens.text.scene import TextScene


def place_caret(
    scene: TextScene, position: int, instruction: Phrase, readings: Sequence[Reading]
) -> Proposal | None:
    gap = scene.layout.gap(position)
    if gap is None or scene.selection == (position, position):
        return None
    effect = [equals("caret", position)]
    return Proposal(instruction, [click(gap.point)], [gap.zone()], effect, readings)


def drag_over(
    scene: TextScene,
    span: Span,
    instruction: Phrase,
    readings: Sequence[Reading],
    padded: Span | None = None,
) -> Proposal | None:
    """Either direction will do. `padded` adds the spaces that a person would not mind taking."""
    padded = padded or span
    starts, ends = Span(padded.start, span.start), Span(span.end, padded.end)
    first, last = scene.layout.gap(span.start, starts), scene.layout.gap(span.end, ends)
    if not first or not last or any(map(scene.touches_selection, (*starts, *ends))):
        return None
    effect = [
        equals("selected_text", scene.document[span]),
        between("selection_start", *starts),
        between("selection_end", *ends),
        equals("edited", False),
    ]
    trace = [drag(first.point, last.point)]
    return Proposal(instruction, trace, [first.zone(), last.zone()], effect, readings)
