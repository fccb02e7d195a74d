import shapely
from hypothesis import assume, given
from hypothesis import strategies as st

from actsmith.records.samples import Region
from actsmith.scoring import contains, passes, summarise

points = st.tuples(st.integers(0, 30), st.integers(0, 30))


def square(x, kind="target", rank=None):
    return Region(kind, [(x, 0), (x + 10, 0), (x + 10, 10), (x, 10)], rank)


@given(st.lists(points, min_size=3, max_size=5), points)
def test_containment_agrees_with_shapely_on_simple_polygons(corners, point):
    polygon = shapely.Polygon(corners)
    assume(polygon.is_valid)
    assert contains(corners, point) == polygon.covers(shapely.Point(point))


@given(st.lists(points, min_size=3, max_size=9), points)
def test_winding_direction_does_not_matter(corners, point):
    assert contains(corners, point) == contains(corners[::-1], point)
    assert all(contains(corners, corner) for corner in corners)


def test_the_middle_of_a_pentagram_is_outside():
    star = [(50, 0), (80, 90), (2, 35), (98, 35), (20, 90)]
    assert contains(star, (50, 15))
    assert not contains(star, (50, 50))


def test_order_matters_only_when_ranked():
    backwards = [(25, 5), (5, 5)]
    assert passes([square(0), square(20)], backwards)
    assert not passes([square(0, rank=1), square(20, rank=2)], backwards)


def test_a_trailing_point_fails_only_the_exact_rule_unless_banned():
    regions = [square(0, rank=1), square(40, "banned")]
    assert passes(regions, [(5, 5), (25, 5)])
    assert not passes(regions, [(5, 5), (25, 5)], exact=True)
    assert not passes(regions, [(5, 5), (45, 5)])


def test_overall_is_the_mean_of_modalities():
    summary = summarise([("gui", True), ("text", False), ("text", False), ("text", False)])
    assert summary.overall == 0.5
