"""One version of a captured site, read at random from its WARC files."""

from actsmith.records.pages import Alias
from actsmith.store.manifest import Output
from actsmith.store.store import Store
from actsmith.web.archive.exchange import Request, Response
from actsmith.web.archive.warc import Entry, read_note, read_response
from actsmith.web.urls import page_url, redirected

MOST_REDIRECTS = 10


class Archive:
    """Only the index is held in memory, and no file stays open, so threads may share one."""

    def __init__(self, store: Store, site_graph: Output) -> None:
        self._store = store
        self.entries = {entry.name: entry for entry in store.rows(site_graph, "records", Entry)}
        self.aliases = {row.url: row.page for row in store.rows(site_graph, "aliases", Alias)}

    def lookup(self, method: str, url: str, body: bytes | None = None) -> Response | None:
        """The response to one request, which may be a redirect."""
        return self.response(Request(url, method.upper(), body or b"").key)

    def follow(self, url: str) -> Response | None:
        """The response to a GET, at the end of its redirects."""
        for _ in range(MOST_REDIRECTS + 1):
            response = self.lookup("GET", url)
            if response is None or not response.location:
                return response
            url = redirected(url, response.location)
        return None

    def page_of(self, url: str) -> str:
        """The `Page.url` that a browser at this address is showing, if it shows a captured page."""
        name = page_url(url)
        return self.aliases.get(name, name)

    def response(self, key: str) -> Response | None:
        entry = self.entries.get(key)
        return read_response(self._store.path(entry.file), entry) if entry else None

    def note(self, name: str) -> bytes | None:
        entry = self.entries.get(name)
        return read_note(self._store.path(entry.file), entry) if entry else None
