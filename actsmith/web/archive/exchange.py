"""A request and its response, as the archive keeps them."""

import hashlib
import re
from dataclasses import dataclass, field
from functools import cached_property

from actsmith.web.urls import resource_url

Headers = list[tuple[str, str]]

_PRIVATE = re.compile(r"cookie|auth|token|[cx]srf|secret|session|api-?key|signature", re.IGNORECASE)


def public(headers: Headers) -> Headers:
    """The headers that can carry no cookie or credential."""
    return [(name, value) for name, value in headers if not _PRIVATE.search(name)]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


@dataclass(frozen=True)
class Request:
    url: str
    method: str = "GET"
    body: bytes = b""
    headers: Headers = field(default_factory=list)

    @property
    def key(self) -> str:
        """Requests with one key get one response."""
        key = f"{self.method} {resource_url(self.url)}"
        return f"{key} {digest(self.body)}" if self.body else key


@dataclass(frozen=True)
class Response:
    """One hop: a redirect is a response of its own. The body is whole and not compressed."""

    url: str
    status: int
    headers: Headers
    body: bytes

    def header(self, name: str) -> str:
        return next((value for key, value in self.headers if key.lower() == name.lower()), "")

    @property
    def media_type(self) -> str:
        return self.header("content-type").partition(";")[0].strip().lower()

    @property
    def location(self) -> str:
        """Where a redirect leads, as the server wrote it; empty for any other response."""
        return self.header("location") if self.status in (301, 302, 303, 307, 308) else ""

    @cached_property
    def digest(self) -> str:
        """Equal for responses that a browser would treat alike."""
        return digest(f"{self.status} {self.location!r} {self.media_type!r} ".encode() + self.body)
