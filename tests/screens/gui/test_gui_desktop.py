import json
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import replace
from math import dist
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actsmith.scoring import passes
from actsmith.screens.audit import audit_scene
from actsmith.screens.frames.icons import find_icon
from actsmith.screens.geometry import Box, Point
from actsmith.screens.gui.desktop.axis import Axis
from actsmith.screens.gui.desktop.host import catalogue
from actsmith.screens.gui.desktop.scene import KINDS
from actsmith.screens.gui.desktop.sliders import clock
from actsmith.screens.gui.desktop.views import Files
from actsmith.screens.gui.desktop.views import Rows as RowList
from actsmith.screens.gui.desktop.windows import Window
from actsmith.screens.maker import Maker
from actsmith.screens.plan import make_plan
from actsmith.screens.proposal import points_of, with_points
from actsmith.screens.rows import Rows
from actsmith.screens.spec import SynthSpec
from actsmith.screens.verify import regions_of, replay, snapped, verify
from actsmith.store.store import Store

CLICKS = {
    "click_control": "web_shop",
    "click_icon": "media_player",
    "click_alike": "web_shop",
    "double_or_right_click": "file_manager",
}
DRAGS = {
    "set_slider": "settings",
    "seek": "media_player",
    "drag_scrollbar": "web_shop",
    "move_window": "desktop",
    "resize": "desktop",
    "reorder": "organiser",
    "drop_file": "desktop",
    "rubber_band": "file_manager",
}
SCENES = list(enumerate([*KINDS, "desktop", "desktop"] * 3))


@pytest.fixture(scope="module")
def maker(tmp_path_factory):
    return Maker(make_plan(Store(tmp_path_factory.mktemp("gui")), SynthSpec(name="gui")))


@pytest.fixture(scope="module")
def rows(maker):
    return make(maker, SCENES)


def make(maker, scenes):
    rows = Rows(maker.plan.store)
    for index, kind in scenes:
        maker.add_scene(rows, index, kind)
    return rows


@pytest.fixture
def proposed(maker):
    """Opens a scene, and returns it with a proposal of this operation that passes."""

    def first(name, wanted=lambda proposal: True):
        (operation,) = [each for each in maker.modality.operations if each.name == name]
        for index in range(20):
            scene = stack.enter_context(maker.open(index, {**CLICKS, **DRAGS}[name])).scene
            for seed in range(20):
                proposal = operation.propose(scene, Random(seed))
                if proposal and wanted(proposal):
                    proposal = snapped(proposal, scene.scale)
                    assert verify(scene, proposal, Random(0)) is None
                    return scene, proposal
            stack.close()
        pytest.fail(f"no scene offers {name}")

    with ExitStack() as stack:
        yield first


def is_drag(proposal):
    return proposal.trace[0].kind == "drag"


def test_all_twelve_operations_are_made_with_few_rejects(rows):
    counts = Counter(sample.operation for sample in rows.samples)
    assert set(counts) == {*CLICKS, *DRAGS}
    assert min(counts.values()) > 0.02 * len(rows.samples)
    assert len(rows.rejects) < 0.02 * len(rows.samples)
    assert len({sample.phrasing for sample in rows.samples}) > 0.8 * len(rows.samples)
    assert not any(mark in sample.instruction for sample in rows.samples for mark in "[]<>{}|")


def test_fresh_points_inside_the_regions_succeed(maker, rows):
    by_scene = defaultdict(list)
    for sample in rows.samples:
        by_scene[sample.scene_id].append(sample)
    assert [r for samples in by_scene.values() for r in audit_scene(maker.plan, samples)] == []


def test_one_sample_s_answer_seldom_fits_another_scene(rows):
    hits = [
        passes(sample.regions, guess.points)
        for guess in rows.samples
        for sample in rows.samples
        if guess.operation == sample.operation and guess.scene_id != sample.scene_id
    ]
    assert sum(hits) < 0.02 * len(hits)


def test_a_scene_does_not_depend_on_those_made_before_it(maker, rows):
    again = make(maker, SCENES[:6][::-1])
    earlier = {sample.id: sample for sample in rows.samples}
    assert again.samples
    assert all(sample == earlier[sample.id] for sample in again.samples)


def test_drags_are_judged_by_every_sort_of_widget(rows):
    keys = {json.loads(sample.effect)[0]["key"] for sample in rows.samples}
    sorts = {key.partition(".")[0].rstrip("0123456789") for key in keys}
    assert sorts >= {"slider", "seekbar", "scroller", "window", "panes", "tabs", "rows", "files"}


@pytest.mark.parametrize("name", [*CLICKS, *DRAGS])
def test_a_shifted_trace_fails_and_leaves_the_scene_as_it_was(proposed, name):
    scene, proposal = proposed(name)
    points = points_of(proposal.trace)
    dx, dy = (-170 if points[0].x > 400 else 170), (-130 if points[0].y > 300 else 130)
    shifted = with_points(proposal.trace, [point.moved(dx, dy) for point in points])
    assert replay(scene, shifted, proposal.effect) is not None
    assert replay(scene, proposal.trace, proposal.effect) is None


@pytest.mark.parametrize("name", sorted(set(DRAGS) - {"rubber_band"}))
def test_swapped_ends_do_not_have_the_effect(proposed, name):
    scene, proposal = proposed(name, is_drag)
    backwards = with_points(proposal.trace, points_of(proposal.trace)[::-1])
    assert replay(scene, backwards, proposal.effect) is not None
    assert verify(scene, proposal, Random(1)) is None


