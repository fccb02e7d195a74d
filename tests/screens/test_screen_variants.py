from random import Random

from hypothesis import given
from hypothesis import strategies as st

from actsmith.records.samples import Action, as_pyautogui, symbolic
from actsmith.scoring import passes
from actsmith.screens import effects
from actsmith.screens.geometry import Box, Point
from actsmith.screens.grammar import Phrase
from actsmith.screens.proposal import Proposal, banned, drag, points_of, target
from actsmith.screens.variants import near_misses, random_points
from actsmith.screens.verify import regions_of, snapped

SCREEN = Box(0, 0, 1000, 800)
boxes = st.builds(
    Box.sized, st.integers(20, 300), st.integers(20, 600), st.integers(3, 150), st.integers(3, 150)
)


def dragging(start, end, ranked):
    zones = [target(start, 1 if ranked else None), target(end, 2 if ranked else None)]
    return Proposal(Phrase("", ""), [drag(start.centre, end.centre)], zones, [])


@given(boxes, boxes, st.booleans(), st.integers())
def test_random_points_pass_the_scorer_and_near_misses_fail_it(start, end, ranked, seed):
    proposal, rng = dragging(start, end.moved(500, 0), ranked), Random(seed)
    gold, regions = points_of(proposal.trace), regions_of(proposal.zones, 1)
    assert passes(regions, random_points(gold, proposal.zones, SCREEN, rng))
    misses = list(near_misses(gold, proposal, SCREEN, rng))
    assert len(misses) == 8
    for missed in misses:
        assert not passes(regions, missed)
        assert sum(a != b for a, b in zip(gold, missed, strict=True)) == 1
        assert start.inset(-2.1).holds(missed[0])
        assert end.moved(500, 0).inset(-2.1).holds(missed[1])


@given(boxes, boxes, st.sampled_from([1, 1.25, 1.5, 1.75, 2]))
def test_a_trace_stays_in_its_regions_at_every_scale(start, end, scale):
    proposal = snapped(dragging(start, end, True), scale)
    pixels = [(round(x * scale), round(y * scale)) for x, y in points_of(proposal.trace)]
    assert passes(regions_of(proposal.zones, scale), pixels, exact=True)


def test_random_points_keep_out_of_banned_regions():
    hole, rng = Box(10, 10, 90, 90), Random(0)
    zones = [target(Box(0, 0, 100, 100)), banned(hole)]
    points = {random_points([Point(5, 5)], zones, SCREEN, rng)[0] for _ in range(50)}
    assert len(points) == 50
    assert not any(hole.inset(0.1).holds(point) for point in points)


def test_a_near_miss_steps_over_other_regions_of_the_same_rank():
    zones = [target(Box(10, 10, 50, 30), 1, [(0, 1)]), target(Box(10, 31, 50, 60), 1)]
    proposal = Proposal(Phrase("", ""), [], zones, [])
    [[missed]] = near_misses([Point(20, 20)], proposal, SCREEN, Random(0))
    assert 60 < missed.y < 63


def test_effects_mean_the_same_after_being_stored():
    state = {"place": (10.4, 3), "chosen": ("b", "a"), "text": lambda: "one two", "share": 0.9}
    effect = [
        effects.near("place", (10, 3), 0.5),
        effects.same_set("chosen", {"a", "b"}),
        effects.equals("chosen", ("b", "a")),
        effects.contains("text", "two"),
        effects.between("share", 0.8, 1),
    ]
    assert effects.unmet(effects.load_effect(effects.dump_effect(effect)), state) is None
    for wrong in (effects.near("place", 10, 1), effects.between("text", 0, 1)):
        assert effects.unmet([wrong], state) == wrong


def test_a_trace_prints_as_pyautogui():
    actions = [Action("right_click", [(5, 6)]), Action("drag", [(1, 2), (3, 4), (7, 8)])]
    assert symbolic(actions).coordinates["y3"] == 4
    assert as_pyautogui(actions).replace("pyautogui.", "").split("\n") == [
        "rightClick(5, 6)",
        "moveTo(1, 2)",
        "mouseDown()",
        "moveTo(3, 4)",
        "moveTo(7, 8)",
        "mouseUp()",
    ]
