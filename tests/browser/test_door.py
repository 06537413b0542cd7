"""The password, refusals and a change of server, as a player meets them."""

import asyncio

import pytest
from background import client_of
from browser.rig import open_table, position, seat
from playwright.sync_api import expect

from doorkick.server import listening, sockets
from doorkick.server.admission.door import Door
from doorkick.server.admission.limits import Limits
from doorkick.tables.messages import Act, Refused
from doorkick.tables.runner import UNCERTAIN, Runner

NOTE_ALARMS = """() => {
    window.alarms = [];
    new MutationObserver(() => document.querySelectorAll(".notice").forEach((it) => {
        if (it.textContent) alarms.push(it.textContent);
    })).observe(document.body, { childList: true, subtree: true, characterData: true });
}"""


@pytest.fixture
def door(monkeypatch):
    def fit(password="", **limits):
        fitted = Door(Limits(**limits), password)
        monkeypatch.setattr(listening, "Door", lambda: fitted)
        return fitted

    return fit


def forgive(visitor, *statuses):
    """Chromium notes each refused request in its console."""
    visitor.errors[:] = [it for it in visitor.errors if not any(f"status of {n}" in it for n in statuses)]


def test_an_invitation_survives_the_password(visit, door):
    door("sesame")
    visitor, _ = visit("phone")
    page = visitor.page
    with client_of(page.url, headers={"x-doorkick-password": "sesame"}) as site:
        table = site.post("/api/tables", json={"lobby": True, "bots": 0}).json()["table"]
    page.goto(link := f"{page.url}j/{table}#kept")
    for typed in ("open", "sesame"):
        page.get_by_role("textbox", name="Password").fill(typed)
        visitor.press("Let me in")
        if typed == "open":
            expect(page.get_by_role("alert")).to_have_text("That is not the password.")
            assert visitor.overflow() == [0, 0]
    expect(visitor.button("Sit down")).to_be_visible()
    assert page.url == link
    visitor.press("Sit down")
    expect(page.get_by_role("heading", name="At the table")).to_be_visible()
    forgive(visitor, 401)


def test_the_locked_door_stays_shut_under_the_pointer(visit, door):
    door("sesame")
    visitor, _ = visit()
    visitor.page.get_by_role("textbox", name="Password").fill("open")
    visitor.button("Let me in").hover()
    leaf = visitor.page.locator(".leaf")
    leaf.evaluate("it => Promise.all(it.getAnimations().map((each) => each.finished))")
    expect(leaf).to_have_css("transform", "none")
    forgive(visitor, 401)


def test_a_server_that_has_stopped_is_not_blamed_on_the_link(night):
    host = night.host()
    night.run(night.hall.drain())
    expect(host.page.get_by_text("The server has stopped. Your place is kept.")).to_be_visible()


def test_a_refusal_is_shown_in_words(visit, door):
    door(new_tables_per_hour=1)
    visitor, _ = visit()
    open_table(visitor.page.url)
    visitor.press("Deal me in")
    expect(visitor.page.get_by_role("alert")).to_contain_text("Too many new tables from your address.")
    forgive(visitor, 429)


def test_a_move_outlives_a_change_of_server_and_other_trouble_is_told(sit, door, monkeypatch):
    fitted, receive, acts, listeners = door(), Runner.receive, [], []

    async def troubled(runner, listener, request):
        listeners.append((asyncio.get_running_loop(), listener))
        if isinstance(request, Act):
            acts.append(request.id)
            if len(acts) == 1:
                return listener.hand_on()
            if len(acts) == 3:
                return listener.send(Refused(request.ref, UNCERTAIN, uncertain=True))
        return await receive(runner, listener, request)

    monkeypatch.setattr(Runner, "receive", troubled)
    visitor, _ = sit(position(seat()))
    page = visitor.page
    page.evaluate(NOTE_ALARMS)
    visitor.press("Kick")
    expect(visitor.button("Loot")).to_be_enabled()
    assert acts[0] == acts[1] and page.evaluate("() => alarms") == []

    visitor.press("Loot")
    expect(page.get_by_text(UNCERTAIN)).to_be_visible()

    fitted.most_connections = 0
    loop, listener = listeners[-1]
    loop.call_soon_threadsafe(listener._line.end, sockets.TRY_AGAIN)
    expect(page.get_by_text("The server is full. Reconnecting…")).to_be_visible()
    fitted.most_connections = 100
    expect(page.get_by_text("Reconnecting…")).to_have_count(0)
    visitor.press("Loot")
    expect(visitor.button("End")).to_be_visible()
