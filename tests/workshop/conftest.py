import pytest
from workshop.bench import Author, serving


@pytest.fixture(scope="package")
def _site():
    """One for all, since its workers are slow to start."""
    with serving() as site:
        yield site


@pytest.fixture
def site(_site, caplog):
    yield _site
    assert not caplog.get_records("call"), caplog.get_records("call")[0].getMessage()[:300]


@pytest.fixture
def author(site):
    return Author(site)
