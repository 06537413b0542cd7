"""Carrying out a card that the game cannot read."""

from browser.rig import position, seat
from msgspec.structs import replace
from playwright.sync_api import expect

from doorkick.packs.drafts import load_draft
from doorkick.packs.sheets import import_sheets

SHEET = b"""Name,Type,Level,Treasures,Rules,Bad Stuff
Aunt Maud,monster,9,2,+1 against males.,She knits you a <marquee>jumper</marquee>. Wear it or lose 2 levels.
Hiccups,curse,,,Hold your breath until your next kill.,
"""
MAUD, HICCUPS = load_draft(import_sheets([("family.csv", SHEET)]).draft).cards


def test_bad_stuff_is_carried_out_with_a_correction(sit, screen):
    start = position(seat(4), dice=(1,))
    visitor, hall = sit(replace(start, doors=(MAUD, *start.doors)), screen)
    visitor.press("Kick the door")
    expect(visitor.stage.locator(".total")).to_have_text(["4", "10"])
    visitor.press("Run away")
    expect(visitor.sheet).to_contain_text(MAUD.bad_stuff)
    visitor.press("Make a correction", "Never mind", "Make a correction", "Change a Level")
    visitor.press("One less", "One less", "Make it so")
    expect(visitor.sheet.get_by_role("list", name="Done so far")).to_have_text("Your Level becomes 2.")
    assert visitor.overflow() == [0, 0]
    visitor.press("See the table")
    expect(visitor.stage).to_contain_text(MAUD.bad_stuff)
    visitor.press("Carry it out", "Done")
    expect(visitor.button("End turn")).to_be_visible()
    assert hall.view().seats[0].level == 2


def test_a_curse_on_a_bot_is_carried_out_by_the_person_and_stays(sit):
    visitor, hall = sit(position(replace(seat(), hand=(HICCUPS,))), "phone")
    visitor.open_card("Hiccups")
    expect(visitor.sheet).to_contain_text("Manual")
    visitor.press(f"Curse {hall.runner.table.players[1].name.split()[0]}")
    expect(visitor.sheet).to_contain_text("a bot cannot read it")
    visitor.press("Make a correction", "Other things", "Make it so")
    expect(visitor.sheet.get_by_role("list", name="Done so far")).to_contain_text("rolls a")
    visitor.press("Done, and it stays in play")
    expect(visitor.button("Kick the door")).to_be_visible()
    assert hall.names(each.card for each in hall.view().seats[1].play) == ["Hiccups"]
