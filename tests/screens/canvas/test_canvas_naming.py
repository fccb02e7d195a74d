import re
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from actsmith.screens.canvas.catalogue import catalogue
from actsmith.screens.canvas.colours import pick_paint
from actsmith.screens.canvas.compose import Drawing, write_on
from actsmith.screens.canvas.desk import Desk
from actsmith.screens.canvas.figure import Figure
from actsmith.screens.canvas.naming import Resembling, name_figure
from actsmith.screens.canvas.operations.select_shape import select_shape
from actsmith.screens.canvas.scene import CanvasScene
from actsmith.screens.geometry import Box
from actsmith.screens.verify import verify


@pytest.fixture
def board(maker_for):
    """Opens a whiteboard with a row of shapes, each given as "key/colour" or "key/colour/label"."""

    def open_with(*wanted):
        desk, drawing = Desk(maker_for("canvas").context(0), "whiteboard"), Drawing()
        for number, words in enumerate(wanted):
            key, colour, *label = words.split("/")
            box = Box.around(desk.page.at(0.15 + 0.3 * number, 0.5), 55)
            paint = pick_paint(desk.rng, desk.paper, [colour])
            drawing.add(Figure("", catalogue()[key], catalogue()[key].place(box), paint))
            for text in label:
                write_on(desk, drawing, drawing.figures[-1], text)
        return closing(CanvasScene(desk, drawing))

    return open_with


def names(scene):
    found = (name_figure(scene, scene.figures[0], Random(seed)) for seed in range(80))
    return {name.phrase.text for name in found if name}


def test_a_plainly_different_colour_is_enough(board):
    with board("heart/red", "heart/green") as scene:
        assert "the red heart" in names(scene)
        assert "the heart" not in names(scene)


def test_a_colour_is_not_used_beside_one_that_looks_like_it(board):
    with board("heart/red", "heart/crimson") as scene:
        assert "the leftmost heart" in names(scene)
        assert not any(re.search(r"\bred\b", name) for name in names(scene))


def test_a_shape_name_is_not_used_beside_one_that_looks_like_it(board):
    with board("octagon/red", "decagon/red") as scene:
        assert names(scene)
        assert not any("octagon" in name for name in names(scene))


def test_a_label_that_appears_twice_is_not_used(board):
    with board("square/red/Oslo", "circle/green/Lima") as scene:
        assert any("Oslo" in name for name in names(scene))
    with board("square/red/Oslo", "circle/green/Oslo") as scene:
        assert not any("Oslo" in name for name in names(scene))


def test_the_verifier_refuses_a_description_that_fits_two(board):
    with board("heart/red", "heart/crimson") as scene:
        proposal = next(filter(None, (select_shape(scene, Random(seed)) for seed in range(9))))
        assert verify(scene, proposal, Random(0)) is None
        vague = replace(proposal, readings=[Resembling({"like_colours": "red"})])
        assert verify(scene, vague, Random(0)).reason == "ambiguous"
