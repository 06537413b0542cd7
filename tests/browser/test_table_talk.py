"""Chat, offers and shown hands between people."""

import re

from browser.rig import position, seat
from playwright.sync_api import expect

from doorkick.tables.changes.talk import BURST, TAUNTS

LOSING = position(seat(5, [], ["Lucky Underpants"]), seat(6), seat(7), doors=["Reverse Robin Hood"])


def say(visitor, text):
    box = visitor.page.get_by_label("Say something")
    box.fill(text)
    box.press("Enter")


def log(visitor):
    return visitor.page.get_by_role("log", name="Log")


def seat_of(visitor, name):
    return visitor.page.locator(".seat", has_text=name)


def test_talk_is_woven_into_the_log_and_marked_on_a_phone(night):
    ann, bob = night.seat(position(seat(3), doors=["Just a Goose"]), here=(0, 1))
    words = "<b>watch</b> this"
    say(ann, words)
    expect(seat_of(bob, "Ann").locator(".bubble > span")).to_have_attribute("data-text", words)
    expect(bob.button("Chat, log")).to_have_accessible_name(re.compile("1 unread"))
    ann.press("Kick the door")
    night.catch_up(ann, bob)

    bob.press("Chat, log")
    expect(log(bob).locator(".said")).to_have_text([f"Ann: {words}"])
    bob.press("Taunts", TAUNTS[3])
    expect(bob.sheet).to_have_count(0)
    expect(bob.page.locator(".unread")).to_have_count(0)

    story = [f"You: {words}", "You kick the door: Just a Goose.", f"Bob: {TAUNTS[3]}"]
    lines = log(ann).locator("p.said, p:has-text('kick the door')")
    expect(lines).to_have_text(story)
    ann.page.reload()
    expect(lines).to_have_text(story)


def test_a_refused_line_is_not_lost(night):
    (ann,) = night.seat(position(), here=(0,))
    for number in range(BURST):
        say(ann, "blah")
        expect(log(ann).locator(".said")).to_have_count(number + 1)
    say(ann, "and another thing")
    expect(ann.page.locator(".notice")).to_contain_text("a lot of talk")
    expect(ann.page.get_by_label("Say something")).to_have_value("and another thing")


def test_a_game_against_bots_has_none_of_it(sit):
    visitor, _ = sit(position())
    expect(visitor.page.locator(".say-box, .absent, .time-left, .wait small")).to_have_count(0)
    visitor.open_settings()
    expect(visitor.sheet.get_by_role("group", name="Pass for me")).to_have_count(0)


def test_a_plea_to_everyone_is_countered_both_ways(night):
    ann, bob, cyd = night.seat(LOSING)
    ann.press("Kick the door", "Ask for help", "Everyone", "Ask everyone")
    thinkers = ann.sheet.locator(".thinkers")
    expect(thinkers).to_contain_text(re.compile(r"Bob 0:\d\d.*Cyd 0:\d\d"))
    expect(log(cyd)).to_contain_text("Ann asks Bob and you for help, offering 1 Treasure.")
    expect(bob.page.get_by_role("timer", name="Your time")).to_be_visible()

    bob.press("Haggle", "One Treasure more", "Make the offer")
    expect(ann.sheet.locator(".offer")).to_contain_text("Bob counters!")
    expect(thinkers).not_to_contain_text("Bob")
    cyd.press("Haggle", "I do", "Make the offer", "Back to the fight")
    expect(ann.sheet.get_by_role("group", name="2 offers")).to_be_visible()
    expect(ann.sheet.locator(".offer")).to_contain_text("Bob counters!")
    ann.press("Back to the fight", "Cyd ’s offer")
    expect(ann.stage.locator(".offer .changed")).to_have_text(["First pick"])

    ann.press("Bob ’s offer", "Haggle", "One Treasure fewer")
    ann.pick("Lucky Underpants")
    ann.press("Ask Bob")
    expect(bob.sheet.locator(".offer")).to_contain_text("Ann counters!")
    bob.press("It’s a deal")
    expect(ann.stage.locator(".stakes")).to_contain_text("Bob gets 1 Treasure and 1 card")
    assert (night.view().fight.helper, night.view().offers) == (1, ())


def test_volunteering_changing_the_price_and_withdrawing(night):
    ann, bob = night.seat(LOSING, here=(0, 1))
    ann.press("Kick the door")
    bob.press("Offer help", "Make the offer")
    expect(ann.stage.locator(".offer")).to_contain_text("Bob offers help!")
    expect(bob.button("Make the offer")).to_be_disabled()
    bob.press("One Treasure fewer", "Make the offer")
    expect(ann.stage.locator(".offer")).to_contain_text("No Treasure")
    bob.press("Back to the fight", "Withdraw")
    expect(ann.stage.locator(".offer")).to_have_count(0)
    assert night.view().offers == ()


def test_a_gift_to_everyone_is_withdrawn_and_then_goes_to_the_first_taker(night):
    ann, bob = night.seat(LOSING, here=(0, 1))
    ann.press("Trade", "Everyone")
    ann.pick("Lucky Underpants")
    ann.press("Offer it to everyone", "Withdraw all")
    expect(ann.sheet.locator(".thinkers")).to_have_count(0)
    assert night.view().offers == ()
    ann.press("Offer it to everyone")
    night.wait_until(lambda: night.view().offers)
    night.catch_up(bob)
    bob.press("It’s a deal")
    expect(ann.sheet).to_have_count(0)
    assert [len(each.play) for each in night.view().seats] == [0, 1, 0]


def test_a_hand_is_shown_to_one_and_then_to_all(night):
    ann, bob, cyd = night.seat(position(seat(1, ["Mate", "Elf"])))
    ann.press("Bob", "Show my hand", "Show Bob")
    bob.press("Take a look")
    shown = bob.sheet.get_by_role("group", name="Seen in their hand")
    expect(shown.locator(".card-name")).to_have_text(["Mate", "Elf"])
    expect(log(cyd)).to_contain_text("Ann shows their hand to Bob.")
    expect(cyd.page.locator("body")).not_to_contain_text("Mate")

    ann.press("Ann (you)", "Show my hand", "Show everyone")
    expect(log(cyd)).to_contain_text("Ann shows their hand to everyone: Mate and Elf.")
    cyd.press("Dismiss")
    expect(cyd.button("Take a look")).to_have_count(0)
