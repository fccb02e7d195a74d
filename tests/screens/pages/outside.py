"""WARC files as another tool writes them."""

import gzip
from io import BytesIO

from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter


def page(body="", lang="en"):
    links = '<a href="/t">Tide tables</a> <a href="/f">Ferry times</a>'
    return f'<html lang="{lang}"><title>Port</title><p>All about the harbour.</p>{links}{body}'


def write_warc(path, responses):
    """Each is (url, body) and then, if wanted, a status and a media type."""
    with path.open("wb") as file:
        writer = WARCWriter(file, gzip=path.suffix == ".gz")
        for url, body, *rest in responses:
            status, kind = (*rest, *("200 OK", "text/html")[len(rest) :])
            headers = [("Content-Type", f"{kind}; charset=utf-8"), ("Content-Encoding", "gzip")]
            http = StatusAndHeaders(status, headers, "HTTP/1.1")
            payload = gzip.compress(body.encode())
            writer.write_record(
                writer.create_warc_record(
                    url, "response", BytesIO(payload), len(payload), http_headers=http
                )
            )
    return str(path)
