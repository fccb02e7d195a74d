import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest
import shapely

from actsmith.scoring import passes
from actsmith.screens.geometry import Box, Point
from actsmith.screens.harvest import Harvest
from actsmith.screens.image import strokes
from actsmith.screens.image.inputs import artwork
from actsmith.screens.image.masks import placed, silhouette
from actsmith.screens.image.naming import describe
from actsmith.screens.image.pictures.picture import Picture, Thing
from actsmith.screens.image.pictures.sprites import from_glyph
from actsmith.screens.image.scene import best_point
from actsmith.screens.plan import code_of
from actsmith.screens.proposal import drag, points_of, with_points
from actsmith.screens.rows import Rows
from actsmith.screens.sources import Gathered
from actsmith.screens.verify import check_regions, regions_of, replay, verify

KINDS = {
    "click_object": "selection",
    "click_background": "selection",
    "crop_object": "new_crop",
    "drag_crop_handle": "crop_box",
    "move_layer": "arrange",
    "reorder_layers": "arrange",
    "lasso_object": "lasso",
    "scribble_object": "brush",
    "push_contour": "liquify",
}


def verified(maker, operation, count=2):
    """Live scenes, each with one verified proposal of the operation."""
    (wanted,) = (each for each in maker.modality.operations if each.name == operation)
    for index in range(20):
        with maker.open(index, KINDS[operation]) as live:
            harvest = Harvest(live.scene, Random(index))
            harvest.fill([wanted], 1)
            for kept in harvest.kept:
                yield live.scene, kept.proposal
                count -= 1
        if not count:
            return
    pytest.fail(f"too few samples of {operation}")


@pytest.mark.parametrize("emoji", [True, False], ids=["as installed", "icons alone"])
def test_all_nine_operations_are_made_with_no_input(maker_for, store, monkeypatch, emoji):
    if not emoji:
        monkeypatch.setattr(artwork, "gather_emoji", Gathered)
        monkeypatch.setattr(artwork, "gather_stamps", Gathered)
    maker, rows = maker_for("image", samples_per_scene=6), Rows(store)
    for index, kind in enumerate(sorted(set(KINDS.values())) * 2):
        maker.add_scene(rows, index, kind)
    assert set(Counter(sample.operation for sample in rows.samples)) == set(KINDS)
    assert len(rows.rejects) < 0.08 * len(rows.samples)
    assert not any(mark in sample.instruction for sample in rows.samples for mark in "<>[]{}|")
    assert {len(s.points) for s in rows.samples if "strayed" in s.effect} == {20}


def test_a_scene_is_the_same_after_any_other_scenes(maker_for, store):
    maker, alone, later = maker_for("image", samples_per_scene=4), Rows(store), Rows(store)
    maker.add_scene(alone, 5, "arrange")
    maker.add_scene(Rows(store), 6, "lasso")
    maker.add_scene(later, 5, "arrange")
    assert alone.samples and alone.samples == later.samples
    assert json.loads(alone.samples[0].provenance)["backdrop"]


def test_every_default_icon_can_be_drawn():
    assert all(from_glyph(t.glyph).shape.area > 0.2 for t in artwork.stock()[::4] if t.glyph)


@pytest.mark.parametrize("operation", KINDS)
def test_regions_are_true_and_a_shifted_label_is_caught(maker_for, operation):
    for scene, proposal in verified(maker_for("image"), operation, 1):
        rng = Random(0)
        assert not check_regions(scene, proposal.trace, proposal.zones, proposal.effect, rng, 8)
        # Trace and regions agree with each other here, so that only the live scene can object.
        xs = [point.x for point in points_of(proposal.trace)]
        room = min(xs), scene.screen.width - max(xs)
        shift = min(400, max(room) - 5) * (-1 if room[0] > room[1] else 1)
        points = [point.moved(shift, 0) for point in points_of(proposal.trace)]
        zones = [
            replace(zone, outline=tuple(point.moved(shift, 0) for point in zone.outline))
            for zone in proposal.zones
        ]
        wrong = replace(proposal, trace=with_points(proposal.trace, points), zones=zones)
        assert verify(scene, wrong, rng).reason == "wrong effect"


@pytest.mark.parametrize("operation", ["push_contour", "move_layer", "drag_crop_handle"])
def test_swapped_ends_fail(maker_for, operation):
    for scene, proposal in verified(maker_for("image"), operation, 1):
        assert replay(scene, [drag(*points_of(proposal.trace)[::-1])], proposal.effect)


def fewest_points(zones, rng):
    """An answer that only just passes the scorer: each point serves as many targets as it can."""
    targets = [zone.shape for zone in zones if not zone.banned]
    left, top, right, bottom = shapely.total_bounds(targets)
    spots = rng.random((1500, 2)) * (right - left, bottom - top) + (left, top)
    hits = np.array([shapely.contains_xy(shape, *spots.T) for shape in targets])
    points = []
    while len(hits):
        best = hits.sum(axis=0).argmax()
        assert hits[:, best].any()
        points.append(Point(*spots[best]))
        hits = hits[~hits[:, best]]
    return [points[at] for at in rng.permutation(len(points))]


