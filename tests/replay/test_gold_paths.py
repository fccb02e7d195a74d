import pytest

from actsmith.web.replay import visitor
from actsmith.web.replay.goals import BROKEN_PATH, NO_PATH, QUOTE_HIDDEN, QUOTE_MISSING, Replayed
from actsmith.web.replay.stepwise import Stepper

# The evidence, and the steps that must reach it.
PASSING = {
    "shadow link": ("/to/shadow", "Arrived by shadow", "click read"),
    "slotted link": ("/to/slot", "Arrived by slot", "click read"),
    "shadow fact": ("/", "A fact in a shadow root", "read"),
    "frame link": ("/to/top", "Arrived by top", "click read"),
    "link that stays in its frame": ("/to/framed", "Arrived by framed", "middle_click read"),
    "frame fact": ("/", "A fact low in a frame", "scroll read"),
    "image map": ("/to/map", "Arrived by map", "click read"),
    "dialog in a foreign frame": ("/notice", "Behind a framed notice", "click dismiss read"),
    "redirects": ("/to/redirect", "Arrived by redirect", "click read"),
    "meta refresh": ("/to/refresh", "Arrived by refresh", "click read"),
    "script redirect": ("/to/script", "Arrived by script", "click read"),
    "new tab": ("/to/blank", "Arrived by blank", "click read"),
    "hash routes": ("/app#/b", "Inside route B", "click click click read"),
    "fetch": ("/late", "Fetched after load", "click read"),
    "quote across cells": ("/hidden", "Weight 12 kg", "click read"),
    "far link": ("/to/far", "Arrived by far", "scroll click read"),
    "link in a pane": ("/to/pane", "Arrived by pane", "scroll click read"),
    "quote above the fragment": ("/long", "At the very top", "click scroll read"),
    "quote under a fixed bar": ("/long", "Under the bar", "click scroll read"),
    "covered link with a detour": ("/to/covered", "Arrived by covered", "click click read"),
    "page that calls out": ("/outside", "Our address", "click read"),
}
FAILING = {
    "invented quote": ("/hidden", "Weight 13 kg", QUOTE_MISSING),
    "undisplayed quote": ("/hidden", "Not displayed", QUOTE_HIDDEN),
    "transparent quote": ("/hidden", "Transparent", QUOTE_HIDDEN),
    "painted-over quote": ("/", "Text under a panel", QUOTE_HIDDEN),
    "dead link": ("/to/dead", "Arrived by dead", BROKEN_PATH),
    "covered link": ("/to/walled", "Arrived by walled", BROKEN_PATH),
    "unlinked page": ("/to/nowhere", "Arrived by nowhere", NO_PATH),
}
HARD_WHOLE = [
    *("link that stays in its frame", "redirects", "meta refresh"),
    *("new tab", "hash routes", "quote under a fixed bar"),
]


def goals(site, names):
    return [site.goal(name, (PASSING | FAILING)[name][:2]) for name in names]


def actions(result):
    assert isinstance(result, Replayed), result
    return " ".join(step.action for step in result.steps)


@pytest.fixture(scope="module")
def results(obstacles):
    broken = [obstacles.origin + path for path in ("/", "/to/detour", "/to/far")]
    far = ("/to/far", "Arrived by far")
    return obstacles.replay(
        *goals(obstacles, PASSING | FAILING),
        obstacles.goal("mended", far, path=broken),
        obstacles.goal("exact", far, path=broken, exact=True),
    )


@pytest.fixture
def executed(monkeypatch):
    """The pages on which steps were really executed."""
    pages, execute = [], Stepper.execute

    def spy(self, visits):
        pages.append(visits[0].page)
        return execute(self, visits)

    monkeypatch.setattr(Stepper, "execute", spy)
    return pages


@pytest.mark.parametrize("name", PASSING)
def test_a_path_gets_past(obstacles, results, name):
    page, _, steps = PASSING[name]
    assert actions(results[name]) == steps
    assert results[name].path[-1] == obstacles.origin + page


@pytest.mark.parametrize("name", FAILING)
def test_a_path_is_rejected_for_the_right_reason(results, name):
    assert results[name].reason == FAILING[name][2]


def test_replay_reaches_no_network(results, bystander):
    assert actions(results["page that calls out"]) and not bystander[1]


def test_whole_paths_take_the_very_steps_that_were_executed_apart(obstacles, results):
    whole = obstacles.replay(*goals(obstacles, HARD_WHOLE), whole=True)
    assert whole == {name: results[name] for name in HARD_WHOLE}


def test_an_earlier_path_that_has_broken_is_mended_unless_it_must_be_followed(obstacles, results):
    assert results["mended"].path == [obstacles.origin + "/", obstacles.origin + "/to/far"]
    assert results["exact"].reason == BROKEN_PATH


def test_a_click_that_hangs_its_page_is_given_up(obstacles, monkeypatch):
    monkeypatch.setattr(visitor, "_SECONDS_A_VISIT", 2)
    [result] = obstacles.replay(obstacles.goal("stuck", ("/to/stuck", "Arrived"))).values()
    assert result.reason == BROKEN_PATH and "Gave up" in result.detail


def test_a_consent_dialog_is_refused_once(capture):
    site = capture("/consent/")
    goal = site.goal("both", ("/consent/", "Front page"), ("/consent/next", "Second page"))
    [result] = site.replay(goal).values()
    assert actions(result) == "dismiss read click read"
    assert result.steps[0].text == "Reject all"


def test_a_site_that_minds_how_a_page_was_reached_is_replayed_whole(capture):
    site = capture("/meter/")
    story, archive = site.replay(
        site.goal("story", ("/meter/story", "The whole story")),
        site.goal("archive", ("/to/archive", "Arrived by archive")),
    ).values()
    assert (story.reason, archive.reason) == (QUOTE_HIDDEN, BROKEN_PATH)


def test_a_step_runs_again_only_when_its_source_or_style_has_changed(capture, executed):
    pages = {
        "/": '<a href="/a">A</a> <a href="/b">B</a> <a href="/news">News</a>',
        "/a": '<link rel="stylesheet" href="/a.css"><p>Some fact</p>',
        "/a.css": "p { margin-top: 0 }",
        "/b": "<p>Another fact</p>",
        "/news": "<p>Old news",
    }
    site = capture("/", pages)
    both = site.goal("a", ("/a", "Some fact")), site.goal("b", ("/b", "Another fact"))
    assert list(map(actions, site.replay(*both).values())) == ["click read"] * 2
    executed.clear()
    edits = {
        "/a.css": "p { margin-top: 3000px }",
        "/b": '<p style="margin-top: 3000px">Another fact</p>',
        "/news": "<p>A new look",
    }
    site = capture("/", pages | edits, after=site)
    assert list(map(actions, site.replay(*both).values())) == ["click scroll read"] * 2
    assert sorted(executed) == [site.origin + "/a", site.origin + "/b"]
