import functools

import pytest
from tables.rig import FakeClock, Rig, quiet_hall


@pytest.fixture
def rig(monkeypatch):
    return functools.partial(Rig, monkeypatch)


@pytest.fixture(autouse=True)
def no_quiet_faults(request, caplog):
    """A table survives a fault, so only its log shows one. A test that expects one asks for `caplog`."""
    yield
    if "caplog" not in request.function.__code__.co_varnames:
        assert not caplog.get_records("call"), caplog.get_records("call")[0].exc_text


@pytest.fixture
def hall():
    return quiet_hall(FakeClock())