@pytest.mark.parametrize("operation", ["lasso_object", "scribble_object"])
def test_whatever_stroke_passes_the_scorer_works_in_the_editor(maker_for, operation):
    rng = np.random.default_rng(0)
    for scene, proposal in verified(maker_for("image"), operation, 4):
        gold, regions = points_of(proposal.trace), regions_of(proposal.zones, 1)
        shuffled = [gold[at] for at in rng.permutation(len(gold))]
        for points in (shuffled, *(fewest_points(proposal.zones, rng) for _ in range(5))):
            assert passes(regions, points)
            assert replay(scene, [drag(*points)], proposal.effect) is None


@pytest.mark.parametrize("operation", ["lasso_object", "scribble_object"])
def test_scorer_and_editor_agree_on_strokes_that_people_make(maker_for, operation):
    for scene, proposal in verified(maker_for("image"), operation):
        gold, regions = points_of(proposal.trace), regions_of(proposal.zones, 1)
        middle = np.mean(gold, axis=0)
        strokes_made = [
            (True, gold[::-1]),
            (True, gold[7:] + gold[:8]),
            (False, gold[:5]),
            (False, [Point(*(middle + (np.array(point) - middle) * 0.1)) for point in gold]),
            (False, [*gold, Point(scene.view.area.left + 1, scene.view.area.top + 1)]),
        ]
        for right, points in strokes_made:
            assert passes(regions, points) == right
            assert (replay(scene, [drag(*points)], proposal.effect) is None) == right


@pytest.mark.parametrize("corners", [4, 9, 40])
def test_any_loop_that_encloses_the_mask_has_a_point_in_every_cap(corners):
    thing = Thing("a", "ball", shapely.Point(300, 300).buffer(60))
    allowed = strokes.surroundings(thing, 28, Box(0, 0, 600, 600))
    regions = regions_of(strokes.caps(thing, allowed, 16, lambda width: 0), 1)
    for start in np.linspace(0, 1, 9):
        angles = start + np.arange(corners) * 2 * np.pi / corners
        radius = 60.1 / np.cos(np.pi / corners)
        assert passes(
            regions, [(300 + radius * np.cos(a), 300 + radius * np.sin(a)) for a in angles]
        )


def test_twins_are_told_apart_only_by_a_clear_difference():
    boxes = [(0, 0, 100, 100), (10, 300, 110, 400), (400, 150, 560, 310)]
    things = [Thing(f"t{n}", "dog", shapely.box(*box)) for n, box in enumerate(boxes)]
    elements = list(describe(Picture(Box(0, 0, 600, 600), None, things, True), None))

    def having(trait):
        return [element.id for element in elements if element.traits[trait]]

    assert having("leftmost") == having("smallest") == ["t0", "t1"]
    assert having("rightmost") == having("largest") == ["t2"]
    assert having("middle") == []


def test_the_gold_point_avoids_a_hole_that_the_region_includes():
    from_centre = np.hypot(*np.mgrid[-50:50, -50:50])
    mask = ((from_centre > 30) & (from_centre < 48)).astype(np.uint8)
    ring = Thing("a", "ring", placed(silhouette(mask), Box(0, 0, 100, 100)))
    x, y = best_point(ring.area, ring.solid)
    assert mask[int(y), int(x)]
    assert ring.area.contains(shapely.Point(50, 50))


def test_a_background_click_is_always_tied_to_a_thing(maker_for):
    for scene, proposal in verified(maker_for("image"), "click_background", 3):
        (landmark,) = scene.matches(proposal.readings[0])
        area = sum(zone.shape.area for zone in proposal.zones)
        assert area < 1.2 * max(landmark.box.width, landmark.box.height) ** 2


def test_all_screen_code_that_the_modality_imports_is_in_its_version():
    root = Path(strokes.__file__).parents[3]
    matches = [match for source in code_of("image") for match in root.glob(source)]
    files = {file for match in matches for file in (match, *match.rglob("*.py"))}
    own = "".join(
        f.read_text()
        for f in files
        if {"image", "graphics"} & {*f.relative_to(root).parts} and f.suffix == ".py"
    )
    for module in re.findall(r"from (actsmith\.(?:screens|browser|web)[\w.]*) import", own):
        path = root / module.replace(".", "/")
        assert {path.with_suffix(".py"), path / "__init__.py"} & files, module


def test_a_second_thing_of_the_same_name_is_caught(maker_for):
    for scene, proposal in verified(maker_for("image"), "click_object", 1):
        (element,) = scene.matches(proposal.readings[0])
        scene.elements.append(replace(element, id="twin"))
        del scene._folded
        assert verify(scene, proposal, Random(0)).reason == "ambiguous"
