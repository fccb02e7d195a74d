"""Standard WARC files, a gzip member a record, so that any record can be read from its offset."""

import gzip
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from http.client import responses as phrases
from io import BytesIO
from pathlib import Path
from typing import Any, ClassVar

from warcio.recordloader import ArcWarcRecordLoader
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from actsmith.records.base import Record
from actsmith.web.archive.exchange import Request, Response, public

_KEY = "Actsmith-Key"
_DIGEST = "Actsmith-Digest"


@dataclass(frozen=True, kw_only=True)
class Entry(Record):
    """Where one record lies."""

    name: str
    """A request's key, or the name of a note."""
    file: str
    offset: int
    length: int
    digest: str

    key: ClassVar = ("name",)


class WarcFile:
    """A file to append to. Opened again after a kill, it keeps every whole record."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.entries: dict[str, Entry] = {}
        path.touch()
        end = 0
        for offset, end, data in _members(path):
            headers = _parse(data).rec_headers
            self._index(headers, offset, end - offset)
        self._file = path.open("r+b")
        self._file.truncate(end)
        self._file.seek(end)
        self._builder = WARCWriter(BytesIO(), gzip=False, warc_version="1.1")
        if not end:
            about = {"software": "Actsmith", "format": "WARC File Format 1.1"}
            self._append(self._builder.create_warcinfo_record(path.name, about))

    def add_response(self, request: Request, response: Response) -> None:
        length = ("Content-Length", str(len(response.body)))
        status = f"{response.status} {phrases.get(response.status, 'Unknown')}"
        http = StatusAndHeaders(status, [*public(response.headers), length], "HTTP/1.1")
        names = {_KEY: request.key, _DIGEST: response.digest}
        record = self._record("response", response.url, response.body, names, http_headers=http)
        self._append(record)
        if request.body:
            host, _, target = response.url.partition("//")[2].partition("/")
            headers = [("Host", host), *public(request.headers)]
            line = f"{request.method} /{target} HTTP/1.1"
            http = StatusAndHeaders(line, headers, is_http_request=True)
            pair = {"WARC-Concurrent-To": record.rec_headers["WARC-Record-ID"]}
            self._append(
                self._record("request", response.url, request.body, pair, http_headers=http)
            )

    def add_note(self, name: str, url: str, json: bytes) -> None:
        """Keep something that was derived from the responses for `url`."""
        kind = "application/json"
        self._append(self._record("metadata", url, json, {_KEY: name}, warc_content_type=kind))

    def close(self) -> None:
        self._file.close()

    def _record(self, kind: str, url: str, body: bytes, names: dict[str, str], **more: Any) -> Any:
        return self._builder.create_warc_record(
            url, kind, BytesIO(body), len(body), warc_headers_dict=names, **more
        )

    def _append(self, record: Any) -> None:
        plain = BytesIO()
        WARCWriter(plain, gzip=False).write_record(record)
        # warcio's own compression is fixed at the slowest level.
        packed = gzip.compress(plain.getvalue(), compresslevel=2)
        self._index(record.rec_headers, self._file.tell(), len(packed))
        self._file.write(packed)
        self._file.flush()

    def _index(self, headers: StatusAndHeaders, offset: int, length: int) -> None:
        if name := headers[_KEY]:
            digest = headers[_DIGEST] or ""
            self.entries[name] = Entry(
                name=name, file=str(self.path), offset=offset, length=length, digest=digest
            )


def read_response(path: Path, entry: Entry) -> Response:
    record = _read(path, entry)
    http = record.http_headers
    headers = [(name, value) for name, value in http.headers if name != "Content-Length"]
    url = record.rec_headers["WARC-Target-URI"]
    return Response(url, int(http.get_statuscode()), headers, record.raw_stream.read())


def read_note(path: Path, entry: Entry) -> bytes:
    return _read(path, entry).raw_stream.read()


def _read(path: Path, entry: Entry) -> Any:
    with path.open("rb") as file:
        file.seek(entry.offset)
        return _parse(gzip.decompress(file.read(entry.length)))


def _parse(data: bytes) -> Any:
    return ArcWarcRecordLoader().parse_record_stream(BytesIO(data), known_format="warc")


def _members(path: Path) -> Iterator[tuple[int, int, bytes]]:
    """The start, end and content of each gzip member, up to the first that is torn."""
    with path.open("rb") as file:
        while True:
            start, inflater, pieces = file.tell(), zlib.decompressobj(wbits=31), []
            try:
                while not inflater.eof and (chunk := file.read(16_384)):
                    pieces.append(inflater.decompress(chunk))
            except zlib.error:
                return
            if not inflater.eof:
                return
            yield start, file.seek(-len(inflater.unused_data), 1), b"".join(pieces)
