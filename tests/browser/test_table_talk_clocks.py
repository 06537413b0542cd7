"""Clocks, holds, pauses and absences among several people."""

import re

from browser.rig import position, seat
from msgspec.structs import replace
from playwright.sync_api import expect

from doorkick.replays.recording import seed_hash

WINNING = position(seat(5), seat(1, ["Jar of Opinions"]), doors=["Just a Goose"])

# Notes the type of all that the page sends.
TAP = """
    window.sent = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) { sent.push(JSON.parse(text).type); send.call(this, text); };
"""


def seat_of(visitor, name):
    return visitor.page.locator(".seat", has_text=name)


def test_a_limit_runs_on_its_seat_and_stands_still_in_a_pause(night):
    ann, bob = night.seat(WINNING, here=(0, 1))
    mine, theirs = ann.page.get_by_role("timer", name="Your time"), seat_of(bob, "Ann").get_by_role("timer")
    expect(mine).to_have_text(re.compile(r"1:\d\d"))
    expect(theirs).to_have_text(re.compile(r"1:\d\d"))

    night.advance(15)
    bob.press("Chat, log", "Pause")
    expect(ann.stage.locator(".paused")).to_have_text("Bob paused the game.")
    for clock in (mine, theirs):
        expect(clock).to_have_accessible_name(re.compile("105 seconds, stopped"))
    expect(ann.button("Kick the door")).to_have_count(0)
    ann.press("Resume")
    expect(bob.page.get_by_role("log")).to_have_text("Ann resumed the game.")
    expect(mine).not_to_have_text("1:45")


def test_only_wait_holds_the_table_and_it_runs_out(night):
    ann, bob = night.seat(WINNING, script=TAP, here=(0, 1))
    ann.press("Kick the door", "Claim the kill")
    expect(bob.page.locator(".ring")).to_be_visible()
    bob.open_card("Jar of Opinions")
    expect(bob.button("Play it for the monster")).to_contain_text("Ann")
    assert "hold" not in bob.page.evaluate("sent")

    expect(bob.button("Wait!")).to_contain_text("60 s left")
    bob.press("Wait!")
    expect(seat_of(ann, "Bob")).to_contain_text("Holding")
    expect(ann.stage).to_contain_text("Held by Bob.")
    expect(ann.stage.get_by_role("timer")).to_have_accessible_name("Held")
    night.advance(20)
    bob.press("Go on")
    expect(bob.button("Wait!")).to_contain_text("40 s left")

    bob.press("Close", "Wait!")
    night.wait_until(lambda: night.table.match.holders)
    night.advance(41)
    expect(bob.button("Wait!")).to_be_disabled()
    expect(seat_of(ann, "Bob")).not_to_contain_text("Holding")
    assert night.view().fight


def test_what_a_page_sends_in_a_rivals_fight_does_not_depend_on_its_hand(night):
    start = position(seat(5), seat(1, ["Jar of Opinions"]), seat(1, ["Elf"]), doors=["Just a Goose"])
    ann, armed, unarmed = night.seat(start, script=TAP)
    ann.press("Kick the door", "Claim the kill")
    expect(armed.page.locator(".ring")).to_be_visible()
    night.advance(9)
    for visitor in (armed, unarmed):
        expect(seat_of(visitor, "Ann")).to_contain_text("Lv 6")
        assert set(visitor.page.evaluate("sent")) - {"ping"} == {"hello"}


def test_the_host_sets_the_pace_and_anyone_may_bring_a_clock_back(night):
    ann, bob = night.seat(WINNING, here=(0, 1))
    bob.open_settings()
    expect(bob.sheet).to_contain_text("Ann is the host")
    ann.press("Settings", "Brisk")
    expect(bob.sheet).to_contain_text("Pace: Brisk")
    ann.press("No clock")
    expect(ann.page.locator(".time-left")).to_have_count(0)
    bob.press("Start a relaxed clock")
    expect(ann.button("Relaxed")).to_have_attribute("aria-pressed", "true")


def test_passing_automatically_looks_like_any_pass(night):
    ann, bob = night.seat(WINNING, here=(0, 1))
    bob.open_settings()
    switch = bob.sheet.get_by_role("group", name="Pass for me").get_by_role("button", name="On")
    before = ann.page.locator(".wall").inner_text()
    switch.click()
    expect(switch).to_have_attribute("aria-pressed", "true")
    assert ann.page.locator(".wall").inner_text() == before

    ann.press("Kick the door", "Claim the kill")
    expect(ann.page.locator(".ring")).to_be_visible()
    night.advance(2)
    expect(seat_of(ann, "Bob")).to_contain_text("Passed")
    expect(seat_of(ann, "Cyd")).to_contain_text("Thinking")


def test_seats_say_who_plays_them_and_the_host_can_remove_someone(night):
    ann, bob = night.seat(position(seat(), seat(), seat(), seat()), pace="no_clock", here=(0, 1))
    marks = bob.page.locator(".seat .presence")
    expect(marks).to_contain_text(["Away", "Normal bot"])
    night.advance(300, until=lambda: night.table.players[2].stand_in)
    expect(marks).to_contain_text(["Stand-in", "Normal bot"])

    bob.press("Cyd")
    expect(bob.sheet).to_contain_text("A bot plays until they are back.")
    expect(bob.button("Remove")).to_have_count(0)
    ann.press("Cyd", "Remove", "Send them away")
    expect(marks).to_contain_text(["Normal bot", "Normal bot"])


def test_house_rules_the_seeds_hash_and_moving_a_seat(night):
    (ann,) = night.seat(replace(position(seat(1), seat(5)), rules=("quick",)), here=(0,))
    expect(ann.page.locator(".goal")).to_have_text("Level 6 wins")
    expect(seat_of(ann, "Bob")).to_contain_text("One Level from winning.")
    ann.press("Settings")
    expect(ann.sheet).to_contain_text("Quick game. The first to Level 6 wins")
    ann.sheet.get_by_text("Are the dice fair?").click()
    expect(ann.sheet.locator("code")).to_have_text([seed_hash(night.table.game.seed)])
    ann.press("Rules")
    expect(ann.sheet).to_contain_text("Reach Level 6.")
    expect(ann.sheet).not_to_contain_text("Level 10")
    ann.press("Close", "Move my seat")
    expect(ann.sheet.locator(".table-code")).to_be_visible()


def test_a_spectator_sees_the_clocks_and_can_only_talk(night):
    (ann,) = night.seat(WINNING, here=(0,))
    dee = night.guest("Dee", "phone", how="watch")
    ann.press("Kick the door", "Claim the kill")
    expect(dee.page.locator(".ring")).to_be_visible()
    expect(dee.page.locator("[data-action], .hand")).to_have_count(0)
    dee.press("Chat, log", "Taunts", "Well played.")
    expect(ann.page.locator(".said")).to_have_text(["Dee: Well played."])


def test_the_strip_above_a_sheet_says_whose_answer_is_awaited(night):
    (ann,) = night.seat(position(seat(1), doors=["Cyclops on League Night"]), here=(0,))
    ann.press("Kick the door", "Ask for help")
    strip = ann.sheet.locator(".meanwhile")
    expect(strip).to_contain_text("Your move: ask for help")
    ann.press("Bob", "Ask Bob")
    expect(strip).to_contain_text("Waiting for Bob…")