@pytest.mark.parametrize("name", ["click_control", "click_alike", "set_slider", "rubber_band"])
def test_a_duplicate_label_is_caught(proposed, name):
    scene, proposal = proposed(name)
    (label,) = scene.matches(proposal.readings[0])
    scene.elements.append(replace(label, id="twin"))
    scene._folded.append(label.text.casefold())
    assert verify(scene, proposal, Random(0)).reason == "ambiguous"


def test_a_file_under_another_window_is_caught(proposed):
    scene, proposal = proposed("drop_file")
    (file,) = proposal.subjects
    cover = next(w for w in scene.every(Window) if not w.widget.isAncestorOf(file.owner))
    cover.widget.setGeometry(scene.frame.body.rect())
    cover.widget.raise_()
    scene._shown.clear()
    assert verify(scene, proposal, Random(0)).reason == "not visible"


def test_a_window_is_not_lined_up_by_an_edge_that_is_hidden(maker, proposed):
    scene, _ = proposed("move_window")
    (operation,) = [each for each in maker.modality.operations if each.name == "move_window"]
    *_, cover, window = scene.every(Window)

    def goals():
        proposals = [operation.propose(scene, Random(seed)) for seed in range(300)]
        mine = [p for p in proposals if p and p.readings[0].name == window.title]
        return {word for p in mine for word in ("top-", "bottom") if word in p.instruction.text}

    assert goals() == {"top-", "bottom"}
    edge = window.widget.geometry()
    cover.widget.setGeometry(edge.left(), edge.bottom() - 50, edge.width(), 200)
    cover.widget.raise_()
    assert goals() == {"top-"}


def test_a_row_may_be_dropped_just_above_the_first(proposed):
    scene, proposal = proposed("reorder", lambda p: "comes first" in p.instruction.text)
    (part,) = scene.every(RowList)
    start, end = points_of(proposal.trace)
    above = Point(end.x, part.box.top - 10)
    assert min(corner.y for corner in proposal.zones[1].outline) < above.y
    assert replay(scene, with_points(proposal.trace, [start, above]), proposal.effect) is None


def test_a_band_may_start_on_the_blank_corner_of_an_icon_s_cell(proposed):
    scene, proposal = proposed("rubber_band")
    start, end = points_of(proposal.trace)
    items = [item for view in scene.every(Files) for item in view.items]
    named = [item for item in items if item.entry.name in {r.name for r in proposal.readings}]
    first = min(named, key=lambda item: dist(item.cell.centre, start))
    corner = first.cell.inset(2).at(start.x > end.x, start.y > end.y)
    assert not first.element.box.holds(corner)
    assert passes(regions_of(proposal.zones, 1), [corner, end])
    assert replay(scene, with_points(proposal.trace, [corner, end]), proposal.effect) is None


def test_window_buttons_say_which_window_when_there_are_several(maker):
    with maker.open(0, "desktop") as live:
        buttons = [e for e in live.scene.elements if e.role == "window_button"]
        titles = {window.title for window in live.scene.every(Window)}
    assert {button.traits["of"] for button in buttons} == titles


def test_every_listed_icon_exists():
    buttons = [*catalogue("browsing"), *(b for place in catalogue("transport") for b in place)]
    buttons += [button for about in catalogue("records").values() for button in about["actions"]]
    icons = [each[0] for each in (*buttons, *catalogue("favicons"), *catalogue("files").values())]
    icons += [each[1] for each in (*catalogue("places"), *catalogue("sections"))]
    icons += [*catalogue("scenery"), *catalogue("goods").values()]
    assert all(find_icon(icon).character for icon in icons)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.booleans(), st.integers(-99, 99), st.integers(1, 99))
def test_a_band_spans_its_stretch_and_holds_the_point_at_its_middle(upright, start, length):
    axis, box = Axis(upright), Box(10, 20, 50, 90)
    band = axis.band(box, start, start + length)
    assert (axis.start(band), axis.length(band)) == (start, length)
    assert band.centre == axis.point(box, start + length / 2)


def test_times_are_written_as_players_write_them():
    assert [clock(s) for s in (5, 600, 3599, 3661)] == ["0:05", "10:00", "59:59", "1:01:01"]


def tray_and_launcher_clicks(maker, kind):
    (operation,) = [each for each in maker.modality.operations if each.name == "click_icon"]
    for index in range(4):
        with maker.open(index, kind) as opened:
            scene = opened.scene
            for proposal in filter(None, (operation.propose(scene, Random(n)) for n in range(80))):
                if proposal.subjects[0].traits.get("window") == "desktop":
                    yield scene, proposal


def test_a_task_bar_icon_is_not_said_to_be_in_the_application(maker):
    clicks = tray_and_launcher_clicks(maker, "file_manager")
    misplaced = [f"in {scene.app}".lower() in p.instruction.text.lower() for scene, p in clicks]
    assert len(misplaced) > 30
    assert not any(misplaced)


def test_a_tray_icon_is_no_target_beside_its_settings(maker):
    sections = {"Volume": "Sound", "Wi-Fi": "Network", "Battery": "Power"}
    rivalled = [
        any(e.text == sections.get(proposal.subjects[0].name) for e in scene.elements)
        for scene, proposal in tray_and_launcher_clicks(maker, "settings")
    ]
    assert rivalled
    assert not any(rivalled)
