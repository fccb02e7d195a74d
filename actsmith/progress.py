"""Progress of long work, on standard error."""

import sys
from typing import NoReturn

from tqdm import tqdm


def progress(label: str, total: int | None, unit: str) -> "tqdm[NoReturn]":
    """A bar to use as a context manager and `update`. In a log file it writes every 15 seconds."""
    live = sys.stderr.isatty()
    return tqdm(
        desc=label,
        total=total,
        unit=f" {unit}",
        leave=False,
        delay=0.5 if live else 15,
        mininterval=0.2 if live else 15,
        maxinterval=60,
    )
