import pytest


@pytest.fixture(scope="session", autouse=True)
def scratch_database(tmp_path_factory):
    """No server that a test starts may open the user's own games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOORKICK_DB", str(tmp_path_factory.mktemp("data") / "doorkick.db"))
        yield
