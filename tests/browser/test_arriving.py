"""The first screen, and getting back to a game."""

import re

from browser.rig import position, seat
from playwright.sync_api import expect


def test_two_clicks_deal_a_hand(visit, screen):
    visitor, hall = visit(screen)
    expect(visitor.button("Deal me in")).to_be_in_viewport()
    visitor.press("5", "Deal me in")
    expect(visitor.hand.first).to_be_visible()
    dealt = hall.names(hall.view().seats[0].hand)
    assert len(dealt) >= 8
    expect(visitor.hand.locator(".card-name")).to_have_text(dealt)
    expect(visitor.page.get_by_role("region", name="Rivals").get_by_role("listitem")).to_have_count(5)
    assert visitor.page.url.endswith(f"/t/{hall.runner.table.id}")


def test_the_first_screen_remembers_its_choices(visit):
    visitor, hall = visit()
    visitor.page.get_by_label("Your name").fill("Brunhilde")
    visitor.press("Witch", "Female", "Brisk")
    visitor.button("2", exact=True).click()
    visitor.page.reload()
    visitor.deal()
    table = hall.runner.table
    mine = table.players[0]
    assert (mine.name, mine.avatar, mine.sex) == ("Brunhilde", "witch-face", "female")
    assert (table.pace, len(table.players)) == ("brisk", 3)


def test_garbled_storage_gives_the_defaults(visit):
    visitor, hall = visit()
    visitor.page.evaluate("""() => {
        localStorage.setItem("doorkick.profile", '{"bots": "many", "name": null}');
        localStorage.setItem("doorkick.seats", "{");
    }""")
    visitor.page.reload()
    visitor.deal()
    assert len(hall.runner.table.players) == 4


def test_a_refresh_resumes_the_fight(sit):
    visitor, _ = sit(position(seat(3, ["Jar of Opinions"]), doors=["Just a Goose"]))
    visitor.press("Kick the door")
    expect(visitor.stage).to_contain_text("Winning by 1!")
    visitor.page.reload()
    expect(visitor.stage).to_contain_text("Winning by 1!")
    expect(visitor.hand).to_have_count(1)
    expect(visitor.page.get_by_role("log")).to_contain_text("You kick the door: Just a Goose.")
    visitor.press("Claim the kill")
    expect(visitor.page.get_by_role("log")).to_contain_text("You rise to Level 4.")


def test_a_game_that_was_left_can_be_resumed(sit):
    visitor, _ = sit(position(seat(3), doors=["Just a Goose"]))
    visitor.press("Kick the door", "Settings", "Leave", "Resume your game")
    expect(visitor.button("Claim the kill")).to_be_visible()


def test_a_lost_link_says_so_and_comes_back(visit):
    visitor, _ = visit()
    visitor.page.add_init_script("""
        window.WebSocket = class extends WebSocket {
            constructor(address) { super(address); window.lastSocket = this; }
        };
    """)
    visitor.page.clock.install()
    visitor.page.reload()
    visitor.deal()
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now()") / 1000 + 60)
    visitor.page.evaluate("lastSocket.close()")
    warning = visitor.page.get_by_text("Reconnecting")
    expect(warning).to_be_visible()
    visitor.page.keyboard.press("?")
    expect(visitor.sheet.get_by_text("Reconnecting")).to_be_visible()
    visitor.page.clock.resume()
    expect(warning).to_be_hidden()
    visitor.press("Close")
    visitor.press("Ready!")
    expect(visitor.page.get_by_role("heading", name=re.compile(r"Turn \d"))).to_be_visible()


def test_a_table_that_is_not_mine_or_is_gone_says_so(visit):
    visitor, _ = visit()
    page = visitor.page
    page.goto(page.url + "t/elsewhere")
    expect(page.get_by_role("status")).to_contain_text("No table has that code")
    assert "404" in visitor.errors.pop()
    page.evaluate(
        """localStorage.setItem("doorkick.seats", '{"open": "elsewhere", "tokens": {"elsewhere": "x"}}')"""
    )
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("no such table")
    visitor.press("Back to the start")
    expect(visitor.button("Deal me in")).to_be_visible()


def test_markup_in_a_name_stays_text(visit):
    name = "<img src=x><i>Hi</i>"
    visitor, _ = visit()
    visitor.page.get_by_label("Your name").fill(name)
    visitor.deal()
    visitor.press(f"{name} (you)")
    expect(visitor.sheet.get_by_role("heading", level=2)).to_have_text(name)
    assert visitor.page.locator("img").count() == 0
