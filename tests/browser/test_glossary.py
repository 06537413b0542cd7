"""The moves and questions of the glossary's cards, by tapping on a phone."""

import functools
import re
from pathlib import Path

import pytest
from browser.axe import serious
from browser.rig import listed
from playwright.sync_api import expect

from doorkick.packs import load_pack
from doorkick.rules.position import Position, SeatSetup

CROWD = (
    "Elf, Old Family, Evening Classes, Warrior, Senior, Wizard, Mumbler, Beekeeper, Stern Look, Spare Arm, "
    "Thick Skin, Brisk Pony, Leaky Tub, Keen Intern, Hot Poker, Gold Plating, Tin Hat, Barn Door"
)


@functools.cache
def packs():
    return load_pack("classic"), load_pack(str(Path(__file__).with_name("glossary.toml")))


def cards(names):
    known = {card.name: card for pack in packs() for card in pack.cards}
    return tuple(known[name] for name in names.split(", ") if name)


def seat(level=1, hand="", play=""):
    return SeatSetup(level, hand=cards(hand), play=cards(play))


def position(*seats, doors="", rules=()):
    return Position(
        seats + (seat(),) * (3 - len(seats)),
        doors=cards(doors) + cards("Cheat") * 6,
        treasures=cards("Tin Hat") * 6,
        rules=rules,
        stacking=packs()[1].stacking,
    )


def in_play(hall, number=0):
    return hall.names(held.card for held in hall.view().seats[number].play)


@pytest.fixture
def screen():
    return "phone"


def mine(visitor):
    return visitor.page.get_by_role("region", name="Your character")


def tap_lit(visitor, name):
    mine(visitor).locator(".playable", has_text=name).click()


def test_a_crowded_character_fits_and_keeps_enhancers_with_their_cards(sit, screen):
    crowded = seat(12, "Frog Rain, Loose Stair, Milk Float, Junior Auditor, Stern Look, Senior", CROWD)
    visitor, _ = sit(position(crowded, seat(7, play=CROWD), rules=("epic",)), screen)
    expect(mine(visitor)).to_contain_text("6/12 ranks")
    expect(mine(visitor)).to_contain_text("3 Hands")
    assert mine(visitor).locator(".tokens").evaluate("row => row.scrollWidth <= row.clientWidth")
    assert visitor.overflow() == [0, 0]

    visitor.press("Gear")
    expect(visitor.sheet).to_contain_text("Epic Elf Warrior-Wizard")
    poker = visitor.sheet.locator(".shelf > div", has_text="Hot Poker")
    expect(poker.locator(".badge")).to_have_text("+4")
    expect(poker.locator(".chip")).to_contain_text("Gold Plating")
    assert serious(visitor.page) == []
    visitor.sheet.locator(".card", has_text="Mumbler").click()
    expect(visitor.sheet).to_contain_text("Epic power: active")
    visitor.sheet.get_by_role("link", name="Accent").click()
    expect(visitor.sheet).to_contain_text("A type of character enhancer.")


def test_a_crowded_sum_folds_and_an_epic_power_in_hand_is_ready(sit, screen):
    visitor, hall = sit(position(seat(12, "Mumbler", CROWD), doors="Dust Bunny", rules=("epic",)), screen)
    visitor.open_card("Mumbler")
    expect(visitor.sheet).to_contain_text("Epic power: ready")
    visitor.press("Close", "Kick both doors")
    expect(visitor.button("Claim the kill")).to_be_visible()
    bonus = hall.view().fight.munchkin_strength - 12
    expect(visitor.stage.locator(".side:not(.foes) .term")).to_have_text(
        ["12Your Level", f"+{bonus}Your cards"]
    )


def test_a_long_strip_hints_at_its_end_and_both_ways_out_of_a_run_are_in_sight(sit, screen):
    me = seat(3, play="Elf, Stern Look, Spare Arm, Stubborn Tortoise, Keen Intern, Hot Poker, Tin Hat")
    visitor, _ = sit(position(me, doors="Junior Auditor"), screen)
    expect(mine(visitor)).to_have_class(re.compile("runs-on"))
    mine(visitor).locator(".tokens").evaluate("row => row.scrollLeft = row.scrollWidth")
    expect(mine(visitor)).not_to_have_class(re.compile("runs-on"))
    visitor.press("Kick the door", "Run away")
    for way_out in "Sacrifice Keen Intern", "Drop Stubborn Tortoise":
        expect(visitor.button(way_out)).to_be_in_viewport(ratio=1)


def test_enhancing_selling_and_stealing(sit, screen):
    me = seat(2, "Gold Plating, Rustling, Light Fingers, Mumbler", "Hot Poker")
    visitor, hall = sit(position(me, seat(1, "Tin Hat", "Brisk Pony")), screen)
    expect(visitor.hand.filter(has_text="Mumbler")).not_to_contain_text("Epic")
    visitor.open_card("Gold Plating")
    visitor.press("Play it on your Hot Poker", "Sell for a Level", "Pick for me")
    expect(visitor.sheet.locator(".pick")).to_contain_text("+4Hot Poker1,000 gold")
    visitor.button("Sell", exact=True).click()
    visitor.open_card("Rustling")
    visitor.press("Brisk Pony")
    visitor.open_card("Light Fingers")
    visitor.press("Steal from")
    expect(visitor.hand.filter(has_text="Tin Hat")).to_be_visible()
    assert (hall.view().seats[0].level, in_play(hall)) == (3, ["Brisk Pony"])


