import gzip
import json
from functools import partial

import pytest

from actsmith.browser.chromium import Chromium
from actsmith.errors import ActsmithError
from actsmith.records.samples import Sample
from actsmith.screens.gui.pages.inputs import capture
from actsmith.screens.gui.pages.maker import audit_site
from actsmith.screens.gui.pages.stage import sample_pages
from actsmith.screens.gui.sources import gather
from actsmith.screens.spec import SynthSpec
from actsmith.web.crawl.stage import crawl_site
from actsmith.web.loopback import FolderHandler, serve_handler
from actsmith.web.spec import SiteSpec
from tests.screens.pages.outside import page, write_warc


class InProcess:
    """Spares the tests a new process and a new browser for each run."""

    map = staticmethod(map)


class Site:
    def __init__(self, folder):
        self.folder, self.asked, self.url = folder, [], ""

    def write(self, **pages):
        for name, html in pages.items():
            (self.folder / f"{name}.html").write_text(html)


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path / "site")
    site.folder.mkdir()

    class Logging(FolderHandler):
        def do_GET(self):
            site.asked.append(self.path)
            super().do_GET()

    with serve_handler(partial(Logging, directory=str(site.folder))) as site.url:
        yield site


def pages_of(store, **settings):
    found = gather(SynthSpec(name="gui", **settings), store)["pages"]
    return [item.name for item in found.items], {s.name: s.reason for s in found.skipped}


def test_a_site_is_sampled_offline_and_only_changed_pages_again(store, site):
    site.write(index=page('<p><a href="quay.html">The quay</a>'), quay=page("<p>Old news"))
    spec = SiteSpec(name="port", url=site.url, page_scenes=2, tabs=1)
    crawl_site(store, spec, Chromium())
    site.asked.clear()
    first = sample_pages(store, spec, InProcess()).manifest
    assert not site.asked
    assert first.rows("scenes") == 2
    assert store.path(first.picture).exists()
    assert sample_pages(store, spec, InProcess()).reused
    assert crawl_site(store, spec.changed(page_scenes=9), Chromium()).reused

    site.write(quay=page('<p><a href="/n">Fresh news</a>'))
    crawl_site(store, spec, Chromium(), refresh=True)
    second = sample_pages(store, spec, InProcess()).manifest
    assert (second.counts["scenes rendered"], second.counts["scenes reused"]) == (1, 1)
    samples = list(store.rows(second, "samples", Sample))
    (fresh,) = [sample for sample in samples if "Fresh news" in sample.instruction]
    assert json.loads(fresh.provenance)["url"] == f"{site.url}quay.html"
    assert all(s.id.startswith("page-port-") and s.modality == "gui" for s in samples)
    assert audit_site(store, second, [fresh], InProcess()) == []


def test_listed_pages_are_filtered_and_fetched_once(store, site, tmp_path):
    site.write(a=page(), de=page(lang="de"), private=page())
    (site.folder / "robots.txt").write_text("User-agent: *\nDisallow: /private")
    names = ["a.html", "a.html#again", "de.html", "gone.html", "private.html", "logout"]
    listing = tmp_path / "urls.txt"
    lines = ["My pages", "", *(site.url + name for name in names), "not an address"]
    listing.write_text("\r\n".join(lines), "utf-8-sig")
    kept, skipped = found = pages_of(store, urls=[str(listing)])
    assert kept == [f"{site.url}a.html"]
    assert skipped == {
        f"{site.url}de.html": "a page in another language",
        f"{site.url}gone.html": "HTTP 404",
        f"{site.url}private.html": "robots.txt forbids it",
        f"{site.url}logout": "an action, such as logout or cart",
        "urls.txt, line 9": "not a web address",
    }
    assert sorted(site.asked) == ["/a.html", "/de.html", "/gone.html", "/robots.txt"]
    assert pages_of(store, urls=[str(listing)]) == found
    assert len(pages_of(store, urls=[str(listing)], page_languages=[])[0]) == 2
    assert len(site.asked) == 4


def test_a_list_does_not_open_a_private_network(store, site, tmp_path, monkeypatch):
    monkeypatch.setattr(capture, "_THIS_MACHINE", ())
    (tmp_path / "urls.txt").write_text(site.url)
    with pytest.raises(ActsmithError, match=r"private address.*allow_hosts"):
        pages_of(store, urls=[str(tmp_path / "urls.txt")])
    assert not site.asked


@pytest.mark.parametrize("name", ["plain.warc", "by-record.warc.gz", "whole.warc.gz"])
def test_warc_pages_are_filtered_by_status_language_and_domain(store, tmp_path, name):
    many = [(f"http://{'www.' * (n % 2)}big.example/{n}", page()) for n in range(52)]
    german = "<p>Der Hafen ist heute geschlossen, weil das Wetter sehr schlecht ist.</p>"
    others = [("http://a.example/", page(), "404 Not Found"), ("http://b.example/", german)]
    path = tmp_path / name
    write_warc(path, [*many, *others, ("http://c.example/", page())])
    if name.startswith("whole"):
        path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes())))
    kept, skipped = pages_of(store, warcs=[str(path)])
    assert kept == [*(url for url, _ in many[:50]), "http://c.example/"]
    assert list(skipped.values()) == [
        *["over 50 pages of one domain"] * 2,
        *["HTTP 404", "a page in another language"],
    ]


def test_a_corrupt_warc_is_named_and_nothing_usable_is_an_error(store, tmp_path):
    folder = tmp_path / "warcs"
    folder.mkdir()
    (folder / "junk.warc").write_bytes(b"\x89PNG junk\n" * 20)
    with pytest.raises(ActsmithError, match=r"junk\.warc: unusable WARC"):
        pages_of(store, warcs=[str(folder)])
    torn = folder / "torn.warc.gz"
    write_warc(torn, [("http://a.example/", page()), ("http://b.example/", page())])
    torn.write_bytes(torn.read_bytes()[:-60])
    assert pages_of(store, warcs=[str(folder)]) == (
        ["http://a.example/"],
        {"junk.warc": "unusable WARC", "torn.warc.gz": "unusable WARC"},
    )
