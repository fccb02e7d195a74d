import os
from pathlib import Path

import pytest
from hypothesis import settings

from actsmith.store.store import Store

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "store")


@pytest.fixture(scope="session")
def cuactspot_dev():
    """The folder with CUActSpot's `samples/` and the official scorer's `verdicts.jsonl`."""
    folder = os.environ.get("ACTSMITH_CUACTSPOT_DEV")
    if not folder:
        pytest.skip("ACTSMITH_CUACTSPOT_DEV does not name a folder of CUActSpot samples")
    return Path(folder)
