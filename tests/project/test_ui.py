"""`actsmith ui`: the real web server and daemon, driven by a real browser."""

import json
import subprocess
import time

import psutil
import pytest
from playwright.sync_api import expect

from actsmith.browser.chromium import Chromium
from actsmith.web.loopback import serve_folder
from tests.project.command import EXECUTABLE, Command, free_port

PATIENCE = 240


@pytest.fixture(scope="module")
def actsmith(tmp_path_factory):
    return Command(tmp_path_factory.mktemp("ui") / "store")


@pytest.fixture(scope="module")
def site(actsmith, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "index.html").write_text("<title>Before</title><h1>Opening hours</h1>")
    with serve_folder(folder) as url:
        actsmith("site", "add", "news", url, "--refresh-hours", 0.001)
        actsmith("crawl", "news")
        (folder / "index.html").write_text("<title>After</title><h1>New opening hours</h1>")
        yield url


@pytest.fixture(scope="module")
def ui(actsmith, site):
    port = free_port()
    command = [EXECUTABLE, "ui", "--port", str(port)]
    with psutil.Popen(command, env=actsmith.env, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert f"http://127.0.0.1:{port}" in process.stdout.readline()
            yield f"http://127.0.0.1:{port}", process
        finally:
            children = process.children(recursive=True)
            process.terminate()
            _, alive = psutil.wait_procs([process, *children], timeout=90)
            left = [child for child in alive if child.status() != psutil.STATUS_ZOMBIE]
            for child in left:
                child.kill()
    assert left == []


@pytest.fixture
def page(ui):
    with Chromium().open(["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]) as browser:
        page = browser.new_page(base_url=ui[0], viewport={"width": 1500, "height": 1100})
        page.set_default_timeout(PATIENCE * 1000)
        expect.set_options(timeout=PATIENCE * 1000)
        yield page


def eventually(answer):
    deadline = time.monotonic() + PATIENCE
    while not (found := answer()):
        assert time.monotonic() < deadline
        time.sleep(2)
    return found


def test_it_listens_on_loopback_alone(ui):
    processes = ui[1].children(recursive=True)
    sockets = [
        s for process in processes for s in process.net_connections() if s.status == "LISTEN"
    ]
    assert {listening.laddr.ip for listening in sockets} == {"127.0.0.1"}


def test_a_partition_is_materialised_and_shows_its_counts_and_picture(actsmith, page):
    spec = actsmith.home / "specs/modalities/text.json"
    spec.parent.mkdir()
    spec.write_text(json.dumps({"name": "text", "scenes": 3}))
    page.goto("/assets/traces?view=partitions&partition=text")
    page.get_by_role("button", name="Materialize").first.click()
    page.get_by_role("button", name="Confirm").click()  # screenshots come in the same pass
    page.get_by_role("button", name="Launch 1 run").click()
    query = "SELECT count(*) AS n FROM samples HAVING n > 0"
    (stored,) = eventually(lambda: actsmith.sql(query))
    expect(page.get_by_text("Materialized (1)")).to_be_visible()
    page.reload()

    samples = page.get_by_role("row").filter(has=page.get_by_text("samples", exact=True))
    expect(samples).to_contain_text(str(stored["n"]))
    page.get_by_text("[Show Markdown]").click()
    picture = page.get_by_role("img", name="traces")
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 300


def test_the_daemon_refreshes_a_site_that_is_due(actsmith, page):
    eventually(lambda: actsmith.sql("FROM pages WHERE title = 'After'"))
    page.goto("/runs")
    expect(page.get_by_text("refresh_due_sites").first).to_be_visible()
    # The crawl that the command line launched is on the same instance.
    expect(page.get_by_text("build_site").first).to_be_visible()
