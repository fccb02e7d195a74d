import pytest
from hypothesis import given
from hypothesis import strategies as st

from actsmith.screens.elements import Element
from actsmith.screens.geometry import Box, Point
from actsmith.screens.llm.arithmetic import Unreadable, evaluate
from actsmith.screens.llm.drafts import Draft
from actsmith.screens.proposal import click, drag

THINGS = {
    "arrow": Element("a", "shape", Box(0, 0, 20, 40), anchors={"tip": Point(10, 40)}),
    "oval": Element("b", "shape", Box(100, 100, 200, 160)),
}


@pytest.mark.parametrize(
    ("formula", "point"),
    [
        ("oval", (150, 130)),
        ("oval.center", (150, 130)),
        ("arrow.centre + oval.top - arrow.tip", (150, 80)),
        ("(oval.top.x, oval.top.y + arrow.y - arrow.tip.y)", (150, 80)),
        ("(arrow + oval) / 2", (80, 75)),
        (" 2 * oval.top_left + (-5, 0.5)", (195, 200.5)),
    ],
)
def test_arithmetic_over_anchors(formula, point):
    assert evaluate(formula, THINGS) == point


@pytest.mark.parametrize(
    "formula",
    [
        "print(oval)",
        "oval.__class__",
        "oval.box.left",
        "(9**9**9, 0)",
        "(1e308 * 10, 0)",
        "oval / 0",
        "oval * oval",
        "oval + 1",
        "oval.x",
        "square.centre",
        "('a' * 9, 1)",
        "-" * 190 + "1",
        "(" * 5000,
        "\0",
    ],
)
def test_anything_else_is_unreadable(formula):
    with pytest.raises(Unreadable):
        evaluate(formula, THINGS)


@given(st.lists(st.sampled_from([*"()+-*/,.01e ", "oval", ".top", ".x"]), max_size=12))
def test_any_text_is_a_point_or_unreadable(parts):
    try:
        assert isinstance(evaluate("".join(parts), THINGS), Point)
    except Unreadable as error:
        assert str(error)


def gestures(trace):
    points = {"p1": "arrow.tip", "p2": "oval.top"}
    draft = Draft(operation="", targets=["oval"], points=points, trace=trace, instruction="")
    return draft.gestures(THINGS)


def test_a_trace_is_calls_on_the_coordinate_map():
    assert gestures("click(p2); drag(p1, p2)") == [click((150, 100)), drag((10, 40), (150, 100))]


@pytest.mark.parametrize(
    "trace", ["", "click(p3)", "drag(p1)", "click(p1, p2)", "click(p1); quit()"]
)
def test_any_other_trace_is_unreadable(trace):
    with pytest.raises(Unreadable):
        gestures(trace)