def test_stealing_a_level_says_whose_rises(sit, screen):
    visitor, hall = sit(position(seat(3, "Queue Jump"), seat(5)), screen)
    visitor.open_card("Queue Jump")
    expect(visitor.button("Play it on")).to_contain_text("Your Level 3 → 4")
    visitor.press("Play it on")
    expect(mine(visitor)).to_contain_text("Lv 4")
    assert hall.view().seats[1].level == 4


def test_fighting_a_steed_and_sacrificing_a_hireling(sit, screen):
    me = seat(1, "Tin Hat", "Keen Intern")
    visitor, hall = sit(position(me, doors="Stubborn Tortoise"), screen, lambda view: listed(view, "accept"))
    mine(visitor).get_by_role("button", name="Keen Intern").click()
    visitor.press("Hand over Tin Hat")
    expect(mine(visitor).get_by_role("button", name="held by Keen Intern").locator(".bearer")).to_be_visible()
    visitor.press("Kick the door")
    expect(visitor.sheet).to_contain_text("As a monster: Level 8, 1 Treasure.")
    expect(visitor.button("Fight it")).to_contain_text("You trail, 3 to 8")
    visitor.press("Fight it")
    expect(visitor.stage.locator(".card-face.monster .badge")).to_have_text("8")
    visitor.press("Ask for help", "Ask ")
    expect(visitor.stage).to_contain_text("Losing by 4!")
    visitor.press("Run away")
    tap_lit(visitor, "Keen Intern")
    expect(visitor.button("Sacrifice it and escape")).to_contain_text("You lose Tin Hat")
    visitor.press("Sacrifice it and escape", "Bring them")
    expect(visitor.button("End turn")).to_be_visible()
    assert in_play(hall) == []
    assert [event.seat for event in hall.events() if event.kind == "escape"] == [0, 1]


def test_stacking_and_dropping_a_slow_steed(sit, screen):
    me = seat(1, "Junior Auditor, Chartered, Dust Bunny", "Stubborn Tortoise")
    visitor, hall = sit(position(me, doors="Junior Auditor"), screen)
    visitor.press("Kick the door")
    visitor.open_card("Junior Auditor")
    expect(visitor.sheet.locator(".traits")).to_have_text("Auditor · Stacking")
    visitor.press("Send it into the fight")
    visitor.open_card("Chartered")
    visitor.press("Send in Dust Bunny (Level 2) with it")
    expect(visitor.stage).to_contain_text("Losing by 62!")
    visitor.press("Run away")
    visitor.pick("Dust Bunny")
    visitor.press("Run from this")
    tap_lit(visitor, "Stubborn Tortoise")
    expect(visitor.button("Leave it behind and run")).to_contain_text("Run Away −1 → +0")
    visitor.press("Leave it behind and run")
    expect(mine(visitor)).not_to_contain_text("Run Away")
    assert in_play(hall) == []


def test_two_curses_in_the_order_chosen_and_being_spared_one(sit, screen):
    me = seat(10, "Dust Bunny, Dust Bunny", "Thick Skin, Tin Hat")
    visitor, hall = sit(position(me, doors="Loose Stair, Frog Rain", rules=("epic",)), screen)
    visitor.page.locator("[data-action=kick]").click()
    visitor.pick("Frog Rain")
    visitor.press("Face this first")
    tap_lit(visitor, "Thick Skin")
    visitor.press("Be spared")
    visitor.pick("Dust Bunny")
    visitor.press("Be spared")
    expect(visitor.stage.locator(".card", has_text="Loose Stair")).to_be_visible()
    visitor.press("Let it hit")
    expect(mine(visitor)).to_contain_text("Lv 8")
    assert in_play(hall) == ["Thick Skin", "Tin Hat"]


def test_giving_up_a_power_and_a_steed_that_cannot_stay(sit, screen):
    me = seat(4, "Dwarf", "Stern Look, Spare Arm, Elf, Snobbish Stag")
    visitor, hall = sit(position(me, doors="Loose Stair"), screen)
    visitor.open_card("Dwarf")
    expect(visitor.button("Become a Dwarf")).to_contain_text("You lose Elf")
    visitor.press("Become a Dwarf")
    expect(visitor.button("Sell…")).to_be_visible()
    visitor.press("Let it go", "Kick the door")
    expect(visitor.sheet).to_contain_text("They add up to rank 3: 1 too many.")
    visitor.pick("Spare Arm")
    visitor.press("Give this up")
    expect(mine(visitor)).to_contain_text("1/2 ranks")
    assert in_play(hall) == ["Stern Look", "Dwarf"]


def test_the_rules_follow_the_winning_level(sit, screen):
    visitor, _ = sit(position(seat(), rules=("epic",)), screen)
    visitor.press("Log, decks and settings")
    visitor.button("Rules", exact=True).click()
    expect(visitor.sheet).to_contain_text("from Level 1 to Level 20")
    expect(visitor.sheet).not_to_contain_text(re.compile(r"(Level|to) (9|10)\b"))
