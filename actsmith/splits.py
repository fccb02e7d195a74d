"""Train, validation and test splits (80/10/10) that never move as a data set grows."""

from typing import Literal

from actsmith.fingerprint import fingerprint

Split = Literal["train", "validation", "test"]

_TENTHS: tuple[Split, ...] = ("test", "validation", *["train"] * 8)


def split_of(source: str) -> Split:
    """The split of everything made from `source`: a page, photo or document."""
    return _TENTHS[int(fingerprint("split", source), 16) % 10]


def split_at(series: str, index: int) -> Split:
    """The split of a numbered scene. Each ten hold one of test and one of validation, so that a
    short run has both; their place among the ten varies, so that it follows no other cycle."""
    return _TENTHS[(int(fingerprint("split", series, index // 10), 16) + index) % 10]
