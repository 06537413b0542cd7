"""The Seals on the page, from the track to the end of the world."""

from browser.axe import serious
from browser.rig import position, seat
from msgspec.structs import replace
from playwright.sync_api import expect

from doorkick.packs import load_tables

TABLES = {
    "seal": [
        {"name": "Fudge", "rules": "While on top, -1 to Run Away."},
        {
            "name": "Thrift",
            "rules": "When opened, discard 1 card from your hand. While on top, you cannot trade.",
        },
    ],
    "treasure": [
        {"name": "Crowbar", "rules": "Open a Seal."},
        {"name": "Glue", "rules": "Close a Seal."},
        {"name": "Nail File", "rules": "Draw 1 Door. If 2 or fewer Seals are open, open a Seal."},
    ],
    "monster": [
        {"name": "Ice Cube", "level": 2, "treasures": 1, "bad_stuff": "You die.", "rules": "Weak to Fire."},
        {
            "name": "Herald",
            "level": 2,
            "treasures": 1,
            "bad_stuff": "You die.",
            "rules": "Before the fight, open a Seal.",
        },
    ],
    "enhancer": [{"name": "Mould", "rules": "+1 to a monster. It becomes Undead."}],
    "item": [
        {"name": "Match", "bonus": 1, "tags": ["Fire"]},
        {"name": "Anvil", "bonus": 4},
        {"name": "Parasol", "bonus": 3, "rules": "-3 if 5 or more Seals are open."},
    ],
}
CARDS = {card.name: card for card in load_tables(TABLES, "doom", __file__).cards}


def cards(*names):
    return tuple(CARDS[name] for name in names)


def doomed(open_seals, hand, doors=(), level=8, **more):
    """The person has the higher Level, and the next seat the better bonus."""
    person = replace(seat(level), hand=cards(*hand), play=cards("Match"))
    start = position(person, replace(seat(2), play=cards("Anvil")))
    return replace(
        start,
        doors=cards(*doors) + start.doors,
        open_seals=cards("Fudge") * open_seals,
        seals=cards("Thrift") + cards("Fudge") * 2,
        **more,
    )


def play(visitor, name):
    visitor.open_card(name)
    visitor.sheet.locator(".move").first.click()


def test_a_game_ends_by_the_seventh_seal(sit, screen):
    visitor, hall = sit(doomed(5, ["Crowbar", "Crowbar", "Glue", "Mould"]), screen, speed="Normal")
    page, track = visitor.page, visitor.page.locator(".seal-track")
    rival = hall.runner.table.players[1].name
    expect(track.locator(".broken")).to_have_count(5)
    expect(track.locator(".seal-rule")).to_contain_text("-1 to Run Away.")
    expect(track.locator(".seal-leader")).to_have_text(f"If it ends now{rival}+4")

    visitor.open_card("Crowbar")
    expect(visitor.sheet.locator(".move")).to_be_visible()
    expect(visitor.sheet.get_by_role("note")).to_have_count(0)
    visitor.press("Play it")
    expect(page.locator(".seal-moment")).to_contain_text("The sixth Seal opens!")
    expect(page.locator(".announcer").last).to_contain_text("You open the sixth Seal: Thrift! When opened")
    page.keyboard.press("Shift")
    visitor.pick("Glue")
    visitor.sheet.locator(".below .button.yes").click()
    expect(track.locator(".seal-tally")).to_have_text("One more ends the game!")
    expect(track.locator(".seal-rule")).to_contain_text("You cannot trade.")
    expect(track.locator(".seal-rule")).not_to_contain_text("discard")
    assert visitor.overflow() == [0, 0]
    assert serious(page) == []

    track.click()
    expect(visitor.sheet.locator(".contenders .bonus")).to_have_text(["+4", "+1", "+0"])
    assert serious(page) == []
    visitor.press("Close")

    visitor.open_card("Crowbar")
    expect(visitor.sheet.get_by_role("note")).to_have_text(
        f"This card can open the Seventh Seal and end the game. As it stands, {rival} would win, "
        "with +4 to your +1."
    )
    visitor.press("Play it")
    for arrive in (lambda: None), page.reload:
        arrive()
        expect(visitor.sheet).to_contain_text("You open the Seventh Seal!")
        expect(visitor.sheet.get_by_role("heading", level=2)).to_have_text(f"{rival} wins!")
        expect(visitor.sheet.locator(".contenders .name").first).to_have_text(rival)
        expect(visitor.sheet.locator(".contenders li").first).to_contain_text("Anvil")
        expect(visitor.sheet.locator(".awards")).to_contain_text("You: 2 Seals opened")
    assert serious(page) == []
    assert (hall.events()[-1].word, hall.view().winners) == ("seventh_seal", (1,))

    page.goto(f"{page.url}/replays/1")
    page.locator(".replay").wait_for()
    page.keyboard.press("End")
    expect(visitor.stage.get_by_role("heading", level=2)).to_have_text(f"{rival} wins!")
    expect(visitor.stage.locator(".contenders .bonus")).to_have_text(["+4", "+1", "+0"])
    assert visitor.overflow() == [0, 0]


def test_with_six_open_only_a_card_that_could_end_the_game_warns(sit):
    visitor, _ = sit(doomed(6, ["Parasol", "Nail File", "Herald"]), "phone")
    play(visitor, "Parasol")
    mine = visitor.page.get_by_role("region", name="Your character")
    expect(mine.get_by_role("button", name="Parasol").locator(".num")).to_have_text("+0")
    visitor.open_card("Nail File")
    expect(visitor.sheet.locator(".move")).to_be_visible()
    expect(visitor.sheet.get_by_role("note")).to_have_count(0)
    visitor.press("Close", "Kick the door", "trouble")
    expect(visitor.sheet.get_by_role("note")).to_contain_text("can open the Seventh Seal")


def test_an_epic_fight_under_the_seals_and_a_correction_that_closes_one(sit):
    visitor, _ = sit(doomed(2, ["Mould"], ["Ice Cube"] * 2, level=10, rules=("epic",)))
    stage, log = visitor.stage, visitor.page.get_by_role("log")
    visitor.press("Kick both doors")
    expect(log).to_contain_text("You kick two doors: Ice Cube ×2.")
    ours, theirs = (
        ["10Your Level", "+1Your gear", "+1Fire counts double"],
        ["2Ice Cube", "+4Seals, +2 each", "+2Ice Cube"],
    )
    expect(stage.locator(".term")).to_have_text(ours + theirs)
    play(visitor, "Mould")
    expect(stage.locator(".monster-marks")).to_have_text(["Undead+2", "+2"])

    visitor.open_settings()
    visitor.press("Correct", "Turn a Seal", "Close the top one", "Make it so")
    expect(log).to_contain_text("The second Seal, Fudge, closes.")
    expect(stage.locator(".total")).to_have_text(["12", "7"])
