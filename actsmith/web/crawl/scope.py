"""Which addresses belong to the crawl, and which must never be requested."""

import re
from fnmatch import translate
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from actsmith.web.crawl.refusal import Refusal
from actsmith.web.spec import SiteSpec
from actsmith.web.urls import host_and_port, is_web, origin

ACTION = "an action, such as logout or cart"

_COMMANDS = {"do", "act", "action", "cmd", "op", "task", "mode", "route"}
_LONGEST_URL = 2_000


def _bare(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


_LINES = Path(__file__).with_name("actions.txt").read_text("utf-8").splitlines()
_ACTIONS = {_bare(line) for line in _LINES if not line.startswith(("#", "?"))}
_VERBS = _ACTIONS | {_bare(line) for line in _LINES if line.startswith("?")}


def names_an_action(text: str) -> bool:
    """True of link texts such as "Log out" and "Cart (2)"."""
    return len(text) < 40 and _bare(text).rstrip("0123456789") in _ACTIONS


def is_action(url: str) -> bool:
    parts = urlsplit(url)
    segments = unquote(f"{parts.path}/{parts.fragment}").strip("/").split("/")
    if _bare(segments[-1]) in _VERBS:
        return True
    if any(_bare(re.split(r"[.;]", segment)[0]) in _ACTIONS for segment in segments):
        return True
    for key, value in parse_qsl(parts.query, keep_blank_values=True):
        harmful = _VERBS if key.lower() in _COMMANDS else _ACTIONS
        if _bare(key) in _VERBS or any(_bare(word) in harmful for word in value.split("/")):
            return True
    return False


class Scope:
    def __init__(self, spec: SiteSpec) -> None:
        self._spec = spec
        self._include, self._exclude = _matcher(spec.include), _matcher(spec.exclude)
        self.move_to(spec.url)

    def move_to(self, start: str) -> None:
        self.origin = origin(start)
        host, port = host_and_port(start)
        # Old links on a secure site often still say http.
        schemes = ("http", "https") if port in (80, 443) else ()
        self._origins = {self.origin, *(f"{scheme}://{host}" for scheme in schemes)}

    def is_on_site(self, url: str) -> bool:
        return origin(url) in self._origins

    def check_page(self, url: str) -> None:
        """`url` is as `page_url` gives it."""
        if not is_web(url):
            raise Refusal("not a web address", url)
        if not self.is_on_site(url):
            raise Refusal("leaves the site", url)
        if len(url) > _LONGEST_URL:
            raise Refusal("trap", "the address is too long")
        if is_action(url):
            raise Refusal(ACTION)
        if _matches(self._exclude, url) or (self._include and not _matches(self._include, url)):
            raise Refusal("excluded")

    def check_resource(self, url: str) -> None:
        named = self.is_on_site(url) or origin(url) in self._spec.allow_hosts
        if self._spec.block_other_hosts and not named:
            raise Refusal("on another host")


def _matcher(patterns: list[str]) -> re.Pattern[str] | None:
    """Only `*` is special, as `?` and `[` are common in addresses. A pattern matches from the
    start of the path, or of the whole URL, and need not reach the end unless it ends in `$`."""
    globs = []
    for pattern in patterns:
        glob = re.sub(r"([?\[])", r"[\1]", unquote(pattern))
        glob = glob if glob.startswith(("/", "*", "http://", "https://")) else f"*{glob}"
        globs.append(translate(glob[:-1] if glob.endswith("$") else f"{glob}*"))
    return re.compile("|".join(globs)) if globs else None


def _matches(matcher: re.Pattern[str] | None, url: str) -> bool:
    forms = (url, url.removeprefix(origin(url)))
    return matcher is not None and any(matcher.match(unquote(form)) for form in forms)
