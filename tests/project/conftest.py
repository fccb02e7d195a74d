import pytest

from tests.project.command import Command


@pytest.fixture
def actsmith(store):
    return Command(store.home)
