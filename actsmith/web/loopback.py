"""HTTP servers on 127.0.0.1 that last as long as a `with` block."""

import contextlib
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

from actsmith.errors import ActsmithError
from actsmith.fingerprint import file_hash

HOST = "127.0.0.1"


class Handler(BaseHTTPRequestHandler):
    """A silent handler that keeps connections alive, so each response needs a Content-Length."""

    protocol_version = "HTTP/1.1"
    # Headers and body are two writes, and Nagle's algorithm holds the second for 40 ms.
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        pass


class FolderHandler(Handler, SimpleHTTPRequestHandler):
    """Files, with an ETag, because Last-Modified cannot tell two edits in one second apart."""

    _etag: str | None = None

    def send_head(self) -> BinaryIO | None:
        file = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            file /= "index.html"
        with contextlib.suppress(OSError, ValueError):
            self._etag = f'"{file_hash(file)}"'
        if "If-None-Match" in self.headers and self.headers["If-None-Match"] == self._etag:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            self.end_headers()
            return None
        return super().send_head()

    def end_headers(self) -> None:
        if self._etag:
            self.send_header("ETag", self._etag)
        self._etag = None
        super().end_headers()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, port: int, handler: Callable[..., BaseHTTPRequestHandler]) -> None:
        self.connections: set[socket.socket] = set()
        super().__init__((HOST, port), handler)

    def process_request(self, request: Any, client_address: Any) -> None:
        self.connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self.connections.discard(request)
        super().close_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Browsers drop connections all the time."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def server_close(self) -> None:
        """A kept-alive connection would otherwise go on answering for a stopped server."""
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        super().server_close()


@contextlib.contextmanager
def serve_handler(handler: Callable[..., BaseHTTPRequestHandler], port: int = 0) -> Iterator[str]:
    """Yield the base URL, which ends in a slash. Port 0 is any free port."""
    try:
        server = _Server(port, handler)
    except (OSError, OverflowError) as error:
        raise ActsmithError(
            f"Cannot listen on {HOST}:{port} ({error}). Stop what uses it, or choose another port."
        ) from error
    with server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/"
        finally:
            server.shutdown()


def serve_folder(folder: Path | str, port: int = 0) -> contextlib.AbstractContextManager[str]:
    """Yield the base URL of the folder's files, which ends in a slash."""
    if not Path(folder).is_dir():
        raise ActsmithError(f"{folder} is not a folder. Name the folder that holds the site.")
    return serve_handler(partial(FolderHandler, directory=str(folder)), port)
