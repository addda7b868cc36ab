import pytest

from tests.engine.rig import Rig


@pytest.fixture
def rig():
    with Rig() as rig:
        yield rig
