"""A login, from a Playwright storage-state file."""

import re
from functools import cached_property
from http.cookies import Morsel
from pathlib import Path
from typing import Any, Literal, Self

from aiohttp import CookieJar
from pydantic import BaseModel, ValidationError
from yarl import URL

from actsmith.errors import ActsmithError

_TOKEN = re.compile(rb"[\w.%+=~-]{12,}")
_LOOKS_RANDOM = re.compile(rb"\d|.{20}")
_WORDS = re.compile(rb"[a-z]{1,15}([._-][a-z]{1,15})+")
_ISSUED = re.compile(
    rb'"((?:access|refresh|id|auth|session)?_?token|jwt|api_?key)"\s*:\s*"([\w.+/=~-]{12,})"',
    re.IGNORECASE,
)


class _Item(BaseModel, extra="allow"):
    name: str
    value: str


class _Cookie(_Item):
    domain: str
    path: str = "/"
    secure: bool = False
    sameSite: Literal["Strict", "Lax", "None"] | None = None


class _Origin(BaseModel, extra="allow"):
    origin: str
    localStorage: list[_Item] = []


class Login(BaseModel, extra="allow"):
    cookies: list[_Cookie]
    origins: list[_Origin] = []
    _start: str = ""
    _issued: dict[bytes, bytes] = {}

    @classmethod
    def read(cls, path: str, start: str) -> Self:
        """`start` is the site's address, which is stored as it is, and so holds no secret."""
        try:
            login = cls.model_validate_json(Path(path).read_text("utf-8-sig"))
        except (OSError, UnicodeError, ValidationError) as error:
            cause = error.strerror if isinstance(error, OSError) else "not a storage-state file"
            # The complaint would quote the file's secrets.
            raise ActsmithError(
                f"Cannot use the login at {path}: {cause}. Save one with: "
                "playwright codegen --save-storage FILE URL"
            ) from None
        login._start = start
        return login

    def jar(self) -> CookieJar:
        jar = empty_jar()
        for cookie in self.cookies:
            morsel: Morsel[Any] = Morsel()
            morsel.__setstate__(  # type: ignore[attr-defined]  # `set` refuses names in use.
                {"key": cookie.name, "value": cookie.value, "coded_value": cookie.value}
            )
            morsel["path"], morsel["secure"] = cookie.path, cookie.secure
            if cookie.domain.startswith("."):
                morsel["domain"] = cookie.domain
            home = URL.build(scheme="https", host=cookie.domain.strip(".[]"))
            jar.update_cookies({cookie.name: morsel}, home)
        return jar

    def redact(self, data: bytes) -> bytes:
        """Blank out the login's tokens, which pages often repeat."""
        for token, stand_in in self._issued.items():
            data = data.replace(token, stand_in)
        for token in self._tokens:
            data = data.replace(token, b"redacted")
        return data

    def note_issued(self, body: bytes) -> None:
        """Tokens that the site hands out during the crawl are as secret as the login's own."""
        for name, token in _ISSUED.findall(body):
            self._issued.pop(token, None)
            self._issued[token] = b"[redacted:%s]" % name

    def restore(self, header: str) -> str:
        """A page holds only the stand-in of an issued token, so its requests get the newest."""
        for token, stand_in in reversed(self._issued.items()):
            header = header.replace(stand_in.decode(), token.decode())
        return header

    @cached_property
    def _tokens(self) -> list[bytes]:
        items = [*self.cookies, *(item for each in self.origins for item in each.localStorage)]
        values, start = {item.value.encode() for item in items}, self._start.encode()
        found = {
            token
            for value in values
            for token in _TOKEN.findall(value)
            # Sites also save host names and paths, and blanking those would break their links.
            if token not in start and (token == value or not _WORDS.fullmatch(token))
        }
        return sorted(filter(_LOOKS_RANDOM.search, found), key=len, reverse=True)


def empty_jar() -> CookieJar:
    return CookieJar(unsafe=True, quote_cookie=False)  # "Unsafe" only admits numeric hosts.
