import contextlib
import json

import pytest
from browser.night import HandClock, Night
from browser.rig import SCREENS, Visitor, launch, scripted, serving
from playwright.sync_api import expect, sync_playwright

from doorkick.tables.workers import Workers

PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running in this thread, which must not outlast the page's tests.
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param


@pytest.fixture
def visit(browser, caplog):
    """Opens the first screen of a new server. Neither the page nor the server may complain of anything."""
    visitors = []
    with contextlib.ExitStack() as stack:

        def start(screen="laptop", seed=1, motion=False, script=""):
            hall, address = stack.enter_context(serving(seed))
            visitor = Visitor(browser, address, screen, motion, script)
            stack.callback(visitor.context.close)
            visitor.page.set_default_timeout(PATIENCE_MS)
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
            saved = json.dumps(json.dumps({"botSpeed": speed.lower()}))
            visitor, hall = visit(screen, script=f"localStorage['doorkick.preferences'] ??= {saved};")
            hall.staged, hall.person = position, person
            visitor.deal()
            return visitor, hall

        yield start


@pytest.fixture
def night(browser, caplog):
    """A server whose clock moves only by hand, and that several people visit."""
    clock = HandClock()
    with serving(seed=1, loop=clock, public=True) as (hall, address):
        evening = Night(browser, hall, clock, address, PATIENCE_MS)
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
