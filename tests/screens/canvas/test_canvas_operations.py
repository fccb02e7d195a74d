import math
import re
from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

import pytest

from actsmith.screens.audit import audit_scene
from actsmith.screens.canvas import desk
from actsmith.screens.canvas.operations.move_shape import move_shape
from actsmith.screens.graphics.tools import StrokeTool
from actsmith.screens.proposal import points_of, with_points
from actsmith.screens.rows import Rows
from actsmith.screens.variants import near_misses
from actsmith.screens.verify import replay, snapped, verify

KINDS = {
    "select_shape": "bar_chart",
    "select_covered": "whiteboard",
    "marquee": "diagram",
    "move_shape": "slide",
    "align_anchors": "slide",
    "resize_shape": "slide",
    "rotate_shape": "diagram",
    "drag_vertex": "line_chart",
    "connect_shapes": "wiring",
    "draw_shape": "sketch",
    "draw_polygon": "graph_paper",
    "connect_dots": "marked_curve",
}


def make(maker, indices, kind=None):
    rows = Rows(maker.plan.store)
    for index in indices:
        maker.add_scene(rows, index, kind)
    return rows


def proposals(maker, name):
    """Live scenes, each with a proposal of this operation."""
    (operation,) = [each for each in maker.modality.operations if each.name == name]
    for index in range(20):
        with maker.open(index, KINDS[name]) as live:
            tries = (operation.propose(live.scene, Random(seed)) for seed in range(20))
            if proposal := next(filter(None, tries), None):
                yield live.scene, snapped(proposal, live.scene.scale)


def test_a_short_run_has_all_twelve_operations_and_true_regions(maker_for):
    maker = maker_for("canvas")
    rows = make(maker, range(34))
    counts = Counter(sample.operation for sample in rows.samples)
    assert set(counts) == set(KINDS)
    assert min(counts.values()) > 0.02 * len(rows.samples)
    assert len(rows.rejects) < 0.02 * len(rows.samples)
    assert all(800 <= s.width <= 2560 and 600 <= s.height <= 1440 for s in rows.samples)
    by_scene = defaultdict(list)
    for sample in rows.samples:
        by_scene[sample.scene_id].append(sample)
    assert [audit_scene(maker.plan, group) for group in list(by_scene.values())[:12]] == [[]] * 12


@pytest.mark.parametrize("name", KINDS)
def test_planted_faults_are_caught_by_replay(maker_for, name):
    found = proposals(maker_for("canvas"), name)
    scene, proposal = next(found)
    assert verify(scene, proposal, Random(0)) is None
    points = points_of(proposal.trace)
    # A shifted anchor: the trace and its regions move together, so only execution can tell.
    wide = replace(proposal, slack=25, grip=False)
    missed = next(near_misses(points, wide, scene.screen, Random(0)))
    shifts = [(b.x - a.x, b.y - a.y) for a, b in zip(points, missed, strict=True)]
    zones = [
        replace(zone, outline=tuple(p.moved(*shifts[zone.rank - 1]) for p in zone.outline))
        for zone in proposal.zones
    ]
    shifted = replace(proposal, trace=with_points(proposal.trace, missed), zones=zones)
    assert verify(scene, shifted, Random(0)).reason == "wrong effect"
    if len(points) > 1 and name != "marquee":
        assert replay(scene, with_points(proposal.trace, points[::-1]), proposal.effect)
    assert verify(scene, proposal, Random(1)) is None
    found.close()


def test_a_region_that_is_too_small_is_caught_by_the_near_miss(maker_for):
    found = proposals(maker_for("canvas"), "draw_shape")
    scene, proposal = next(found)
    lax = replace(proposal, effect=[replace(proposal.effect[0], tolerance=40)])
    assert verify(scene, lax, Random(0)).reason == "a near miss succeeded"
    found.close()


def test_no_shape_is_covered_by_more_than_a_quarter(maker_for):
    maker, shares = maker_for("canvas"), []
    for index in range(12):
        with maker.open(index, "whiteboard") as live:
            shares += live.scene.covered.values()
    assert 0.1 < max(shares) <= 0.25


def test_every_kind_works_on_the_smallest_screen(maker_for, monkeypatch):
    pick = desk._pick_look
    monkeypatch.setattr(
        desk, "_pick_look", lambda *given: replace(pick(*given), width=800, height=600, scale=1)
    )
    maker = maker_for("canvas")
    for kind in maker.modality.kinds:
        assert make(maker, range(2), kind.name).samples, kind.name


def test_the_tool_in_hand_has_a_highlighted_button(maker_for):
    maker = maker_for("canvas")
    for index in range(20):
        pen = desk.Desk(maker.context(index), "plotter", StrokeTool(), "Pen")
        controls = pen.frame.surfaces[-1].controls.values()
        assert [c.face.fill for c in controls if c.name == "Pen"] == [pen.look.selection]
        pen.frame.close()


def test_a_shape_is_not_sent_to_the_side_where_it_is_in_line_already(maker_for):
    maker, moves = maker_for("canvas"), 0
    for index in range(4):
        with maker.open(index, "diagram") as live:
            tries = (move_shape(live.scene, Random(seed)) for seed in range(150))
            for proposal in filter(None, tries):
                start, end = points_of(proposal.trace)
                ahead = [f.box.centre for f in live.scene.figures if f.box.centre != start]
                other = min(ahead, key=lambda centre: math.dist(centre, end))
                detour = math.dist(start, end) + math.dist(end, other) - math.dist(start, other)
                assert detour > 0.01, proposal.instruction.text
                moves += 1
    assert moves > 50


def test_the_gap_that_a_move_asks_for_is_the_one_that_it_leaves(maker_for):
    shares = {"an eighth": 1 / 8, "a quarter": 1 / 4, "a third": 1 / 3, "half": 0.5, "three": 0.75}
    maker, moves = maker_for("canvas"), 0
    for index in range(4):
        with maker.open(index, "diagram") as live:
            boxes = {figure.box.centre: figure.box for figure in live.scene.figures}
            tries = (move_shape(live.scene, Random(seed)) for seed in range(40))
            for proposal in filter(None, tries):
                said = re.search(r"gap of \w+ (.+) shape's (\w+)", proposal.instruction.text)
                (share,) = [part for words, part in shares.items() if said[1].startswith(words)]
                start, end = points_of(proposal.trace)
                size = getattr(boxes[min(boxes, key=lambda c: math.dist(c, start))], said[2])
                gaps = [math.dist(c, end) - getattr(b, said[2]) / 2 for c, b in boxes.items()]
                assert any(abs(gap - size / 2 - share * size) <= 10.01 for gap in gaps)
                moves += 1
    assert moves > 10


def test_a_scene_is_the_same_after_other_scenes(maker_for):
    maker = maker_for("canvas")
    first = make(maker, range(4)).samples
    again = make(maker, reversed(range(4))).samples
    assert sorted(again, key=lambda sample: sample.id) == first
