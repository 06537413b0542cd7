import gc
import os

import pytest

# NumPy's idle threads spin, which makes small sums ten times dearer on a busy machine.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# At Python's own rate, the collector spends its time on the thousands of modules that the tests import.
gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    """A lengthy test that began last would leave the other cores idle."""
    items.sort(key=lambda item: not item.get_closest_marker("lengthy"))


@pytest.fixture(scope="session", autouse=True)
def scratch_database(tmp_path_factory):
    """No server that a test starts may open the user's own games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOORKICK_DB", str(tmp_path_factory.mktemp("data") / "doorkick.db"))
        yield


@pytest.fixture(scope="session")
def postgres():
    """A running `postgres.Postgres`. A test that stops it must start it again."""
    from postgres import NoPostgresError, Postgres

    try:
        cluster = Postgres()
    except NoPostgresError as error:
        (pytest.fail if os.environ.get("DOORKICK_NO_SKIPS") else pytest.skip)(str(error))
    with cluster:
        yield cluster


@pytest.fixture
def postgres_place(postgres):
    """The URL of an empty PostgreSQL database."""
    url = postgres.new_database()
    yield url
    postgres.drop_database(url)


@pytest.fixture(params=["sqlite", "postgresql"])
def database_place(request, tmp_path):
    """What `--db` takes, for an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres_place")


@pytest.fixture(scope="session", autouse=True)
def _balance_jobs_get_a_turn():
    """At the lowest priority, a job would hardly run beside other tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("doorkick.workshop.service.BALANCE_NICENESS", 1)
        yield
