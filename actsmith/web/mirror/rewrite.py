"""Turning the addresses in captured responses into addresses of the local server."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from actsmith.web.archive.exchange import Response
from actsmith.web.urls import is_web, origin

PREFIX = "/.archive/"
GUARD = f"{PREFIX}guard.js"

_ELSEWHERE = re.compile(rf"{re.escape(PREFIX)}(https?)/([^/?]+)(.*)", re.DOTALL)
_ORIGIN = r"(?:https?:)?\\?/\\?/[\w.-]+(?::\d+)?"
_IN_CODE = re.compile(rf"""(?<=["'`(]){_ORIGIN}""", re.IGNORECASE)
_IN_VALUE = re.compile(rf"""(?:^|(?<=["',\s])|(?<=url=)){_ORIGIN}""", re.IGNORECASE)
_MARKUP = re.compile(
    r"(?P<tag><(?P<raw>script|style)\b[^<>]*>)(?P<code>.*?(?=</(?P=raw)|\Z))"
    r"""|<[a-z](?:"[^"<]*"|[^<>])*+>""",
    re.IGNORECASE | re.DOTALL,
)
_ADDRESS = re.compile(
    r"""(\s(?:href|src|srcset|action|formaction|poster|data|content)\s*=\s*)"""
    r"""("[^"]*"|'[^']*'|[^\s>]*)""",
    re.IGNORECASE,
)
# A hash or a policy that was written for the original addresses would refuse the rewritten ones.
_OUTDATED = re.compile(r"""(?<=\s)(?=integrity\s*=|http-equiv=["']?content-security)""", re.I)
_HEAD = re.compile(r"<head\b[^<>]*>", re.IGNORECASE)
_PROLOGUE = re.compile(r"(?:\xef\xbb\xbf)?(?:\s*<[!?][^<>]*>)*")


@dataclass(frozen=True)
class Mirror:
    """The site's own origin is the server's root. Any other lies under `/.archive/https/host`."""

    base: str
    """The server's origin."""
    home: str
    """The site's origin."""
    captured: frozenset[str]
    """Every origin that the archive holds something of."""

    def local(self, url: str) -> str:
        if not is_web(url):
            return url
        rest = re.sub(r"^[^/]*//[^/?#]*", "", url)
        if origin(url) == self.home:
            return self.base + rest
        return self.base + PREFIX + origin(url).replace("://", "/") + rest

    def original(self, target: str) -> str:
        """The address that a request's path and query stand for."""
        elsewhere = _ELSEWHERE.fullmatch(target)
        return "{}://{}{}".format(*elsewhere.groups()) if elsewhere else self.home + target

    def body(self, response: Response) -> bytes:
        """Latin-1 gives each byte back as it was, so the page's own charset still holds."""
        kind = response.media_type
        if kind in ("text/html", "application/xhtml+xml"):
            return self._page(response.body.decode("latin-1")).encode("latin-1")
        if kind.endswith(("css", "javascript", "json")):
            return self._code(response.body.decode("latin-1")).encode("latin-1")
        return response.body

    def _page(self, html: str) -> str:
        """Only markup changes: an address in the text may be the answer to a task."""
        html = _MARKUP.sub(self._markup, html)
        opening = _HEAD.search(html) or _PROLOGUE.match(html)
        at = opening.end() if opening else 0
        return f'{html[:at]}<script src="{GUARD}"></script>{html[at:]}'

    def _markup(self, found: re.Match[str]) -> str:
        def attribute(match: re.Match[str]) -> str:
            return match[1] + _IN_VALUE.sub(lambda m: self.local(self._whole(m[0])), match[2])

        tag = _ADDRESS.sub(attribute, _OUTDATED.sub("data-", found["tag"] or found[0]))
        return self._code(tag + (found["code"] or ""))

    def _code(self, code: str) -> str:
        """In code, an address may be a mere name, such as a namespace; captured hosts are not."""

        def swap(match: re.Match[str]) -> str:
            url = self._whole(match[0])
            is_known = url != self.base and origin(url) in self.captured
            return self.local(url) if is_known else match[0]

        return _IN_CODE.sub(swap, code)

    def _whole(self, written: str) -> str:
        url = written.replace("\\", "")
        return self.home.partition("//")[0] + url if url.startswith("//") else url


def origins(keys: Iterable[str]) -> frozenset[str]:
    """The origins in an archive's keys, which are a method, an address and perhaps more."""
    return frozenset(origin(word) for key in keys for word in key.split(" ")[1:2] if is_web(word))
