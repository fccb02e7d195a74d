"""Reads another tool's WARC file, a record at a time."""

import gzip
from collections.abc import Iterator
from email.message import Message
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from warcio.archiveiterator import WARCIterator

from actsmith.browser.scripts import View
from actsmith.screens.sources import Skipped
from actsmith.web.archive.exchange import Response
from actsmith.web.crawl.client import MOST_BYTES, PAGE_TYPES
from actsmith.web.crawl.language import language_of
from actsmith.web.crawl.refusal import Refusal
from actsmith.web.urls import is_web, resource_url

# The body is stored decoded, and a policy of the origin's has no use offline.
_KEPT_HEADERS = ("content-type", "content-language", "location", "access-control-allow-origin")
_ENOUGH_FOR_LANGUAGE = 100_000


def responses_in(path: Path) -> Iterator[Response | Skipped]:
    """Raises Refusal where the file stops making sense, after all that came before."""
    try:
        # warcio itself refuses a file that was compressed whole, and not record by record.
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            for record in WARCIterator(_Strict(file)):
                url = record.rec_headers.get_header("WARC-Target-URI", "")
                if record.rec_type == "response" and record.http_headers and is_web(url):
                    yield from _read(resource_url(url), record)
    except Exception as error:  # Decoders raise errors of every kind on a corrupt file.
        cause = str(error).strip().partition("\n")[0][:200]
        raise Refusal("unusable WARC", cause.encode(errors="replace").decode()) from error


def skim(page: Response) -> View:
    """A page's title and language, with no browser."""
    kind = Message()
    kind["content-type"] = page.header("content-type")
    start = page.body[:_ENOUGH_FOR_LANGUAGE].rpartition(b"<")[0]
    soup = BeautifulSoup(start or page.body, "lxml", from_encoding=kind.get_content_charset())
    declared = str(soup.html.get("lang", "")).strip() if soup.html else ""
    text = soup.get_text("\n", strip=True)
    title = " ".join(soup.title.get_text().split()) if soup.title else ""
    view = View(lang=declared, title=title, text=text, tree="", html="", links=[])
    view.lang = language_of(view, page)
    return view


def _read(url: str, record: Any) -> Iterator[Response | Skipped]:
    http = record.http_headers
    status = http.get_statuscode()
    headers = [(name, value) for name, value in http.headers if name.lower() in _KEPT_HEADERS]
    body = record.content_stream().read(MOST_BYTES + 1)
    response = Response(url, int(status) if status.isdecimal() else 0, headers, body)
    if len(body) <= MOST_BYTES and not record.rec_headers.get_header("WARC-Truncated"):
        yield response
    elif response.media_type in PAGE_TYPES:
        yield Skipped(url, "a page that is cut short or too large")


class _Strict:
    """warcio takes an EOFError for the end of the archive, though from gzip it means a torn one."""

    def __init__(self, file: Any) -> None:
        self._file = file

    def read(self, size: int = -1) -> bytes:
        try:
            return self._file.read1(size)
        except EOFError as error:
            raise OSError("the file is cut short") from error
