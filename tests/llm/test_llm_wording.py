import pytest

from actsmith.screens.elements import Element
from actsmith.screens.geometry import Box
from actsmith.screens.grammar import Phrase
from actsmith.screens.llm.wording import Wording, as_phrase, versions
from actsmith.screens.proposal import Proposal

BOX = Box(0, 0, 9, 9)
SAVE = Element("save", "button", BOX, "Save", "Save")
CELL = Element("B2", "cell", BOX, "All")
WORD = Element("word", "word", BOX, "tide")


def agrees(target, own, written):
    witness = Proposal(Phrase(own, ""), [], [], [])
    is_click = own.lower().startswith("click")
    return any(Wording(text, target, is_click).distance(witness) == 0 for text in versions(written))


@pytest.mark.parametrize(
    ("target", "own", "written"),
    [
        (SAVE, 'Click "Save".', "Could you please tap on the button labelled “save”?"),
        (SAVE, 'Click "Save".', "Press the Save button"),
        (SAVE, 'Click "Save".', "Click 'Save' to keep my work."),
        (CELL, 'Click the cell containing "All".', "Select the 'All' cell, thanks."),
        (None, 'Drag "a.txt" into "Old".', "I'd like you to drag and drop 'a.txt' onto 'Old'."),
    ],
)
def test_known_rewordings_agree(target, own, written):
    assert agrees(target, own, written)


@pytest.mark.parametrize(
    ("target", "own", "written"),
    [
        (SAVE, 'Click "Save".', 'Click "Print".'),
        (SAVE, 'Click "Save".', 'Click "Save as".'),
        (SAVE, 'Click "Save".', "Click the Save As button."),
        (SAVE, 'Click "Save".', "Click the button."),
        (SAVE, 'Click "Save".', 'Do not click "Save".'),
        (SAVE, 'Click "Save".', 'Click the button next to "Save".'),
        (SAVE, 'Click "Save".', 'Click "Save", then "Print".'),
        (SAVE, 'Click "Save".', 'Click "Save" to open "Print".'),
        (SAVE, 'Click "Save".', 'Double-click "Save".'),
        (SAVE, 'Click "Save".', 'Right-click "Save".'),
        (SAVE, 'Click "Save".', 'Click the "Save" menu.'),
        (SAVE, 'Click "Save".', ""),
        (CELL, 'Click the "All" cell.', "Select All"),
        (CELL, 'Click the "All" cell.', 'Click the "All" column.'),
        (CELL, "Click cell B2.", "Click cell B3."),
        (CELL, 'Click the cell below "All".', 'Click the cell above "All".'),
        (WORD, 'Select "tide".', 'Click "tide".'),
        (WORD, 'Select the sentence containing "tide".', 'Select "tide".'),
        (None, 'Drag "a" into "b".', 'Drag "b" into "a".'),
        (None, 'Drag "a" into "b".', 'Drag "a" from "b".'),
        (None, "Set the slider to -5.", "Set the slider to 5."),
        (None, "Set the slider to 2.5.", "Set the slider to 25."),
        (None, "Rotate it by 30° clockwise.", "Rotate it by 30°."),
        (None, "Click the red circle.", "Click the circle."),
    ],
)
def test_any_other_difference_counts(target, own, written):
    assert not agrees(target, own, written)


def test_the_phrasing_is_masked():
    assert as_phrase("Move 'it' 3 cells from B12.").masked == "move _ _ cells from _"
