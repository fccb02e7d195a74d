import pytest

from actsmith.screens.maker import Maker
from actsmith.screens.plan import make_plan
from actsmith.screens.spec import SynthSpec


@pytest.fixture
def maker_for(store):
    """Makes a modality's scenes in the test's own process."""
    return lambda name, **settings: Maker(make_plan(store, SynthSpec(name=name, **settings)))
