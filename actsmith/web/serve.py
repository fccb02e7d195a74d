"""One version of a captured site on loopback, from its archive alone, for any browser."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from actsmith.records.pages import Page
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.web.archive.archive import Archive
from actsmith.web.archive.exchange import Request, Response
from actsmith.web.loopback import Handler, serve_handler
from actsmith.web.mirror.rewrite import GUARD, PREFIX, Mirror, origins
from actsmith.web.replay.answers import Answers
from actsmith.web.spec import SiteSpec
from actsmith.web.urls import is_web, origin, redirected

_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'"
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")
_LARGEST_BODY = 10_000_000
_FILES = files("actsmith.web.mirror")


@dataclass(frozen=True)
class _Site:
    answers: Answers
    start: str
    captured: frozenset[str]

    def mirror(self, base: str) -> Mirror:
        return Mirror(base.rstrip("/"), origin(self.start), self.captured)


@contextmanager
def serve_site(store: Store, name: str, version: str | None = None, port: int = 0) -> Iterator[str]:
    """Yield the local address of the start page. `version` is one of the site or of its tasks."""
    graph = _graph(store, name, version)
    archive = Archive(store, graph)
    start = next(store.rows(graph, "pages", Page)).url
    site = _Site(Answers(archive), start, origins(archive.entries))
    with serve_handler(partial(_SiteHandler, site), port) as base:
        yield site.mirror(base).local(start)


def _graph(store: Store, name: str, version: str | None) -> Manifest:
    if version and (tasks := store.manifest("verified_tasks", name, version)):
        return store.input_of(tasks, "site_graphs")
    if store.manifest("site_graphs", name, version) is None:
        store.spec(SiteSpec, name)  # An unknown site is the likelier mistake.
    return store.require("site_graphs", name, version)


class _SiteHandler(Handler):
    def __init__(self, site: _Site, *connection: Any) -> None:
        self._site = site
        super().__init__(*connection)

    def do_GET(self) -> None:
        host, length = self.headers.get("Host", ""), self.headers.get("Content-Length", "0")
        # Any other name means that a live page has pointed its own domain at this machine.
        if not _LOOPBACK.fullmatch(host):
            self.send_error(403, "Address this server as 127.0.0.1 or localhost")
        elif not length.isdecimal() or int(length) > _LARGEST_BODY:
            self.send_error(413, "The archive holds no request of this length")
        else:
            self._answer(self._site.mirror(f"http://{host}"), self.rfile.read(int(length)))

    do_HEAD = do_POST = do_GET

    def _answer(self, mirror: Mirror, body: bytes) -> None:
        url = mirror.original(self.path)
        if self.path == GUARD:
            guard = _FILES.joinpath("guard.js").read_text("utf-8").rstrip().removesuffix(";")
            self._send(200, "text/javascript", f"({guard})({json.dumps(mirror.home)});".encode())
        elif response := self._find(mirror, url, body):
            onward = response.location and redirected(url, response.location)
            location = mirror.local(onward) if is_web(onward) else ""
            kind = response.header("content-type")
            self._send(response.status, kind, mirror.body(response), location)
        else:
            page = Template(_FILES.joinpath("missing.html").read_text("utf-8"))
            text = page.substitute(url=escape(url), start=escape(mirror.local(self._site.start)))
            self._send(404, "text/html", text.encode())

    def _find(self, mirror: Mirror, url: str, body: bytes) -> Response | None:
        """A style sheet or script from another host may name a file by that host's root."""
        urls = [url]
        referrer = self.headers.get("Referer", "").removeprefix(mirror.base)
        if referrer.startswith(PREFIX) and not self.path.startswith(PREFIX):
            urls.insert(0, origin(mirror.original(referrer)) + self.path)
        method = "POST" if self.command == "POST" else "GET"
        found = (self._site.answers.response(Request(url, method, body)) for url in urls)
        return next(filter(None, found), None)

    def _send(self, status: int, content_type: str, body: bytes, location: str = "") -> None:
        """No other captured header is passed on: many name the origin, or hosts to report to."""
        headers = {
            "Content-Type": content_type,
            "Content-Length": str(len(body)),
            "Location": location,
            "Content-Security-Policy": _POLICY,
            "X-DNS-Prefetch-Control": "off",
            "Cache-Control": "no-cache",  # Another site or version may take this port next.
        }
        self.send_response(status)
        for name, value in headers.items():
            if value:
                self.send_header(name, value.encode().decode("latin-1"))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)
