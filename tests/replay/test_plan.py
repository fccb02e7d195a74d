from collections import deque
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from actsmith.records.pages import Link
from actsmith.records.tasks import Evidence
from actsmith.web.replay.goals import Goal
from actsmith.web.replay.plan import Planner
from actsmith.web.replay.route import route_of

PAGES = st.sampled_from("sabcdef")


def planner(edges):
    return Planner("s", [Link(site="x", source=a, target=b, href=b, text=b) for a, b in edges])


def fewest_clicks(edges, stops, ordered):
    """A search over pairs of page and pages read so far, which shares nothing with the planner."""

    def read(done, page):
        due = page == stops[len(done)] if ordered else page in stops
        return done | {page} if due else done

    first = ("s", read(frozenset(), "s"))
    queue, seen = deque([(first, 0)]), {first}
    while queue:
        (page, done), clicks = queue.popleft()
        if len(done) == len(stops):
            return clicks
        for state in {(b, read(done, b)) for a, b in edges if a == page} - seen:
            seen.add(state)
            queue.append((state, clicks + 1))
    return None


@given(
    st.lists(st.tuples(PAGES, PAGES), min_size=12, max_size=30, unique=True),
    st.lists(PAGES, min_size=2, max_size=4, unique=True),
    st.booleans(),
)
def test_a_plan_is_a_shortest_walk_through_the_evidence(edges, stops, ordered):
    path = planner(edges).plan(stops, ordered=ordered)
    assert (path and len(path) - 1) == fewest_clicks(edges, stops, ordered)
    if path:
        assert path[0] == "s" and set(stops) <= set(path) and set(pairwise(path)) <= set(edges)


def test_an_avoided_link_gives_way_to_a_longer_path_and_then_to_none():
    plans = planner(["sa", "ab", "sc", "ca"])
    assert plans.plan(["a", "b"]) == list("sab")
    plans.avoid(*plans.links("s", "a"))
    assert plans.plan(["a", "b"]) == list("scab")
    plans.avoid(*plans.links("c", "a"))
    assert plans.plan(["a", "b"]) is None


def test_an_earlier_path_wins_a_tie_but_not_against_a_shorter_one():
    goal = Goal("task", [Evidence("c", "quote")], path=list("sbc"))
    edges = ["sa", "sb", "ac", "bc"]
    assert [visit.page for visit in route_of(planner(edges), goal)] == list("sbc")
    assert [visit.page for visit in route_of(planner([*edges, "sc"]), goal)] == list("sc")


def test_a_page_that_is_passed_twice_is_read_in_its_turn():
    goal = Goal("task", [Evidence("b", "clue"), Evidence("a", "fact")], ordered=True)
    route = route_of(planner(["sa", "ab", "ba"]), goal)
    assert [visit.quotes for visit in route] == [(), (), ("clue",), ("fact",)]
