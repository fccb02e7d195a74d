import copy
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from actsmith.errors import ActsmithError
from actsmith.records.pages import Change
from actsmith.store.store import Store
from actsmith.web.crawl.checks import is_due, last_check
from actsmith.web.spec import SiteSpec
from tests.crawl.fake_site import NO_BROWSER, Crawled, Reply, fake_site, page

pytestmark = pytest.mark.xdist_group("crawl_refresh")

FRUIT = ["/apple", "/pear", "/plum", "/fig"]
PRICED = "<script>fetch('/price').then(r => r.text()).then(t => document.body.append(t))</script>"
STYLED = '<link rel="stylesheet" href="/style.css"><p class="offer">Offer</p><img src="/logo.svg">'
ROUTES = {
    "/": page("Home", *FRUIT, "/priced", "/styled", "/styled-too"),
    **{path: page(path) for path in FRUIT},
    "/apple": page("Apple", "/core"),
    "/core": page("Core"),
    "/priced": page("Priced", body=PRICED),
    "/price": "3 euros",
    "/styled": page("Styled", body=STYLED),
    "/styled-too": page("Styled too", body=STYLED),
    "/style.css": Reply("p { color: red }", type="text/css"),
    "/logo.svg": Reply('<svg xmlns="http://www.w3.org/2000/svg"/>', type="image/svg+xml"),
}


@pytest.fixture(scope="module")
def crawled_once(tmp_path_factory):
    with fake_site(ROUTES) as site:
        yield Crawled(Store(tmp_path_factory.mktemp("refresh")), site, tabs=1)


@pytest.fixture
def first(crawled_once, store):
    """The first crawl in a store of the test's own, with the site as it then was."""
    shutil.copytree(crawled_once.store.home, store.home)
    crawled = copy.copy(crawled_once)
    crawled.store, crawled.site.routes, crawled.site.hits = store, dict(ROUTES), []
    return crawled


def refreshed(first, **options):
    return Crawled(first.store, first.site, refresh=True, tabs=1, **options)


def changes(crawled):
    return {crawled.short(row.url): row.change for row in crawled.rows("changes", Change)}


def test_an_unchanged_site_is_checked_without_a_browser(first):
    again = refreshed(first, chromium=NO_BROWSER)
    assert again.reused and again.manifest == first.manifest
    asked = sorted(hit.path for hit in first.site.hits if hit.status == 304)
    assert asked == sorted(ROUTES.keys() - {"/logo.svg"})
    assert not [hit for hit in first.site.hits if hit.status == 200]
    assert last_check(first.store, "site").outcome == "unchanged"


def test_only_changed_pages_are_rendered(first):
    first.site.routes |= {
        "/price": "4 euros",
        "/plum": Reply(status=404),
        "/apple": page("Apple"),
        "/pear": page("/pear", "/core", "/new"),
        "/new": page("New"),
        "/fig": Reply(status=503),
    }
    second = refreshed(first)
    assert changes(second) == {
        **dict.fromkeys(["/priced", "/apple", "/pear"], "changed"),
        "/plum": "removed",
        "/new": "added",
    }
    counts = [
        second.manifest.counts[f"pages {k}"] for k in ("added", "changed", "removed", "rendered")
    ]
    assert counts == [1, 3, 1, 4]
    assert "4 euros" in second.pages["/priced"].text
    assert second.short(second.pages["/core"].parent) == "/pear"
    assert second.pages["/fig"] == first.pages["/fig"], "one failing page keeps its last capture"
    assert second.manifest.picture == first.manifest.picture

    url = first.site.url
    assert second.archive.lookup("GET", f"{url}/price").body == b"4 euros"
    assert second.archive.lookup("GET", f"{url}/logo.svg").status == 200
    assert first.archive.lookup("GET", f"{url}/price").body == b"3 euros"
    assert refreshed(first, chromium=NO_BROWSER).manifest == second.manifest


def test_a_style_sheet_changes_each_page_that_uses_it(first):
    first.site.routes["/style.css"] = Reply(".offer { display: none }", type="text/css")
    assert changes(refreshed(first)) == {"/styled": "changed", "/styled-too": "changed"}


def test_new_bytes_with_the_same_content_keep_the_version(first):
    first.site.routes["/fig"] += "<!-- served at noon -->"
    assert refreshed(first).manifest == first.manifest


