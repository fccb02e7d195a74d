"""The rate of requests to a host, kept by all the runs on a store together."""

import asyncio
import time
from pathlib import Path

from filelock import FileLock

LONGEST_WAIT = 1_000
"""Seconds. A later turn can only come from a clock that was set back."""


class Pace:
    def __init__(self, file: Path, interval: float) -> None:
        """`file` holds the time at which the host's next request may start."""
        self.interval = interval
        self._file = file
        self._lock = FileLock(file.with_suffix(".lock"))
        self._queue = asyncio.Lock()
        self._held = False

    async def turn(self) -> None:
        if not (self.interval or self._held):
            return
        async with self._queue:
            while wait := self._take():
                await asyncio.sleep(wait)
            self._held = False

    def hold(self, seconds: float) -> None:
        """Let no request start for a while."""
        self._held = True
        with self._lock:
            self._write(max(self._read(), time.time() + seconds))

    def _take(self) -> float:
        """Claim the next turn if it has come, or else say how far off it is."""
        with self._lock:
            wait = self._read() - time.time()
            if 0 < wait <= max(LONGEST_WAIT, self.interval):
                return wait
            self._write(time.time() + self.interval)
            return 0

    def _read(self) -> float:
        return float(self._file.read_text() or 0) if self._file.exists() else 0

    def _write(self, turn: float) -> None:
        self._file.write_text(repr(turn))
