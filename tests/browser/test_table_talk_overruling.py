"""Undo and corrections."""

from browser.rig import position, seat
from playwright.sync_api import expect


def log(visitor):
    return visitor.page.get_by_role("log")


def test_undo_takes_back_a_move_and_its_line(sit, screen):
    visitor, hall = sit(position(seat(1, ["Jar of Opinions"], ["Pure Spite"])), screen)
    expect(visitor.button("Undo")).to_have_count(0)
    visitor.page.get_by_role("button", name="Pure Spite").click()
    visitor.press("Take it off")
    expect(log(visitor)).to_contain_text("You put away Pure Spite.")
    visitor.press("Undo")
    expect(log(visitor)).not_to_contain_text("Pure Spite")
    assert hall.view().seats[0].strength == 4

    visitor.open_card("Jar of Opinions")
    visitor.press("Lay it on the table")
    expect(log(visitor)).to_contain_text("You lay Jar of Opinions on the table for later.")
    expect(visitor.button("Undo")).to_have_count(0)


def test_a_correction_is_refused_withdrawn_and_agreed(night):
    ann, bob, cyd = night.seat(position(seat(2)))

    def propose():
        ann.press("Settings", "Correct the game", "Change a Level", "Bob")
        expect(ann.button("Ask the table")).to_be_disabled()
        ann.press("One more", "One more", "Ask the table")
        expect(bob.stage.locator(".motion")).to_have_text("Your Level becomes 3.")

    propose()
    bob.press("Refuse")
    expect(log(ann)).to_contain_text("Bob refused a correction.")
    propose()
    ann.press("Withdraw it")
    expect(log(cyd)).to_contain_text("Ann withdrew a correction.")
    propose()
    bob.press("Agree")
    expect(ann.stage).to_contain_text("Waiting for Cyd to agree.")
    assert night.view().seats[1].level == 1
    cyd.press("Agree")
    expect(log(cyd)).to_contain_text("A correction by Ann: Bob’s Level becomes 3.")
    assert night.view().seats[1].level == 3


def test_alone_among_bots_each_correction_is_made_at_once(sit, screen):
    start = position(seat(3, ["Mate"]), seat(1, [], ["Pure Spite"]), doors=["Just a Goose"])
    visitor, hall = sit(start, screen)

    def correct(*steps):
        visitor.open_settings()
        visitor.press("Correct the game", *steps, "Make it so")

    visitor.press("Kick the door")
    correct("Add a bonus", "The monsters", "One less")
    expect(visitor.stage.locator(".total")).to_have_text(["3", "1"])
    correct("Pure Spite", "In play")
    expect(visitor.stage.locator(".total")).to_have_text(["6", "1"])
    correct("Deal a card", "Treasures")
    expect(visitor.hand).to_have_count(2)

    visitor.open_card("Mate")
    visitor.press("Correct…", "Make it so")
    expect(log(visitor)).to_contain_text("A correction by you: Mate goes to the discards.")
    assert hall.names([hall.view().doors.top]) == ["Mate"]


def test_a_correction_that_cannot_be_made_says_why(sit):
    visitor, _ = sit(position(seat(1, ["Mate"])))
    visitor.open_card("Mate")
    visitor.press("Correct…", "In play", "Make it so")
    expect(visitor.sheet.get_by_role("alert")).to_have_text("Mate cannot lie on the table by itself.")