@pytest.mark.parametrize(
    ("routes", "cause"),
    [
        ({"/": Reply(status=503)}, "HTTP 503"),
        ({"/": Reply("Go away", status=403)}, "HTTP 403"),
        ({"/robots.txt": Reply("User-agent: *\nDisallow: /")}, "robots.txt forbids"),
        (dict.fromkeys(FRUIT, Reply(status=502)), "requests that used to work now fail"),
        ({"/fig": page("Just a moment")}, "/fig shows a block page"),
        (dict.fromkeys(FRUIT, page("Members only")), "3 pages now all show"),
        ({"/": page("Home", "/fig")}, "only 2 of its 9 pages"),
    ],
)
def test_a_failing_site_keeps_its_last_good_version(first, routes, cause):
    first.site.routes |= routes
    with pytest.raises(ActsmithError, match=f"{cause}.*last good version is kept"):
        refreshed(first)
    assert first.store.manifest("site_graphs", "site") == first.manifest
    assert last_check(first.store, "site").outcome == "failed"

    first.site.routes = dict(ROUTES)
    assert refreshed(first, chromium=NO_BROWSER).reused


@pytest.mark.parametrize(
    ("settings", "home", "cause"),
    [
        ({"max_pages": 900}, page("Back soon"), "only 1 of its 9 pages"),
        ({"exclude": ["/fig"]}, page("Just a moment"), "shows a block page"),
    ],
)
def test_new_settings_do_not_let_a_failing_site_through(first, settings, home, cause):
    first.site.routes["/"] = home
    with pytest.raises(ActsmithError, match=f"{cause}.*last good version is kept"):
        refreshed(first, **settings)
    assert first.store.manifest("site_graphs", "site") == first.manifest


def test_a_change_is_seen_in_data_that_only_the_page_may_ask_for(store):
    def price(text):
        return lambda hit: text if "Referer" in hit.headers else Reply(status=403)

    with fake_site({"/": ROUTES["/priced"], "/price": price("3 euros")}) as site:
        crawled = Crawled(store, site)
        site.routes["/price"] = price("4 euros")
        assert "4 euros" in refreshed(crawled).pages["/"].text


def test_data_that_needs_the_cookie_of_its_page_is_checked_without_a_browser(store):
    routes = {
        "/": Reply(ROUTES["/priced"], headers={"Set-Cookie": "visit=1"}),
        "/price": lambda hit: "3 euros" if "Cookie" in hit.headers else Reply(status=403),
    }
    with fake_site(routes) as site:
        assert refreshed(Crawled(store, site), chromium=NO_BROWSER).reused
        assert [hit.status for hit in site.hits if hit.path == "/price"] == [200, 304]


def test_a_page_is_read_again_when_another_host_comes_back(store):
    with fake_site({"/price": Reply(status=503)}) as api, fake_site() as site:
        site.routes["/"] = ROUTES["/priced"].replace("/price", f"{api.url}/price")
        crawled = Crawled(store, site, allow_hosts=[api.url])
        assert refreshed(crawled, chromium=NO_BROWSER, allow_hosts=[api.url]).reused
        api.routes["/price"] = Reply("3 euros", headers={"Access-Control-Allow-Origin": "*"})
        assert "3 euros" in refreshed(crawled, allow_hosts=[api.url]).pages["/"].text


def test_a_lower_floor_accepts_a_site_that_shrank(first):
    first.site.routes |= dict.fromkeys([*FRUIT, "/priced"], Reply(status=410))
    assert len(refreshed(first, chromium=NO_BROWSER, refresh_floor=0).pages) == 3


@pytest.mark.parametrize(
    ("settings", "paths"),
    [
        ({"max_pages": 3}, ["/", "/apple", "/pear"]),
        ({"max_depth": 1, "include": ["/apple", "/core"]}, ["/", "/apple"]),
        (
            {"include": ["/p*", "/styled"], "exclude": ["/pl", "*led$"]},
            ["/", "/pear", "/priced", "/styled-too"],
        ),
    ],
)
def test_budgets_and_patterns_choose_the_pages(first, settings, paths):
    narrowed = Crawled(first.store, first.site, chromium=NO_BROWSER, **settings)
    assert list(narrowed.pages) == paths
    assert first.pages.keys() & set(first.site.paths()) == set(paths)


def test_a_site_is_due_by_its_own_interval(first):
    hourly = first.spec.model_copy(update={"refresh_hours": 1})
    later = datetime.now(UTC) + timedelta(hours=2)
    assert not is_due(first.store, hourly)
    assert is_due(first.store, hourly, later)
    assert not is_due(first.store, first.spec, later)
    assert is_due(first.store, SiteSpec(name="new", url=first.spec.url, refresh_hours=1))
