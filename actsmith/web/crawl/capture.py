"""A rendered page, and what it was rendered from. It is kept in the WARC file, as a note."""

from functools import cached_property

from pydantic import BaseModel

from actsmith.browser.scripts import View
from actsmith.fingerprint import fingerprint
from actsmith.web.archive.exchange import Request, digest
from actsmith.web.urls import page_url

DEAD = "dead"


class Need(BaseModel):
    """A script, style sheet, frame or data request on which a page's content depends."""

    url: str
    method: str = "GET"
    body: str = ""
    """In Latin-1, which holds any bytes."""
    headers: list[tuple[str, str]] = []
    digest: str
    """Of the response. Empty if none is on record, so that the page is always rendered anew;
    `DEAD` if another host did not answer, so that it is rendered anew once that host does."""

    @property
    def request(self) -> Request:
        return Request(self.url, self.method, self.body.encode("latin-1"), self.headers)


class Capture(BaseModel):
    url: str
    view: View
    leaving: str | None
    """Where the page sends its visitors at once."""
    source: str
    """Names the document and the code that read it."""
    needs: list[Need]
    media: list[str]
    """The keys of its images and fonts."""
    refused: dict[str, str]
    """The reason for each resource that it was denied."""
    picture: str | None
    """A JPEG in base 64, of the start page only."""

    @property
    def is_start(self) -> bool:
        return self.picture is not None

    @staticmethod
    def note_name(url: str) -> str:
        return f"capture {url}"

    @cached_property
    def content_hash(self) -> str:
        links = "\n".join(f"{link.href} {link.text}" for link in self.view.links)
        return digest(f"{self.view.title}\n{self.view.text}\n\n{links}".encode())

    @cached_property
    def likeness(self) -> str:
        """Equal for one page at two addresses, though its links to its own sections differ."""
        own = f"{self.url}#"
        links = [page_url(link.href) for link in self.view.links if not link.href.startswith(own)]
        return fingerprint(self.view.title, digest(self.view.text.encode()), " ".join(links))
