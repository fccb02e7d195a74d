"""A login, from a Playwright storage-state file."""

import re
from functools import cached_property
from http.cookies import Morsel
from pathlib import Path
from typing import Any, Self

from aiohttp import CookieJar
from pydantic import BaseModel, ValidationError
from yarl import URL

from actsmith.errors import ActsmithError

_TOKEN = re.compile(rb"[\w.%+=~-]{12,}")
_LOOKS_RANDOM = re.compile(rb"\d|.{20}")


class _Item(BaseModel):
    name: str
    value: str


class _Cookie(_Item):
    domain: str
    path: str = "/"
    secure: bool = False


class _Origin(BaseModel):
    origin: str
    localStorage: list[_Item] = []


class Login(BaseModel):
    cookies: list[_Cookie]
    origins: list[_Origin] = []

    @classmethod
    def read(cls, path: str) -> Self:
        try:
            return cls.model_validate_json(Path(path).read_text("utf-8-sig"))
        except (OSError, UnicodeError, ValidationError) as error:
            cause = error.strerror if isinstance(error, OSError) else "not a storage-state file"
            # The complaint would quote the file's secrets.
            raise ActsmithError(
                f"Cannot use the login at {path}: {cause}. Save one with: "
                "playwright codegen --save-storage FILE URL"
            ) from None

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
        for token in self._tokens:
            data = data.replace(token, b"redacted")
        return data

    @cached_property
    def _tokens(self) -> list[bytes]:
        items = [*self.cookies, *(item for each in self.origins for item in each.localStorage)]
        found = {token for item in items for token in _TOKEN.findall(item.value.encode())}
        return sorted(filter(_LOOKS_RANDOM.search, found), key=len, reverse=True)


def empty_jar() -> CookieJar:
    return CookieJar(unsafe=True, quote_cookie=False)  # "Unsafe" only admits numeric hosts.
