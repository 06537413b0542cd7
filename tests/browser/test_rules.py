from pathlib import Path

from browser.axe import serious
from browser.rig import position, seat
from playwright.sync_api import expect

MANUAL = (Path(__file__).parents[2] / "docs/how-to-play.md").read_text(encoding="utf-8")


def keyword(visitor, name):
    return visitor.sheet.get_by_role("link", name=name, exact=True)


def test_the_sheet_says_all_that_the_manual_does(visit):
    visitor, _ = visit()
    visitor.button("Rules", exact=True).click()
    shown = visitor.sheet.text_content()
    lines = MANUAL[MANUAL.index("\n## ") :].replace("**", "").splitlines()
    said = [line.split("|")[3].strip() if line.startswith("|") else line.lstrip("#- ") for line in lines]
    assert [text for text in said if text not in shown] == ["Meaning", "---"]


def test_searching_from_the_first_screen(visit, screen):
    visitor, _ = visit(screen)
    visitor.button("Rules", exact=True).click()
    assert serious(visitor.page) == []
    box = visitor.sheet.get_by_role("searchbox")
    box.fill("elves")
    expect(visitor.sheet.get_by_role("term").first).to_have_text("Elf")
    box.fill("TIE warrior")
    expect(visitor.sheet).to_contain_text("A tie goes to the monsters")
    expect(visitor.sheet).not_to_contain_text("Charity")
    assert serious(visitor.page) == []
    box.fill("<b>(*")
    expect(visitor.sheet.get_by_role("status")).to_contain_text("Nothing in the rules")


def test_the_rules_open_from_the_table(sit, screen):
    visitor, _ = sit(position(seat()), screen)
    if screen == "phone":
        visitor.press("Log, decks and settings")
    visitor.button("Rules", exact=True).click()
    visitor.sheet.get_by_text("Running away").click()
    expect(visitor.sheet.get_by_text("roll a die for each monster, in the order")).to_be_visible()


def test_a_keyword_on_a_card_is_explained_without_losing_the_card(sit, screen):
    visitor, _ = sit(position(seat(hand=["Cast-Iron Bathtub"])), screen)
    visitor.open_card("Bathtub")
    keyword(visitor, "Big").click()
    expect(visitor.sheet).to_contain_text("only one Big Item in play")
    assert serious(visitor.page) == []
    keyword(visitor, "Dwarf").click()
    expect(visitor.sheet).to_contain_text("hand limit of 6")
    visitor.page.keyboard.press("Escape")
    expect(keyword(visitor, "Big")).to_be_focused()
    visitor.page.keyboard.press("Enter")
    visitor.press("More in the rules")
    expect(visitor.sheet.get_by_role("term").first).to_have_text("Big")
    visitor.press("Close", "Put it into play")
    expect(visitor.hand).to_have_count(0)


def test_a_keyword_in_a_reason_is_explained(sit):
    visitor, _ = sit(position(seat(hand=["Cast-Iron Bathtub"], play=["Free Piano"])))
    visitor.open_card("Bathtub")
    visitor.sheet.locator(".reason").get_by_role("link", name="Big").click()
    expect(visitor.sheet).to_contain_text("unless you are a Dwarf")


def test_a_keyword_in_a_prompt_is_explained_without_losing_the_selection(sit):
    visitor, _ = sit(position(seat(hand=["Just a Goose", "Mate", "Elf", "Thief"])))
    visitor.press("Kick the door!", "Loot the room", "End turn")
    visitor.pick("Just a Goose")
    visitor.sheet.locator(".prompt").get_by_role("link", name="discard").click()
    expect(visitor.sheet).to_contain_text("discard pile")
    visitor.press("Got it")
    expect(visitor.sheet.locator('.pick[aria-pressed="true"]')).to_contain_text("Just a Goose")


def test_among_people_the_rules_show_the_countdown_and_wait(night):
    ann, bob = night.seat(position(seat(5), doors=["Just a Goose"]), here=(0, 1))
    bob.press("Chat, log")
    bob.button("Rules", exact=True).click()
    ann.press("Kick the door", "Claim the kill")
    rules = bob.page.get_by_role("dialog", name="Rules")
    expect(rules.locator(".meanwhile .ring")).to_be_visible()
    rules.get_by_role("button", name="Wait!").click()
    expect(ann.stage).to_contain_text("Held by Bob.")
