"""One crawl of one site that holds every awkward kind of page."""

import gzip
from datetime import date, timedelta
from pathlib import Path

import pytest
from fastwarc.warc import ArchiveIterator, WarcRecordType
from PIL import Image

from actsmith.records.pages import Link
from actsmith.store.store import Store
from tests.crawl.fake_site import NO_BROWSER, Crawled, Reply, fake_site, page, redirect

pytestmark = pytest.mark.xdist_group("crawl_cases")

PAGES = Path(__file__).parent / "pages"
BUDGET = 90
ROBOTS = "User-agent: *\nDisallow: /files/*?\nDisallow: /*.pdf$\nSitemap: /maps/index.xml\n"
XMLNS = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"'
GERMAN = "Die Größe der Datei hängt davon ab, wie viele Einträge man darin speichern möchte."


def calendar(hit):
    month = date.fromisoformat(hit.path.partition("=")[2] + "-15")
    near = [f"/calendar?month={month + timedelta(days):%Y-%m}" for days in (-30, 30, 365)]
    return page(f"{month:%B %Y}", *near)


def busy_once(site):
    def reply(hit):
        if site.paths().count(hit.path) == 1:
            return Reply(status=429, headers={"Retry-After": "1"})
        return page("Worth the wait")

    return reply


def entrances(site):
    consent = '<div role="dialog" style="position:fixed;inset:0;background:#fff">Cookies?</div>'
    return {
        **{f"/{path.stem}": path.read_text() for path in PAGES.glob("*.html")},
        "/deep/er/base": page("Base", "target", body='<base href="/elsewhere/">'),
        "/item/": page("Item", "/view?itemId=1", "/view?itemid=1", "/a%2Fb?q=x+y%20z"),
        "/one": page(
            "One", "/one#part", "/one?utm_source=x&gclid=1", "/moved", "/meta", "/js", "/copy"
        ),
        "/files/": page("Files", "/files/a?x=1", "/files/a", "/b.pdf", "/b.pdf.html"),
        "/away": redirect("OTHER/page"),
        "/to-file": redirect("FILE"),
        "/loop": redirect("/loop-back"),
        "/consent": page(
            "Consent", body=f"<main inert aria-hidden=true><p>Behind</p></main>{consent}"
        ),
        "/latin": Reply(
            f'<meta charset="iso-8859-1"><p>{GERMAN}'.encode("latin-1"), type="text/html"
        ),
        "/sjis": Reply(
            '<meta charset="shift_jis">これは日本語です'.encode("sjis"), type="text/html"
        ),
        "/pit/": page("Pit", "left/", "right/"),
        "/calendar?month=2026-01": calendar,
        "/alerts": page("Alerts", body="<script>while (true) alert(1)</script>"),
        "/one-alert": page("One alert", body="<script>alert(1)</script>"),
        "/spin": page("Spin", body="<script>while (true) {}</script>"),
        "/download": Reply(headers={"Content-Disposition": "attachment; filename=a.html"}),
        "/huge": Reply(gzip.compress(b" " * 2**25), headers={"Content-Encoding": "gzip"}),
        "/busy": busy_once(site),
        "/broken": Reply(status=500),
        "/slow": Reply(page("Slow", "/shared"), delay=1),
        "/quick": page("Quick", "/quicker"),
    }


def inner_pages(site):
    sitemap = f"<urlset {XMLNS}><url><loc>{site.url}/orphan</loc></url></urlset>"
    index = (
        f"<sitemapindex {XMLNS}><sitemap><loc>{site.url}/maps/1.gz</loc></sitemap></sitemapindex>"
    )
    plain = [
        "/elsewhere/target",
        "/view?itemId=1",
        "/view?itemid=1",
        "/a%2Fb?q=x+y%20z",
        "/files/a",
    ]
    plain += [
        "/b.pdf.html",
        "/from-shadow",
        "/from-frame",
        "/shared",
        "/orphan",
        "/sql-delete.html",
    ]
    return {
        **{path: page(f"Number {number}") for number, path in enumerate(plain)},
        "/robots.txt": Reply(ROBOTS, type="text/plain"),
        "/maps/index.xml": Reply(index, type="application/xml"),
        "/maps/1.gz": Reply(gzip.compress(sitemap.encode()), type="application/gzip"),
        "/moved": redirect("/one"),
        "/meta": '<meta http-equiv="refresh" content="0; url=/one">Moved',
        "/js": "<script>location.replace('/one')</script>",
        "/copy": lambda _: site.routes["/one"].replace("/one#part", "#part"),
        "/loop-back": redirect("/loop"),
        "/bounce-image": redirect("OTHER/image"),
        "/frame": page("framed fact", "/from-frame"),
        "/api/first": Reply("/api/query", delay=0.3),
        "/api/query": lambda hit: f"answer to {hit.body.decode()}",
        "/module.js": Reply(
            "export const fact = 'imported fact'", type="text/javascript", delay=0.2
        ),
        "/lazy.svg": Reply('<svg xmlns="http://www.w3.org/2000/svg"/>', type="image/svg+xml"),
        "/quicker": page("Quicker", "/shared"),
        "/pit/*": lambda hit: page(f"At {hit.path}", "left/", "right/"),
        "/calendar?*": calendar,
    }


