"""How a crawl starts, logs in, keeps its pace and survives a kill."""

import gzip
import json
import subprocess
import sys
import threading
from itertools import pairwise

import pytest

from actsmith.errors import ActsmithError
from tests.crawl.fake_site import NO_BROWSER, Crawled, Reply, fake_site, page, redirect

CRAWL = """
import sys
from actsmith.browser.chromium import Chromium
from actsmith.store.store import Store
from actsmith.web.crawl.stage import crawl_site
from actsmith.web.spec import SiteSpec
crawl_site(Store(sys.argv[1]), SiteSpec.model_validate_json(sys.argv[2]), Chromium(*sys.argv[3:]))
"""
COOKIE, TOKEN, RENEWED = "c00kie-0123456789", "t0ken-0123456789", "renewed-0123456789"


def start_crawl(store, spec, *browser):
    command = [sys.executable, "-c", CRAWL, store.home, json.dumps(spec), *browser]
    return subprocess.Popen(command, stderr=subprocess.DEVNULL)


@pytest.mark.parametrize(
    ("routes", "message"),
    [
        ({"/robots.txt": Reply(status=503)}, "robots.txt is unavailable: it answers HTTP 503"),
        ({"/robots.txt": "User-agent: actsmith\nDisallow: /"}, "robots.txt forbids it"),
        ({"/": Reply(status=404)}, "HTTP 404"),
        ({"/": Reply(status=429, headers={"Retry-After": "9000"})}, "a pause of 9000 seconds"),
        ({}, "There is no browser at /no/such/browser"),
    ],
)
def test_a_crawl_that_cannot_start_says_why(store, routes, message):
    with (
        fake_site({"/": page("Home")} | routes) as site,
        pytest.raises(ActsmithError, match=message),
    ):
        Crawled(store, site, chromium=NO_BROWSER)
    assert ("/" in site.paths()) == ("/robots.txt" not in routes)
    assert store.versions() == []


def test_an_unreachable_site_is_one_line(store):
    with fake_site() as site:
        pass
    with pytest.raises(ActsmithError, match=r"^Cannot crawl .*unreachable.*site is up\.$"):
        Crawled(store, site, chromium=NO_BROWSER)


def test_the_scope_follows_the_start_redirect_and_no_later_one(store):
    with fake_site() as old, fake_site() as new, fake_site() as third:
        old.routes["/*"] = redirect(f"{new.url}/home")
        old.routes["/robots.txt"] = Reply(status=404)
        new.routes |= {
            "/home": page("Home", "/in", "/out", f"{old.url}/x", body=f"<img src={third.url}/i>"),
            "/in": page("In"),
            "/out": redirect(f"{third.url}/page"),
        }
        with pytest.raises(ActsmithError, match=r"private address.*allow_hosts"):
            Crawled(store, old, chromium=NO_BROWSER)
        assert new.connections == 0
        crawled = Crawled(store, old, allow_hosts=[new.url, third.url], tabs=1)
    assert list(crawled.pages) == [f"{new.url}/home", f"{new.url}/in"]
    assert crawled.rejects == {f"{new.url}/out": "leaves the site"}
    assert third.paths() == ["/i"]


def test_a_login_works_and_leaves_no_secret_in_the_store(store, tmp_path):
    ask = "fetch('/api', {headers: {Authorization: localStorage.token}}).then(r => r.text())"
    post = "fetch('/api', {method: 'POST', body: '{}', headers: {'X-Jwt': localStorage.token}})"
    script = f"<script>{post}; {ask}.then(text => document.body.append(text))</script>"

    def home(hit):
        if COOKIE not in hit.headers.get("Cookie", ""):
            return Reply(status=401)
        body = page(f"Session {COOKIE}", body=f"{script}<img src={elsewhere}/pixel>")
        return Reply(body, headers={"Set-Cookie": f"extra={RENEWED}"})

    def api(hit):
        return "Balance 12" if hit.headers["Authorization"] == TOKEN else Reply(status=401)

    with fake_site({"/": home, "/api": api}) as site:
        elsewhere = site.url.replace("127.0.0.1", "localhost")
        cookie = {"name": "id", "value": COOKIE, "domain": "127.0.0.1", "path": "/"}
        saved = {"origin": site.url, "localStorage": [{"name": "token", "value": TOKEN}]}
        login = tmp_path / "login.json"
        login.write_text(json.dumps({"cookies": [cookie], "origins": [saved]}))
        settings = {"storage_state": str(login), "block_other_hosts": True}
        crawled = Crawled(store, site, **settings)
        assert Crawled(store, site, refresh=True, **settings).reused
    assert "Balance 12" in crawled.pages["/"].text and COOKIE not in crawled.pages["/"].text
    assert crawled.rejects == {f"{elsewhere}/pixel": "resource: on another host"}
    assert_nowhere_in(store, COOKIE, TOKEN, RENEWED)


def assert_nowhere_in(store, *secrets):
    for file in filter(lambda path: path.is_file(), store.home.rglob("*")):
        data = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
        assert not [secret for secret in secrets if secret.encode() in data]


def test_a_token_issued_during_the_crawl_works_and_is_not_stored(store, tmp_path):
    script = """<body><script>fetch('/renew').then(r => r.json())
        .then(got => fetch('/api', {headers: {Authorization: 'Bearer ' + got.access_token}}))
        .then(r => r.text()).then(text => document.body.append(text))</script>"""

    def api(hit):
        return "Balance 12" if hit.headers["Authorization"] == f"Bearer {RENEWED}" else "Who?"

    routes = {"/": script, "/renew": json.dumps({"access_token": RENEWED}), "/api": api}
    with fake_site(routes) as site:
        crawled = Crawled(store, site, storage_state=saved_login(tmp_path, site))
    assert crawled.pages["/"].text == "Balance 12"
    assert_nowhere_in(store, RENEWED)


