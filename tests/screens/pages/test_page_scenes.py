import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actsmith.screens.audit import audit_scene
from actsmith.screens.chromium.scene import ChromiumScene
from actsmith.screens.gui.pages import scene as page_scene
from actsmith.screens.gui.pages.screen import pick_screen
from actsmith.screens.plan import UNANSWERED
from actsmith.screens.rows import Rows
from actsmith.web.loopback import Handler, serve_handler
from tests.llm.scripted import MODEL, Says, scripted
from tests.screens.pages.outside import page, write_warc

TRAPS = Path(__file__).with_name("traps.html").read_text()


@pytest.fixture
def maker_of(maker_for, tmp_path):
    def make(html, *more, **settings):
        warc = write_warc(tmp_path / "one.warc.gz", [("http://port.example/", html), *more])
        return maker_for("gui", warcs=[warc], **settings)

    return make


@pytest.fixture
def small_screen(monkeypatch):
    from actsmith.screens.chromium.viewport import bare

    monkeypatch.setattr(page_scene, "pick_viewport", lambda *_: bare(900, 600, 1.25))


def rows_of(maker, index=0):
    rows = Rows(maker.plan.store)
    maker.add_scene(rows, index, "real_page")
    return rows


def targets(scene):
    return [element for element in scene.elements if element.traits.get("spare") is False]


def test_only_legible_uncovered_and_unique_controls_are_targets(maker_of, small_screen):
    with maker_of(TRAPS).open(0, "real_page") as live:
        found = {(e.role, e.text or e.name, e.traits.get("of")) for e in targets(live.scene)}
    assert found == {
        ("link", "Opening hours", None),
        ("link", "SHOUTED", None),
        ("link", "the long notice that wraps around", None),
        ("button", "Book now", None),
        ("button", "In the shadows", None),
        ("checkbox", "Send me news", None),
        ("field", "Boat name", None),
        ("icon", "Search", None),
        ("button", "Order", "Anchor"),
        ("button", "Order", "Compass"),
    }


def test_regions_hold_under_real_input(maker_of, small_screen, monkeypatch):
    maker = maker_of(TRAPS)
    rows = rows_of(maker)
    assert {s.operation for s in rows.samples} == {"click_control", "click_icon", "click_alike"}
    assert not rows.rejects
    assert any(len(sample.regions) > 1 for sample in rows.samples)
    monkeypatch.setattr(ChromiumScene, "real_share", 1)
    assert audit_scene(maker.plan, rows.samples, probes=2) == []


def test_a_scene_repeats_and_a_page_keeps_to_one_split(maker_of):
    maker = maker_of(
        page('<p><a href="/r" id="r"></a><script>r.text = "No " + Math.random()</script>')
    )
    first, other, again = (rows_of(maker, index) for index in (0, 1, 0))
    assert first.samples == again.samples
    assert first.scenes[0].image != other.scenes[0].image
    assert first.scenes[0].split == other.scenes[0].split


def test_pages_are_scrolled_and_targets_are_spread(maker_of, small_screen, monkeypatch):
    monkeypatch.setattr(page_scene, "_SCROLLED", 1)
    links = "".join(f'<a href="/{n}">Berth {n}x</a> ' for n in range(1500))
    with maker_of(page(f"<p>{links}")).open(0, "real_page") as live:
        chosen = targets(live.scene)
        assert "Tide tables" not in [element.text for element in live.scene.elements]
    assert len({(e.box.centre.x // 180, e.box.centre.y // 120) for e in chosen}) == len(chosen) > 16


@pytest.mark.parametrize(
    ("html", "cause"),
    [
        ('<html lang="en"><div id="app"></div><script src="/app.js"></script>', "blank"),
        (page('<img src="/hero.jpg" width="850" height="400">'), "broken"),
        (page("<p>{{ product.name }}</p>"), "broken"),
    ],
)
def test_a_page_that_needs_what_is_absent_is_rejected(maker_of, small_screen, html, cause):
    (reject,) = rows_of(maker_of(html)).rejects
    assert reject.detail == f"http://port.example/: it renders {cause}"


def test_resources_come_from_the_archive_and_never_the_network(maker_of, small_screen):
    asked = []

    class Counting(Handler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with serve_handler(Counting) as url:
        sheets = f'<link rel=stylesheet href="/a.css"><link rel=stylesheet href="{url}b.css">'
        style = (
            "http://port.example/a.css",
            "a { text-transform: uppercase }",
            "200 OK",
            "text/css",
        )
        rows = rows_of(maker_of(page(sheets), style))
    assert not asked
    assert any("TIDE TABLES" in sample.instruction for sample in rows.samples)
    assert json.loads(rows.scenes[0].provenance)["missing_styles"] == "1"


def test_a_caption_is_used_only_if_it_leads_back_to_its_icon(maker_of, small_screen, monkeypatch):
    from actsmith.screens.gui.pages import captions

    sheets, draw = [], captions._sheet
    monkeypatch.setattr(captions, "_sheet", lambda s, n: sheets.append(n) or draw(s, n))
    named = iter(["a green triangle", "a blue square"])
    pictures = {}

    def always_the_leftmost(request):
        if "Description:" not in request.prompt:
            return {"caption": pictures.setdefault(request.images[0], next(named))}
        unnamed = [e for e in sheets[0] if e.role == "icon" and not e.name]
        return {"number": sheets[0][min(unnamed, key=lambda e: e.box.left)]}

    with (
        scripted(monkeypatch, always_the_leftmost),
        maker_of(TRAPS, vision=MODEL).open(0, "real_page") as live,
    ):
        assert sum("looks" in element.traits for element in targets(live.scene)) == 1
        assert live.scene.context.counts == {"icon captions kept": 1, "icon captions refused": 1}


def test_a_busy_vision_model_leaves_the_scene_to_be_done_again(maker_of, small_screen, monkeypatch):
    with scripted(monkeypatch, lambda _: Says(status=503, headers={"Retry-After": "0.01"})):
        rows = rows_of(maker_of(TRAPS, vision=MODEL))
    assert rows.keep("unit").counts[UNANSWERED] == 1
    assert rows.samples
    assert rows.store.finished("unit") is None


def test_gui_has_real_pages_only_when_given_some(maker_for, maker_of):
    def kinds(maker):
        return [maker.kind_at(index).name for index in range(50)]

    assert "real_page" not in kinds(maker_for("gui"))
    assert 15 <= kinds(maker_of(page())).count("real_page") <= 25


@given(st.integers())
def test_screens_have_one_of_three_areas_and_a_shape_from_wide_to_tall(seed):
    screen = pick_screen(Random(seed))
    area = screen.width * screen.height * screen.scale**2
    assert 0.5 <= screen.width / screen.height <= 2
    assert any(area == pytest.approx(w * w * 9 / 16, rel=0.01) for w in (1920, 2560, 3840))