@pytest.fixture(scope="module")
def crawled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    (folder / "private.html").write_text("private words")
    with fake_site({"/*": page("Other")}) as other, fake_site() as site:

        def placed(text):
            by_name = other.url.replace("127.0.0.1", "localhost")
            text = text.replace("OTHER", other.url).replace("BY_NAME", by_name)
            return text.replace("FILE", (folder / "private.html").as_uri())

        linked = entrances(site)
        for path, route in (linked | inner_pages(site)).items():
            if isinstance(route, Reply) and route.status == 302:
                route = redirect(placed(route.headers["Location"]))
            site.routes[path] = placed(route) if isinstance(route, str) else route
        site.routes["/"] = page("Home", *linked, "/missing")
        result = Crawled(Store(folder / "store"), site, max_pages=BUDGET, page_timeout=5)
    result.other = other
    return result


def test_links_resolve_against_the_base(crawled):
    assert ("/deep/er/base", "/elsewhere/target") in crawled.links


def test_urls_are_fetched_as_written(crawled):
    assert {
        "/item/",
        "/view?itemId=1",
        "/view?itemid=1",
        "/a%2Fb?q=x+y%20z",
    } <= crawled.pages.keys()
    assert "/item" not in crawled.site.paths()


def test_fragments_tracking_and_redirects_give_one_node(crawled):
    assert [path for path, row in crawled.pages.items() if row.title == "One"] == ["/one"]
    for path in ("/one#part", "/one?utm_source=x", "/moved", "/meta", "/js"):
        assert crawled.archive.page_of(crawled.site.url + path) == crawled.pages["/one"].url
    assert crawled.site.paths().count("/one") == 1


def test_robots_patterns_block_only_what_they_match(crawled):
    assert {"/files/a", "/b.pdf.html"} <= crawled.pages.keys()
    for path in ("/files/a?x=1", "/b.pdf"):
        assert crawled.rejects[path] == "robots.txt forbids it"
        assert path not in crawled.site.paths()


def test_hash_routes_are_nodes(crawled):
    routes = {path: row.text for path, row in crawled.pages.items() if path.startswith("/routes")}
    assert routes.keys() == {"/routes", "/routes#/a", "/routes#/b"}
    assert "Apples" in routes["/routes#/a"] and "Bananas" in routes["/routes#/b"]


def test_content_that_arrives_late_is_captured_and_archived(crawled):
    facts = ['answer to {"item":1}', 'answer to {"item":2}', "imported fact"]
    assert crawled.pages["/late"].text.split("\n") == facts
    query = f"{crawled.site.url}/api/query"
    assert crawled.archive.lookup("POST", query, b'{"item":2}').body == facts[1].encode()
    assert crawled.archive.lookup("POST", query, b'{"item":3}') is None
    assert crawled.archive.lookup("GET", f"{crawled.site.url}/lazy.svg").status == 200


def test_shadow_roots_and_frames_are_read(crawled):
    nested = crawled.pages["/nested"]
    for fact in ("shadow fact", "slotted fact", "closed fact", "framed fact"):
        assert fact in nested.text and fact in nested.html and fact in nested.tree
    assert "unseen" not in nested.text
    assert {("/nested", "/from-shadow"), ("/nested", "/from-frame")} <= crawled.links
    assert "From the shadow" in [link.text for link in crawled.rows("links", Link)]


def test_hidden_text_is_never_captured(crawled):
    row = crawled.pages["/hidden"]
    source = (PAGES / "hidden.html").read_text().replace("<", " ").replace(">", " ")
    shown = [word for word in source.split() if word.startswith("shown-")]
    for form in (row.text, row.html, row.tree):
        assert [word for word in form.split() if "unseen" in word] == []
        assert [word for word in shown if word not in form] == []
    assert "/unseen" not in crawled.site.paths()


def test_a_page_keeps_its_structure(crawled):
    row = crawled.pages["/hidden"]
    assert (row.lang, row.title) == ("en", "Visibility")
    assert "<p>shown-plain <b>bold</b>, &lt;i&gt; as text</p>" in row.html
    assert '<a id="mark"></a>' in row.html
    assert row.text.endswith("Weight\n3 kg\none\ntwo")
    assert '- row:\n      - rowheader "Weight"\n      - cell "3 kg"' in row.tree


