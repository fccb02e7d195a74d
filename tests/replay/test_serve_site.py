import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from actsmith.browser.chromium import Chromium
from actsmith.errors import ActsmithError
from actsmith.store.manifest import Output
from actsmith.store.stage import Stage
from actsmith.web.archive.exchange import Response
from actsmith.web.mirror.rewrite import Mirror
from actsmith.web.serve import serve_site

BASE = "http://127.0.0.1:9"
MIRROR = Mirror(BASE, "https://a.test", frozenset({"https://a.test", "https://cdn.test"}))


@pytest.fixture(scope="module")
def served(obstacles):
    with serve_site(obstacles.store, "site") as start:
        yield start


def test_an_ordinary_browser_clicks_through_and_cannot_leave(obstacles, served, bystander):
    clicks = [
        ("", "Redirect", "Arrived by redirect"),
        ("", "Late", "Fetched after load"),
        ("", "Latin", "Grüße aus Köln"),
        ("", "Outside", f'Our address is "{obstacles.origin}/about"'),
        ("outside", "Absolute", "Arrived by absolute"),
        ("outside", "Away", "Arrived by away"),
        ("outside", "Elsewhere", f"does not hold {bystander[0]}/page"),
        ("outside", "Leave", f"does not hold {bystander[0]}/scripted"),
    ]
    with Chromium().open() as browser:
        page = browser.new_page()
        for path, name, expected in clicks:
            page.goto(served + path)
            page.get_by_text(name, exact=True).click()
            page.get_by_text(expected).wait_for()
            assert page.url.startswith(served)
    assert not bystander[1]


def test_an_uncaptured_address_gets_a_404_that_keeps_it_as_text(served):
    with httpx.Client(trust_env=False) as client:
        missing = client.get(served + "nothing?a='b'&c")
        assert missing.status_code == 404 and "/nothing?a=&#x27;b&#x27;&amp;c" in missing.text
        assert client.get(served, headers={"Host": "elsewhere.test"}).status_code == 403


def test_a_named_version_is_served_and_an_unknown_one_is_refused(capture):
    old = capture("/", {"/": "<p>First edition"})
    tasks = Stage("verified_tasks", ()).run(old.store, "site", Output, inputs=[old.graph]).manifest
    capture("/", {"/": "<p>Second edition"}, after=old)
    old.store.save_spec(old.spec)
    for version, text in [(old.graph.version, "First"), (tasks.version, "First"), (None, "Second")]:
        with serve_site(old.store, "site", version) as start:
            assert text in httpx.get(start, trust_env=False).text
    with pytest.raises(ActsmithError, match="no version"), serve_site(old.store, "site", "nope"):
        pass
    with pytest.raises(ActsmithError, match="no site named"), serve_site(old.store, "nope"):
        pass


@pytest.mark.parametrize(
    ("kind", "written", "rewritten"),
    [
        ("text/html", "<A HREF=https://a.test/x>", f"<A HREF={BASE}/x>"),
        ("text/html", '<a title="1>0" href="//b.test/">', f'"{BASE}/.archive/https/b.test/"'),
        ("text/html", '<img srcset="/1 1x, //a.test/2 2x">', f'"/1 1x, {BASE}/2 2x"'),
        ("text/html", '<meta content="0;URL=https://a.test/x">', f"0;URL={BASE}/x"),
        (
            "text/html",
            '<script integrity="x">f("https://a.test/x")',
            f'a-integrity="x">f("{BASE}/x',
        ),
        ("text/html", '<svg xmlns="http://b.test/svg">', '"http://b.test/svg"'),
        ("text/css", "a{b:url(//cdn.test/f)}", f"url({BASE}/.archive/https/cdn.test/f)"),
        ("application/json", r'["https:\/\/a.test\/x"]', rf'"{BASE}\/x"'),
        ("text/javascript", 'f("https://a.test.b.test/")', '"https://a.test.b.test/"'),
    ],
)
def test_addresses_are_rewritten_however_they_are_written(kind, written, rewritten):
    response = Response("https://a.test/", 200, [("Content-Type", kind)], written.encode())
    assert rewritten in MIRROR.body(response).decode()


@given(
    st.sampled_from(["https://a.test", "http://a.test", "https://a.test:8443", "http://[::1]:81"]),
    st.from_regex(r"(/[\w%.~-]{0,6}){1,3}(\?[a-z=&/:]{1,9})?", fullmatch=True),
)
def test_a_local_address_leads_back_to_its_original(host, target):
    assert MIRROR.original(MIRROR.local(host + target).removeprefix(BASE)) == host + target
