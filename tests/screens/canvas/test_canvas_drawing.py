from itertools import combinations
from random import Random

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from actsmith.screens.canvas.catalogue import catalogue
from actsmith.screens.canvas.colours import mistaken_for, palette, pick_paint, redmean
from actsmith.screens.canvas.figure import Figure
from actsmith.screens.geometry import Box
from actsmith.screens.graphics.paths import area_targets

quick = settings(max_examples=40, derandomize=True, deadline=None)


def figure(key, box):
    return Figure(key, catalogue()[key], catalogue()[key].place(box), None)


def test_there_are_76_different_shapes_in_nine_categories():
    shapes = catalogue().values()
    assert len({shape.category for shape in shapes}) == 9
    areas = {s.key: s.place(Box(0, 0, 100 * s.aspect, 100)) for s in shapes}
    assert all(p.area.is_valid and p.area.geom_type == "Polygon" for p in areas.values())
    assert len({(p.area.normalize().wkt, len(p.details)) for p in areas.values()}) >= 76


def test_only_points_that_everybody_would_find_are_anchors():
    box = Box(0, 0, 120, 100)
    assert figure("diamond", box).anchors == {
        "left": (0, 50),
        "right": (120, 50),
        "top": (60, 0),
        "bottom": (60, 100),
        "centre": (60, 50),
    }
    assert "left" not in figure("rectangle", box).anchors
    assert "centre" not in figure("right_triangle", box).anchors
    assert set(figure("rounded_rectangle", box).anchors) == {"centre"}


def test_redmean_of_known_pairs():
    assert redmean("#000000", "#ffffff") == pytest.approx(764.83, abs=0.01)
    assert redmean("#000000", "#00ff00") == 510


@quick
@given(st.integers(0, 10**6), st.binary(min_size=3, max_size=3))
def test_paint_keeps_its_distances_and_its_name(seed, background):
    paint = pick_paint(Random(seed), f"#{background.hex()}")
    assert redmean(paint.fill, f"#{background.hex()}") >= 100
    assert redmean(paint.fill, paint.outline) >= 60
    nearest = min(palette().values(), key=lambda colour: redmean(colour.rgb, paint.fill))
    assert nearest.name in mistaken_for(paint.colour)


def test_colours_that_share_a_word_or_look_alike_are_confusable_both_ways():
    colours = palette()
    assert len(colours) == 44
    assert "navy blue" in mistaken_for(colours["light blue"])
    assert "green" not in mistaken_for(colours["red"])
    for one, other in combinations(colours.values(), 2):
        assert (one.name in mistaken_for(other)) == (other.name in mistaken_for(one))


@quick
@given(st.lists(st.tuples(st.integers(0, 100), st.integers(0, 100)), max_size=4))
def test_targets_cover_an_area_and_leave_out_its_holes(holes):
    cut = shapely.union_all([shapely.box(x, y, x + 15, y + 15) for x, y in holes])
    area = shapely.box(0, 0, 120, 120).difference(cut)
    covered = shapely.union_all([zone.shape for zone in area_targets(area)])
    assert covered.difference(area).area == 0
    assert covered.area == pytest.approx(area.area, abs=8)
