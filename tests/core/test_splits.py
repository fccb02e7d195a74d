from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from actsmith.splits import split_at, split_of


@given(st.text(), st.integers(0, 10**7))
def test_each_ten_scenes_hold_every_split(series, block):
    splits = Counter(split_at(series, 10 * block + at) for at in range(10))
    assert splits == {"train": 8, "validation": 1, "test": 1}


def test_sources_are_split_in_proportion():
    splits = Counter(split_of(f"photo-{number}") for number in range(4000))
    assert 340 < splits["test"] < 460
    assert 340 < splits["validation"] < 460
