import base64
import mimetypes
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

from actsmith.browser.chromium import Chromium
from actsmith.records.tasks import Evidence
from actsmith.store.manifest import Manifest
from actsmith.store.store import Store
from actsmith.web.crawl.stage import crawl_site
from actsmith.web.loopback import Handler, serve_handler
from actsmith.web.replay.goals import Goal
from actsmith.web.replay.paths import replay_paths
from actsmith.web.spec import SiteSpec

OBSTACLES = yaml.safe_load(Path(__file__).with_name("obstacles.yaml").read_bytes())


@dataclass
class Captured:
    """A crawled site whose origin has stopped."""

    store: Store
    spec: SiteSpec
    graph: Manifest
    origin: str

    def goal(self, name, *evidence, **more):
        return Goal(name, [Evidence(self.origin + path, quote) for path, quote in evidence], **more)

    def replay(self, *goals, **options):
        return replay_paths(self.store, self.graph, Chromium(), goals, **options)


def site_handler(pages, other):
    class Site(Handler):
        def do_GET(self):
            path = self.path.partition("?")[0]
            page = pages.get(path, f"<p>Arrived by {path[4:]}" if path[:4] == "/to/" else "")
            origin, kind = f"http://{self.headers['Host']}", mimetypes.guess_type(path)[0]
            self.send_response(302 if isinstance(page, dict) else 200 if page else 404)
            if isinstance(page, dict):
                self.send_header("Location", page["redirect"].replace("ORIGIN", origin))
                page = ""
            page = page.replace("OTHER64", base64.b64encode(other.encode()).decode())
            page = page.replace("ORIGIN", origin).replace("OTHER", other)
            body = (page if kind else f"<!doctype html>{page}").encode("latin-1")
            self.send_header("Content-Type", kind or "text/html")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    return Site


@pytest.fixture(scope="session")
def bystander():
    """A live server that stands for the rest of the web, and the connections that it got."""
    connections = []

    class Counter(Handler):
        def handle(self):
            connections.append(self.client_address)

    with serve_handler(Counter) as base:
        yield base.rstrip("/"), connections


@pytest.fixture(scope="session")
def capture(tmp_path_factory, bystander):
    def crawl(start, pages=OBSTACLES, after=None):
        store = after.store if after else Store(tmp_path_factory.mktemp("store"))
        port = int(after.origin.rpartition(":")[2]) if after else 0
        with serve_handler(site_handler(pages, bystander[0]), port) as base:
            spec = SiteSpec(name="site", url=base + start[1:], block_other_hosts=True)
            graph = crawl_site(store, spec, Chromium(), refresh=bool(after)).manifest
        return Captured(store, spec, graph, base.rstrip("/"))

    return crawl


@pytest.fixture(scope="session")
def obstacles(capture):
    return capture("/")