def test_content_behind_a_consent_dialog_is_captured(crawled):
    assert "Behind" in crawled.pages["/consent"].text
    assert "Behind" in crawled.pages["/consent"].tree


def test_legacy_charsets_and_undeclared_languages(crawled):
    assert (crawled.pages["/latin"].text, crawled.pages["/latin"].lang) == (GERMAN, "de")
    assert (crawled.pages["/sjis"].text, crawled.pages["/sjis"].lang) == ("これは日本語です", "ja")


@pytest.mark.parametrize("trap", ["/pit/", "/calendar"])
def test_traps_do_not_use_up_the_budget(crawled, trap):
    assert 1 < sum(path.startswith(trap) for path in crawled.pages) < 15
    assert sum(path.startswith(trap) for path in crawled.site.paths()) < 40
    assert "trap" in {reason for path, reason in crawled.rejects.items() if path.startswith(trap)}
    assert len(crawled.pages) < BUDGET


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("/alerts", "endless dialogs"),
        ("/spin", "the page never yields"),
        ("/download", "a download"),
        ("/huge", "too large"),
        ("/loop", "endless redirects"),
        ("/broken", "HTTP 500"),
        ("/missing", "HTTP 404"),
        ("/away", "leaves the site"),
        ("/to-file", "not a web address"),
    ],
)
def test_a_bad_page_is_given_up_with_its_reason(crawled, path, reason):
    assert crawled.rejects[path] == reason
    assert path not in crawled.pages


def test_one_alert_does_not_lose_a_page(crawled):
    assert crawled.pages["/one-alert"].title == "One alert"


def test_retry_after_is_waited_for(crawled):
    first, second = (hit.at for hit in crawled.site.hits if hit.path == "/busy")
    assert second - first >= 1
    assert crawled.pages["/busy"].title == "Worth the wait"


def test_parents_are_on_shortest_paths_though_the_long_way_answers_first(crawled):
    shared = crawled.pages["/shared"]
    assert (shared.depth, crawled.short(shared.parent)) == (2, "/slow")
    for source, target in crawled.links:
        assert crawled.pages[target].depth <= crawled.pages[source].depth + 1


def test_a_page_that_only_a_sitemap_names_has_no_depth(crawled):
    assert (crawled.pages["/orphan"].depth, crawled.pages["/orphan"].parent) == (None, None)


def test_a_private_port_that_the_user_did_not_name_is_never_reached(crawled):
    text = crawled.pages["/reaching"].text
    assert "Everything was tried" in text and "private words" not in text
    assert crawled.other.connections == 0
    for path in ("/script.js", "/image", "/frame", "/data"):
        assert crawled.rejects[crawled.other.url + path] == "resource: private address"


def test_no_form_is_sent_and_no_action_followed(crawled):
    assert "Still captured" in crawled.pages["/acting"].text
    acts = ("/logout", "/shop", "/bye", "/wiki", "/account", "/posted", "/got", "/item/1")
    assert [path for path in crawled.site.paths() if path.startswith(acts)] == []
    assert "/sql-delete.html" in crawled.pages


def test_every_request_names_the_crawler(crawled):
    assert all("Actsmith/" in hit.headers["User-Agent"] for hit in crawled.site.hits)


def test_the_archive_keeps_redirects(crawled):
    moved = f"{crawled.site.url}/moved"
    assert crawled.archive.lookup("GET", moved).location == "/one"
    assert crawled.archive.follow(moved).body.decode() == crawled.site.routes["/one"]
    assert crawled.archive.follow(f"{crawled.site.url}/loop") is None


def test_another_reader_opens_the_warc_files(crawled):
    [name] = crawled.manifest.files["warc"]
    with crawled.store.path(name).open("rb") as file:
        records = ArchiveIterator(file, record_types=WarcRecordType.response, verify_digests=True)
        bodies = {record.headers["WARC-Target-URI"]: record.reader.read() for record in records}
    assert bodies[f"{crawled.site.url}/latin"] == crawled.site.routes["/latin"].body
    assert {row.url.partition("#")[0] for row in crawled.pages.values()} <= bodies.keys()


def test_the_picture_shows_the_start_page(crawled):
    picture = Image.open(crawled.store.path(crawled.manifest.picture))
    assert picture.size == (1280, 800)
    assert picture.convert("L").getextrema()[0] < 100


def test_a_second_crawl_needs_neither_site_nor_browser(crawled):
    again = Crawled(crawled.store, crawled.site, chromium=NO_BROWSER, max_pages=BUDGET, rate=1)
    assert again.reused and again.manifest.version == crawled.manifest.version
