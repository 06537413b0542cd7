import pytest

RANDOM_PLAY = ("tests/rules/test_random_play", "tests/bots/test_whole_games")


def pytest_addoption(parser):
    parser.addoption(
        "--brief-random-play",
        action="store_true",
        help="run only the first case of each of the engine's random-play tests",
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--brief-random-play"):
        return
    first = {}
    kept, dropped = [], []
    for item in items:
        repeats = item.nodeid.startswith(RANDOM_PLAY) and first.setdefault(item.function, item) is not item
        (dropped if repeats else kept).append(item)
    config.hook.pytest_deselected(items=dropped)
    items[:] = kept


@pytest.fixture(scope="session", autouse=True)
def scratch_database(tmp_path_factory):
    """No server that a test starts may open the user's own games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOORKICK_DB", str(tmp_path_factory.mktemp("data") / "doorkick.db"))
        yield
