"""Train, validation and test splits that never move as a data set grows."""

from typing import Literal

from actsmith.fingerprint import fingerprint

Split = Literal["train", "validation", "test"]


def split_of(source: str) -> Split:
    """The split of everything made from `source` (a scene, page, photo or document): 80/10/10."""
    bucket = int(fingerprint("split", source), 16) % 10
    if bucket == 0:
        return "test"
    return "validation" if bucket == 1 else "train"
