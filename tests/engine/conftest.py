import pytest

from tests.engine.rig import Rig


@pytest.fixture
def rig():
    with Rig() as rig:
        yield rig


@pytest.fixture
def linux(tmp_path, monkeypatch):
    """Made-up devices in place of this machine's own."""
    pytest.importorskip("fcntl")
    from tests.engine.outputs.fake_linux import FakeLinux

    with FakeLinux(tmp_path, monkeypatch) as linux:
        yield linux
