"""Each fault is planted in a proposal that is otherwise right, in a live Qt scene."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from qtpy.QtCore import Qt
from qtpy.QtWidgets import QSlider, QWidget

from actsmith.screens.effects import equals, near
from actsmith.screens.elements import Named, Quoted
from actsmith.screens.frames.frame import Frame
from actsmith.screens.frames.recipe import APPS
from actsmith.screens.frames.surface import Face, Surface
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import Phrase
from actsmith.screens.harvest import Harvest
from actsmith.screens.proposal import ACROSS, Proposal, banned, click, drag, target
from actsmith.screens.qt.scene import QtScene
from actsmith.screens.qt.widgets import box_of
from actsmith.screens.verify import snapped, verify

SAID = Phrase("Do it.", "do it")


class Panel(QtScene):
    probes = 12

    def __init__(self, context, labels, *, cover=False, colour=""):
        frame = Frame(context, Path(APPS / "mail.yaml"), document="Test", count=1)
        self.surface = Surface(None, frame.look, "panel")
        frame.fill(self.surface)
        frame.surfaces.append(self.surface)
        fill = frame.look.colours.base
        for number, label in enumerate(labels):
            face = Face(label, colour=colour and fill, fill=fill)
            self.surface.control(Box.sized(20, 20 + 40 * number, 120, 30), face, "button")
        self.slider = QSlider(Qt.Orientation.Horizontal, self.surface)
        self.slider.setGeometry(20, 200, 415, 20)
        self.slider.setRange(0, 400)
        if cover:
            QWidget(frame.body).setGeometry(0, 0, 50, 60)
        super().__init__(frame)

    def parts(self):
        return []

    def report(self):
        return {"value": self.slider.value()}

    def restore(self):
        self.slider.setValue(0)

    def press_first(self):
        button = next(e for e in self.elements if e.id == "panel.button0")
        trace, effect = [click(button.box.centre)], [equals("pressed", button.id)]
        return Proposal(SAID, trace, [target(button.box)], effect, [Named(button.text)])

    def slide(self, tolerance=8, grip=True):
        start = box_of(self.slider).at(0, 0.5).moved(7, 0)
        end = start.moved(200, 0)
        zones = [target(Box.around(start, 4), 1, ACROSS), target(Box.around(end, 3), 2, ACROSS)]
        effect = [near("value", 200, tolerance)]
        return Proposal(SAID, [drag(start, end)], zones, effect, grip=grip, slack=3)


@pytest.fixture
def panel(maker_for):
    maker, opened = maker_for("text"), []

    def make(labels=("Launch", "Abort"), **faults):
        opened.append(Panel(maker.context(1), labels, **faults))
        return opened[-1]

    yield make
    for scene in opened:
        scene.close()


def reason(scene, proposal, seed=0):
    fault = verify(scene, snapped(proposal, scene.scale), Random(seed))
    return fault and fault.reason


def test_right_proposals_pass_and_leave_the_scene_as_it_was(panel):
    scene = panel()
    for seed in range(8):
        assert reason(scene, scene.press_first(), seed) is None
        assert reason(scene, scene.slide(), seed) is None
    assert scene.state() == {"pressed": None, "value": 0}
    assert (scene.grab() == scene.pixels).all()


def test_a_shifted_anchor_is_caught(panel):
    scene = panel()
    right = scene.press_first()
    below = Box(*right.zones[0].shape.bounds).moved(0, 40)
    shifted = replace(right, trace=[click(below.centre)], zones=[target(below)])
    assert reason(scene, shifted) == "wrong effect"


def test_swapped_ends_are_caught(panel):
    scene = panel()
    right = scene.slide()
    backwards = replace(right, trace=[drag(*reversed(right.trace[0].points))])
    assert reason(scene, backwards) == "the gold trace fails the scorer"
    ranks = [replace(zone, rank=3 - zone.rank) for zone in right.zones]
    assert reason(scene, replace(backwards, zones=ranks)) == "wrong effect"


def test_a_partly_covered_target_is_caught(panel):
    scene = panel(cover=True)
    assert reason(scene, scene.press_first()) == "not visible"


@pytest.mark.parametrize("labels", [("Launch", "launch"), ("Message", "Abort")])
def test_a_duplicate_label_is_caught_even_in_the_menus(panel, labels):
    scene = panel(labels)
    assert reason(scene, scene.press_first()) == "ambiguous"


def test_a_missing_glyph_is_caught(panel):
    scene = panel(("Launch \U000f8123",))
    assert reason(scene, scene.press_first()) == "missing glyph"


def test_text_in_the_colour_of_its_background_is_caught(panel):
    scene = panel(colour="hidden")
    assert reason(scene, scene.press_first()) == "illegible"


def test_a_quotation_that_is_not_on_screen_is_caught(panel):
    scene = panel()
    assert reason(scene, replace(scene.press_first(), readings=[Quoted("Laun")])) == "not visible"


@pytest.mark.parametrize(
    ("inset", "expected"), [(8, "a near miss succeeded"), (-12, "a point inside a region failed")]
)
def test_a_region_of_the_wrong_size_is_caught(panel, inset, expected):
    scene = panel()
    right = scene.press_first()
    wrong = Box(*right.zones[0].shape.bounds).inset(inset)
    assert reason(scene, replace(right, zones=[target(wrong)])) == expected


def test_a_grip_dependent_end_needs_the_summed_tolerance(panel):
    scene = panel()
    assert reason(scene, scene.slide(tolerance=2)) == "a point inside a region failed"
    assert reason(scene, scene.slide(tolerance=14)) == "a near miss succeeded"
    assert reason(scene, scene.slide(grip=False)) == "a near miss succeeded"


def test_other_faults_have_their_own_reasons(panel):
    scene = panel()
    right = scene.press_first()
    assert (
        reason(scene, replace(right, effect=[equals("value", 0)])) == "the effect needs no action"
    )
    assert reason(scene, replace(right, effect=[equals("nonsense", 1)])) == "wrong effect"
    assert reason(scene, replace(right, trace=[click(Point(-4, 9))])) == "off screen"
    forbidden = replace(right, zones=[*right.zones, banned(scene.screen)])
    assert reason(scene, forbidden) == "the gold trace fails the scorer"


def test_a_harvest_keeps_a_sample_once_and_a_fault_with_its_reason(panel):
    scene = panel()
    harvest = Harvest(scene, Random(0))
    loose = replace(scene.slide(tolerance=50), instruction=Phrase("Slide.", "slide"))
    offers = [scene.press_first(), scene.press_first(), loose]
    assert [harvest.offer("any", proposal) for proposal in offers] == [True, False, False]
    assert [refused.fault.reason for refused in harvest.refused] == ["a near miss succeeded"]
