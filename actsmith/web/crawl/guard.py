"""Which machines a site may lead the crawler to: public ones, and those that the user named."""

import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network

from aiohttp.abc import ResolveResult
from aiohttp.resolver import ThreadedResolver

from actsmith.web.crawl.refusal import Refusal, Unavailable
from actsmith.web.urls import host_and_port, is_web

_NAT64 = ip_network("64:ff9b::/96")


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        translated = ip_address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 else None
        ip = ip.ipv4_mapped or ip.sixtofour or translated or ip
    return ip.is_global and not ip.is_multicast


class Guard(ThreadedResolver):
    """The client connects only to addresses that this resolver has passed, so a name cannot
    resolve to a public address for the check and to a private one for the connection."""

    def __init__(self) -> None:
        super().__init__()
        self._named: set[tuple[str, int]] = set()
        self._passed: dict[tuple[str, int], list[str]] = {}

    async def allow(self, urls: Sequence[str]) -> None:
        for host, port in map(host_and_port, urls):
            # A site on the default port commonly redirects from http to https.
            ports = (80, 443) if port == 80 else (port,)
            with suppress(OSError):
                found = await super().resolve(host, port, socket.AF_UNSPEC)
                self._named.update((result["host"], each) for result in found for each in ports)

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_UNSPEC
    ) -> list[ResolveResult]:
        found = await super().resolve(host, port, family)
        passed = [r for r in found if is_public(r["host"]) or (r["host"], port) in self._named]
        if not passed:
            raise Refusal("private address", f"{host}:{port} is not among the site's allow_hosts")
        return passed

    async def check(self, url: str) -> list[str]:
        """The addresses of a URL's host. aiohttp asks no resolver about a numeric one."""
        if not is_web(url):
            raise Refusal("not a web address", url)
        place = host_and_port(url)
        if place not in self._passed:
            try:
                self._passed[place] = [result["host"] for result in await self.resolve(*place)]
            except OSError as error:
                raise Unavailable("unreachable", f"the name {place[0]} is unknown") from error
        return self._passed[place]
