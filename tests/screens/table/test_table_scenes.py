import json
import zlib
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from actsmith.screens.audit import audit_scene
from actsmith.screens.chromium.scene import ChromiumScene
from actsmith.screens.chromium.tab import shared_tab
from actsmith.screens.chromium.viewport import bare
from actsmith.screens.geometry import Point
from actsmith.screens.harvest import Harvest
from actsmith.screens.proposal import click, drag, points_of, with_points
from actsmith.screens.rows import Rows
from actsmith.screens.scene import Unusable
from actsmith.screens.table import naming
from actsmith.screens.table.model import Area
from actsmith.screens.table.seeds import library
from actsmith.screens.table.sheet import kind
from actsmith.screens.verify import replay, verify

TABLE = """Item,Stock,Stock,Price
Tea,11,same,$4.10
Salt,12,same,$9.75
<img src=x onerror=alert(1)>,13,a &amp; b,$2.00
Rice,14,\U00013000\U000f0001\U00031350,$1.50
"""


@pytest.fixture(scope="module", autouse=True)
def browser_closed_afterwards():
    yield
    shared_tab().close()


@pytest.fixture
def own_table(maker_for, tmp_path, monkeypatch):
    """Makes scenes that all show `TABLE`, in full."""
    monkeypatch.setattr(library, "_SHARES", {"tables": 1})
    monkeypatch.setattr(library, "_BLANKED", 0)
    monkeypatch.setattr(kind, "_JOTTINGS", 0)
    (tmp_path / "larder.csv").write_text(TABLE, "utf-8")
    return maker_for("table", tables=[str(tmp_path / "larder.csv")])


def make(maker, indices, kind=None):
    rows = Rows(maker.plan.store)
    for index in indices:
        maker.add_scene(rows, index, kind)
    return rows


def kept_from(maker, live):
    harvest = Harvest(live.scene, Random(0))
    harvest.fill(maker.operations(live.kind), 16)
    return harvest.kept


def test_all_ten_operations_are_made_and_pass_a_fresh_audit(maker_for):
    maker = maker_for("table")
    rows = make(maker, range(16))
    counts = Counter(sample.operation for sample in rows.samples)
    assert len(counts) == 10
    assert min(counts.values()) > 0.02 * len(rows.samples)
    assert len(rows.rejects) < 0.03 * len(rows.samples)
    assert {scene.kind for scene in rows.scenes} == {"spreadsheet", "web_table"}
    for scene in rows.scenes:
        samples = [sample for sample in rows.samples if sample.scene_id == scene.scene_id]
        assert audit_scene(maker.plan, samples) == []


@pytest.mark.parametrize("kind", ["spreadsheet", "web_table"])
def test_a_scene_is_the_same_after_any_other(maker_for, kind):
    maker = maker_for("table")
    rows = make(maker, [1, 2, 1], kind)
    assert rows.scenes[0] == rows.scenes[2] != rows.scenes[1]
    assert rows.samples[:16] == rows.samples[-16:]


def test_shifted_and_swapped_traces_fail_and_leave_the_sheet_as_it_was(maker_for):
    maker, tried = maker_for("table"), set()
    for index in range(8):
        with maker.open(index, "spreadsheet") as live:
            scene = live.scene
            for kept in kept_from(maker, live):
                trace, effect = kept.proposal.trace, kept.proposal.effect
                first, *rest = points = points_of(trace)
                shifted = [Point(first.x + 300, first.y + 90), *rest]
                assert replay(scene, with_points(trace, shifted), effect)
                if kept.proposal.zones[0].rank:
                    assert replay(scene, with_points(trace, points[::-1]), effect)
                tried.add(kept.operation)
            assert zlib.crc32(scene.grab()) == zlib.crc32(scene.pixels)
    assert len(tried) == 10


def test_a_drag_on_the_scrollbar_is_undone(maker_for):
    with maker_for("table").open(0, "spreadsheet") as live:
        scene = live.scene
        before = scene.box(scene.visible)
        scene.perform([click(Point(scene.paper.right + 5, scene.paper.bottom - 40))])
        assert scene.box(scene.visible) != before
        scene.reset()
        assert scene.box(scene.visible) == before


