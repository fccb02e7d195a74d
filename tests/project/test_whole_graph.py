"""One store goes through every stage, from the command line."""

import json
import shutil

import pytest

from actsmith.browser.chromium import Chromium
from actsmith.demo.site import build_site
from actsmith.web.loopback import serve_folder
from tests.project.command import Command, free_port
from tests.training.toy import save_tiny_model

MARKUP = "<img src=x id=planted>"


@pytest.fixture(scope="module")
def actsmith(tmp_path_factory):
    return Command(tmp_path_factory.mktemp("graph") / "store")


@pytest.fixture(scope="module")
def recipe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recipe")
    model = save_tiny_model(folder / "model")
    (folder / "tiny.yaml").write_text(f"model: {model}\nsteps: 4\nvalidate_every: 2\n")
    return folder / "tiny.yaml"


@pytest.fixture(scope="module")
def trained_without_sites(actsmith, recipe):
    actsmith("synth", "text", "--scenes", 24, "--samples-per-scene", 4, "--workers", 1)
    actsmith("train", recipe)
    return actsmith.sql("SELECT inputs FROM partitions WHERE asset = 'checkpoints'")[0]["inputs"]


@pytest.fixture(scope="module")
def built(actsmith, trained_without_sites, tmp_path_factory):
    site = build_site(tmp_path_factory.mktemp("shop") / "site")
    start = site / "index.html"
    escaped = MARKUP.replace("<", "&lt;")
    start.write_text(start.read_text().replace("<title>", f"<title>{escaped}"))
    actsmith("site", "add", "dead", f"http://127.0.0.1:{free_port()}/")
    actsmith.refuses("crawl", "dead")
    with serve_folder(site) as url:
        actsmith("site", "add", "shop", url)
        no_browser = actsmith.refuses("crawl", "shop", ACTSMITH_CHROMIUM=str(site / "none"))
        assert "ACTSMITH_CHROMIUM" in no_browser
        actsmith("crawl", "shop")
    shutil.rmtree(site)
    actsmith("tasks", "shop", "--count", 6)
    actsmith("synth", "gui", "--site", "shop", "--scenes", 2, "--workers", 1)
    actsmith("train", "tiny")
    actsmith("eval", "tiny", "synthetic")
    return actsmith


def test_training_needs_no_site(trained_without_sites):
    assert list(trained_without_sites) == ["training_shards/text"]


def test_training_leaves_a_failed_site_out(built):
    (row,) = built.sql("SELECT inputs FROM partitions WHERE asset = 'checkpoints'")
    assert sorted(row["inputs"]) == ["training_shards/text", "web_shards/shop"]


def test_the_views_hold_each_stage(built):
    assert built.sql("SELECT site, status, count(*) AS n FROM tasks GROUP BY ALL") == [
        {"site": "shop", "status": "verified", "n": 6}
    ]
    (held_out,) = built.sql(
        "SELECT count(*) AS total FROM samples WHERE split = 'test' AND stage = 'traces'"
    )
    assert built.sql("SELECT total FROM scores") == [held_out]
    assert built.sql("SELECT DISTINCT stage, modality FROM samples ORDER BY stage") == [
        {"stage": "page_samples", "modality": "gui"},
        {"stage": "traces", "modality": "text"},
    ]


def test_a_second_run_recomputes_nothing(built):
    before = built.published()
    printed = built("tasks", "shop") + built("synth", "text") + built("eval", "tiny", "synthetic")
    assert " made: " not in printed + built("train", "tiny")
    assert built.published() == before


def test_an_export_scores_its_own_gold(built, tmp_path):
    built("export", "cuactspot", tmp_path / "out")
    scored = json.loads(built("score", tmp_path / "out", tmp_path / "out/gold.jsonl", "--json"))
    assert scored["overall"] == 1
    assert len(scored["samples"]) == built.sql("SELECT count(*) AS n FROM samples")[0]["n"]


def test_the_report_stands_alone_and_keeps_markup_as_text(built):
    with Chromium().open() as browser:
        page = browser.new_page()
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.goto(f"file://{built('report').strip()}")
        assert [url for url in requested if not url.startswith("data:")] == [page.url]
        assert page.locator("#planted").count() == 0
        assert MARKUP in page.locator(".graph svg").text_content()
        assert page.locator(".task blockquote").count() == 12
        assert page.locator("#screens-text img").count() == 7
        curve = page.get_by_alt_text("Loss curve")
        assert curve.evaluate("image => image.naturalWidth") > 300
        assert page.get_by_text("Mean of modalities").count() == 1
