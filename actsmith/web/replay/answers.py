"""The archive as a browser needs it."""

import re

from actsmith.web.archive.archive import Archive
from actsmith.web.archive.exchange import Request, Response

# The time or a random fraction, which scripts add to an address to get past caches.
_CACHE_BUSTER = re.compile(r"(?<=[?&=])(1\d{9}|1\d{12}|0\.\d{8,})(?=&|$| )")


class Answers:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self._busted = {
            _CACHE_BUSTER.sub("", key): key for key in archive.entries if _CACHE_BUSTER.search(key)
        }

    def response(self, request: Request) -> Response | None:
        return self.archive.response(self._key(request))

    def version(self, url: str) -> str:
        """Changes when the answer to a GET does."""
        entry = self.archive.entries.get(self._key(Request(url)))
        return entry.digest if entry else ""

    def _key(self, request: Request) -> str:
        key = request.key
        if key in self.archive.entries or not _CACHE_BUSTER.search(key):
            return key
        return self._busted.get(_CACHE_BUSTER.sub("", key), key)