@pytest.mark.parametrize("kind", ["spreadsheet", "web_table"])
def test_a_repeated_label_names_nothing_and_a_missing_glyph_is_caught(own_table, kind):
    with own_table.open(2, kind) as live:
        scene, rng = live.scene, Random(0)
        top, left = scene.grid.area[:2]
        assert naming.by_content(scene, rng, Area.cell(top + 1, left + 2)) is None
        assert naming.by_headers(scene, rng, Area.cell(top + 1, left + 1)) is None
        assert naming.by_headers(scene, rng, Area.cell(top + 1, left + 3)) is not None
        proposal = kept_from(own_table, live)[0].proposal
        undrawable = scene.cell(Area.cell(top + 4, left + 2))
        assert (
            verify(scene, replace(proposal, subjects=[undrawable]), rng).reason == "missing glyph"
        )


def test_markup_in_a_cell_stays_text(own_table):
    with own_table.open(0, "web_table") as live:
        tab = live.scene.tab
        texts = tab.evaluate("[...document.querySelectorAll('td')].map(td => td.innerText)")
        assert {"<img src=x onerror=alert(1)>", "a &amp; b"} <= set(texts)
        assert tab.evaluate("document.images.length") == 0
    (scene,) = make(own_table, [0], "web_table").scenes
    assert json.loads(scene.provenance)["tables"] == "larder.csv"


@pytest.mark.parametrize("real_share", [0, 1])
def test_real_input_and_dispatch_agree_and_both_notice_a_cover(own_table, monkeypatch, real_share):
    monkeypatch.setattr(ChromiumScene, "real_share", real_share)
    with own_table.open(1, "web_table") as live:
        scene = live.scene
        a, b = (scene.cell(cell).box.centre for cell in (Area.cell(2, 3), Area.cell(1, 1)))
        scene.tab.evaluate("document.onmouseup = event => { window.trusted = event.isTrusted }")
        scene.perform([drag(a, b)])
        assert scene.state() == {"selection": [1, 1, 2, 3], "cell_text": "$9.75"}
        assert scene.tab.evaluate("trusted") == bool(real_share)
        cover = '<div style="position: fixed; inset: 0"></div>'
        scene.tab.evaluate(f"document.body.insertAdjacentHTML('beforeend', '{cover}')")
        scene.perform([click(a)])
        assert scene.state()["selection"] is None


def test_a_page_that_fails_costs_one_scene(maker_for):
    maker = maker_for("table")
    with maker.open(0, "web_table") as live:
        with pytest.raises(Unusable, match="a script failed"):
            live.scene.tab.evaluate("undefinedName")
        live.scene.tab.run(live.scene.tab.page.close())
        with pytest.raises(Unusable, match="the page failed"):
            live.scene.tab.screenshot()
    assert len(make(maker, [0], "web_table").samples) == 16


def test_a_visited_page_gets_only_what_its_handler_supplies():
    async def respond(route):
        if route.request.resource_type == "document":
            await route.fulfill(body="<h1>Archived</h1>", content_type="text/html")
        else:
            await route.abort()

    tab = bare(400, 300, 2).open()
    tab.visit("http://shop.example/", respond)
    assert tab.evaluate("[document.body.innerText, innerWidth]") == ["Archived", 400]
    assert tab.evaluate("fetch('/more').then(() => 'loaded', () => 'refused')") == "refused"
    assert tab.screenshot().shape == (600, 800, 3)
    tab.show("<p>Next</p>")
    assert tab.evaluate("[document.body.innerText, location.href]") == ["Next", "about:blank"]


def test_text_is_drawn_alike_whatever_scale_its_font_was_first_seen_at():
    def last_picture(*scales):
        shared_tab()._documents_left = 0
        for scale in scales:
            tab = bare(300, 100, scale).open()
            tab.show("<p style='font: 12px \"DejaVu Sans\"'>Trade figures, October</p>")
            pixels = tab.screenshot()
        return zlib.crc32(pixels)

    assert last_picture(2, 1) == last_picture(1)
