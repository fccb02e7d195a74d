"""Train, validation and test splits (80/10/10) that never move as a data set grows."""

from typing import Literal

from actsmith.fingerprint import fingerprint

Split = Literal["train", "validation", "test"]

_HELD_OUT: dict[int, Split] = {0: "test", 1: "validation"}


def split_of(source: str) -> Split:
    """The split of everything made from `source`: a page, photo or document."""
    return _HELD_OUT.get(int(fingerprint("split", source), 16) % 10, "train")


def split_at(series: str, index: int) -> Split:
    """The split of a numbered scene. Each ten hold one of test and one of validation, so that a
    short run has both; their place among the ten varies, so that it follows no other cycle."""
    shift = int(fingerprint("split", series, index // 10), 16)
    return _HELD_OUT.get((shift + index) % 10, "train")
