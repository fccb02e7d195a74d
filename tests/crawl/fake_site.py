"""A site whose every response a test chooses, and which logs what it was asked."""

import hashlib
import time
from contextlib import contextmanager
from dataclasses import dataclass, field

from actsmith.browser.chromium import Chromium
from actsmith.records.base import Reject
from actsmith.records.pages import Link, Page
from actsmith.web.archive.archive import Archive
from actsmith.web.crawl.stage import crawl_site
from actsmith.web.loopback import Handler, serve_handler
from actsmith.web.spec import SiteSpec


@dataclass
class Reply:
    body: str | bytes = ""
    status: int = 200
    type: str = "text/html; charset=utf-8"
    headers: dict = field(default_factory=dict)
    delay: float = 0


@dataclass
class Hit:
    method: str
    path: str
    headers: object
    body: bytes
    at: float
    status: int = 0


def page(title, *hrefs, body=""):
    links = "".join(f'<li><a href="{href}">link</a>' for href in hrefs)
    return f'<!doctype html><html lang="en"><title>{title}</title><h1>{title}</h1>{body}<ul>{links}'


def redirect(location):
    return Reply(status=302, headers={"Location": location})


class FakeSite:
    """`routes` maps a path, or a prefix and *, to HTML, a Reply, or a function of the Hit."""

    def __init__(self):
        self.url = ""
        self.routes = {}
        self.hits = []
        self.connections = 0

    def paths(self):
        return [hit.path for hit in self.hits]

    def reply(self, hit):
        prefixes = (key for key in self.routes if key[-1] == "*" and hit.path.startswith(key[:-1]))
        route = self.routes.get(hit.path) or self.routes.get(next(prefixes, ""), Reply(status=404))
        reply = route(hit) if callable(route) else route
        return Reply(reply) if isinstance(reply, str) else reply


@contextmanager
def fake_site(routes=()):
    site = FakeSite()
    site.routes.update(routes)

    class Answering(Handler):
        def setup(self):
            site.connections += 1
            super().setup()

        def do_GET(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            hit = Hit(self.command, self.path, self.headers, sent, time.time())
            site.hits.append(hit)
            reply = site.reply(hit)
            time.sleep(reply.delay)
            body = reply.body.encode() if isinstance(reply.body, str) else reply.body
            etag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
            fresh = reply.status == 200 and self.headers.get("If-None-Match") == etag
            hit.status, body = (304, b"") if fresh else (reply.status, body)
            self.send_response(hit.status)
            usual = {"Content-Type": reply.type, "Content-Length": len(body), "ETag": etag}
            for name, value in (usual | reply.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_PUT = do_DELETE = do_GET

    with serve_handler(Answering) as url:
        site.url = url.rstrip("/")
        yield site


class Crawled:
    """A crawl's tables, with URLs shortened to their paths."""

    def __init__(self, store, site, refresh=False, chromium=None, **settings):
        self.store, self.site = store, site
        self.spec = SiteSpec(**{"name": "site", "url": f"{site.url}/", **settings})
        published = crawl_site(store, self.spec, chromium or Chromium(), refresh=refresh)
        self.manifest, self.reused = published.manifest, published.reused
        self.archive = Archive(store, self.manifest)
        self.pages = {self.short(row.url): row for row in self.rows("pages", Page)}
        self.links = {
            (self.short(r.source), self.short(r.target)) for r in self.rows("links", Link)
        }
        self.rejects = {self.short(row.item): row.reason for row in self.rows("rejects", Reject)}

    def rows(self, table, record):
        return list(self.store.rows(self.manifest, table, record))

    def short(self, url):
        return url.removeprefix(self.site.url)


NO_BROWSER = Chromium("/no/such/browser")
