import contextlib
import functools
from pathlib import Path

import pytest
from browser.night import HandClock, Night
from browser.rig import SCREENS, Visitor, open_table, remembered, scripted, serving
from browser.windows import PATIENCE_MS, launched
from playwright.sync_api import expect

from doorkick.tables.workers import Workers

expect.set_options(timeout=PATIENCE_MS)


_open = contextlib.ExitStack()


@functools.cache
def _shared_browser():
    _open.callback(_shared_browser.cache_clear)
    return _open.enter_context(launched())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    try:
        return (yield)
    finally:
        # Playwright keeps an event loop running in this thread, which must not outlast the page's tests.
        if not (nextitem and nextitem.path.is_relative_to(Path(__file__).parent)):
            _open.close()


def pytest_sessionfinish():
    _open.close()


@pytest.fixture
def browser():
    """No page that it shows may go against its content security policy."""
    shared = _shared_browser()
    yield shared
    assert shared.finish_test() == []


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param


@pytest.fixture
def visit(browser, caplog):
    """Opens the first screen of a new server, or a `staged` table. Neither page nor server may complain."""
    visitors = []
    with contextlib.ExitStack() as stack:

        def start(screen="laptop", seed=1, motion=False, script="", staged=None, person=0):
            hall, address = stack.enter_context(serving(seed))
            if staged:
                hall.staged, hall.person = staged, person
                address, seat = open_table(address)
                script += seat
            visitor = Visitor(browser, address, screen, motion, script)
            stack.callback(visitor.close)
            visitors.append(visitor)
            return visitor, hall

        yield start
    assert [error for visitor in visitors for error in visitor.errors] == []
    assert [record.getMessage() for record in caplog.get_records("call")] == []


@pytest.fixture
def sit(visit):
    """Sits down at a position, among bots that follow a script."""
    with contextlib.ExitStack() as stack:

        def start(position, screen="laptop", script=lambda view: None, person=0, speed="Instant"):
            stack.enter_context(scripted(script))
            preferences = remembered("preferences", botSpeed=speed.lower())
            visitor, hall = visit(screen, script=preferences, staged=position, person=person)
            expect(visitor.stage).to_be_visible()
            return visitor, hall

        yield start


@pytest.fixture
def night(browser, caplog):
    """A server whose clock moves only by hand, and that several people visit."""
    clock = HandClock()
    with serving(seed=1, loop=clock, public=True) as (hall, address):
        evening = Night(browser, hall, clock, address)
        yield evening
        evening.close()
    assert evening.errors() == []
    assert [record.getMessage() for record in caplog.get_records("call")] == []


@pytest.fixture
def in_process(monkeypatch):
    """Searches are made in the server's own process, where bots can be scripted."""

    async def run(workers, work, seconds):
        return work()

    monkeypatch.setattr(Workers, "run", run)
