"""When two addresses name the same thing. Whatever a server could tell apart is left as written."""

import re
from functools import lru_cache
from urllib.parse import quote, urljoin, urlsplit

_DEFAULT_PORTS = {"http": 80, "https": 443}
_TRACKING = re.compile(
    r"(utm_\w+|[gd]clid|[gw]braid|fbclid|msclkid|yclid|twclid|ttclid|igshid|srsltid"
    r"|mc_[ce]id|mkt_tok|_g[al]|_hs(enc|mi))(=|$)"
    r"|_=\d{10,}$",  # jQuery's timestamp would make each request a new one.
    re.IGNORECASE,
)
_UNESCAPED = "!$%&'()*+,/:;=?@[\\]^`{|}~"


def is_web(url: str) -> bool:
    """True of a whole http or https address that carries no user name or password."""
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna")
        sound = parts.port != 0 and "@" not in parts.netloc and b" " not in host
    except ValueError:
        return False
    return parts.scheme in _DEFAULT_PORTS and bool(host) and sound


def resource_url(url: str) -> str:
    """What to ask the server for: the address without its fragment and tracking parameters."""
    return _resource_url(url.partition("#")[0])


def page_url(url: str) -> str:
    """The name of a page. It keeps a fragment that is a route, such as `#/a` or `#!a`."""
    address, _, fragment = url.partition("#")
    is_route = fragment.startswith(("/", "!")) and fragment.strip("/!")
    return _resource_url(address) + (f"#{fragment}" if is_route else "")


def origin(url: str) -> str:
    """Such as `https://example.org:8443`, with no default port."""
    return "/".join(resource_url(url).split("/", 3)[:3])


def host_and_port(url: str) -> tuple[str, int]:
    parts = urlsplit(resource_url(url))
    return parts.hostname or "", parts.port or _DEFAULT_PORTS[parts.scheme]


def redirected(url: str, location: str) -> str:
    """Where a `Location` header leads. As in a browser, the fragment survives a redirect."""
    try:
        target = urljoin(url, location.strip())
    except ValueError:
        return location
    _, mark, fragment = url.partition("#")
    return target if "#" in target else target + mark + fragment


@lru_cache(maxsize=20_000)
def _resource_url(url: str) -> str:
    if not is_web(url):
        return url
    parts = urlsplit(url)
    name = (parts.hostname or "").encode("idna").decode()
    host = f"[{name}]" if ":" in name else name
    port = "" if parts.port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    query = "&".join(pair for pair in parts.query.split("&") if not _TRACKING.match(pair))
    rest = (parts.path or "/") + (f"?{query}" if query else "")
    return f"{parts.scheme}://{host}{port}{quote(rest, _UNESCAPED, errors='surrogateescape')}"