def saved_login(folder, site, encoding="utf-8", **items):
    saved = [{"name": name, "value": value} for name, value in items.items()]
    state = {"cookies": [], "origins": [{"origin": site.url, "localStorage": saved}]}
    (folder / "login.json").write_text(json.dumps(state), encoding)
    return str(folder / "login.json")


def test_addresses_that_a_login_remembers_are_not_blanked(store, tmp_path):
    team, guide = "team-0123456789", "/getting-started-with-teams"
    with fake_site({f"/{team}/": page("Team", guide), guide: page("Guide")}) as site:
        login = saved_login(tmp_path, site, team=team, last=site.url + guide)
        crawled = Crawled(store, site, url=f"{site.url}/{team}/", storage_state=login, tabs=1)
    assert list(crawled.pages) == [f"/{team}/", guide]


def test_a_login_file_may_start_with_a_byte_order_mark(store, tmp_path):
    with fake_site({"/": "<body><script>document.write(localStorage.user)</script>"}) as site:
        login = saved_login(tmp_path, site, "utf-8-sig", user="Ada")
        assert Crawled(store, site, storage_state=login).pages["/"].text == "Ada"


FOREIGN = '{"cookies": [{"name": "a", "value": "secret", "domain": "a", "sameSite": "unset"}]}'


@pytest.mark.parametrize("content", [None, "", '{"cookies": "secret"}', FOREIGN])
def test_a_bad_login_file_is_one_line(store, tmp_path, content):
    if content is not None:
        (tmp_path / "login.json").write_text(content)
    with fake_site() as site, pytest.raises(ActsmithError, match="Cannot use the login") as caught:
        Crawled(store, site, storage_state=str(tmp_path / "login.json"))
    assert '"secret"' not in str(caught.value) and site.hits == []


def test_a_page_that_hangs_its_tab_later_does_not_cost_the_next_page(store):
    hang = "<script>setTimeout(() => { while (true) {} }, 1600)</script>"
    routes = {"/": page("Home", "/next", body=hang), "/next": Reply(page("Next"), delay=1.8)}
    with fake_site(routes) as site:
        assert list(Crawled(store, site, tabs=1, page_timeout=4).pages) == ["/", "/next"]


def hops(count):
    """Redirects cost requests, and need no browser."""
    return {"/": redirect("/1")} | {f"/{n}": redirect(f"/{n + 1}") for n in range(1, count)}


def test_the_rate_holds_across_processes(store):
    together = threading.Barrier(2)
    routes = hops(6) | {"/robots.txt": lambda _: (together.wait(60), Reply(status=404))[1]}
    with fake_site(routes) as site:
        runs = [start_crawl(store, {"name": name, "url": site.url, "rate": 10}) for name in "ab"]
        for run in runs:
            run.wait()
    times = sorted(hit.at for hit in site.hits if hit.path != "/robots.txt")
    assert len(times) == 14
    assert times[-1] - times[0] > 1, "each run alone may take 0.6 seconds"


def test_the_rate_holds_on_the_host_that_the_site_and_its_robots_file_moved_to(store):
    with fake_site(hops(5)) as new, fake_site() as old:
        moved = new.url.replace("127.0.0.1", "localhost")
        old.routes["/*"] = lambda hit: redirect(moved + hit.path)
        with pytest.raises(ActsmithError, match="HTTP 404"):
            Crawled(store, old, chromium=NO_BROWSER, rate=10, allow_hosts=[moved])
    times = [hit.at for hit in new.hits if hit.path != "/robots.txt"]
    assert len(times) == 6 and times[-1] - times[0] > 0.3


def test_the_crawl_delay_is_kept(store):
    routes = hops(2) | {"/robots.txt": "User-agent: *\nCrawl-delay: 0.4"}
    with fake_site(routes) as site, pytest.raises(ActsmithError, match="HTTP 404"):
        Crawled(store, site, chromium=NO_BROWSER)
    assert len(site.hits) == 4
    assert all(second.at - first.at > 0.2 for first, second in pairwise(site.hits))


def test_a_killed_crawl_goes_on_where_it_was(store):
    reached, killed = threading.Event(), threading.Event()

    def stall(_):
        reached.set()
        killed.wait(60)
        return page("Third")

    routes = {"/": page("Home", "/a"), "/a": page("First", "/b"), "/b": page("Second", "/c")}
    with fake_site(routes | {"/c": stall}) as site:
        run = start_crawl(store, {"name": "site", "url": f"{site.url}/"})
        assert reached.wait(120)
        run.kill()
        run.wait()
        killed.set()
        [journal] = store.home.rglob("*.warc.gz")
        journal.write_bytes(journal.read_bytes()[:-20])  # As if the kill had torn the last write.
        site.hits.clear()
        crawled = Crawled(store, site)
    assert [row.depth for row in crawled.pages.values()] == [0, 1, 2, 3]
    assert site.paths() == ["/robots.txt", "/c", "/sitemap.xml"]
    assert crawled.manifest.counts["pages rendered"] == 2
    assert crawled.archive.follow(f"{site.url}/a").body.decode() == routes["/a"]
