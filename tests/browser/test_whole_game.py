import re

from browser.clicker import Clicker
from playwright.sync_api import expect


def test_a_whole_game_by_clicking(visit, screen):
    visitor, hall = visit(screen, seed={"phone": 5, "laptop": 8}[screen], motion=screen == "phone")
    visitor.deal()
    visitor.set_bot_speed("Instant")
    clicker = Clicker(visitor, seed=1)
    overflows = set()
    clicker.play(watch=lambda seen: overflows.add(tuple(visitor.overflow())))

    table = hall.runner.table
    assert table.game.over
    assert {"card", "kick", "pass", "end"} <= set(clicker.done)
    assert overflows == {(0, 0)}
    winner = table.game.winners[0]
    name = "You" if winner == 0 else table.players[winner].name
    expect(visitor.sheet.get_by_role("heading", level=2)).to_have_text(re.compile(f"{name}.* wins?!"))
    expect(visitor.sheet.locator(".standings li").first).to_contain_text(re.compile(f"{name}.*Lv 1[01]"))
    expect(visitor.sheet.locator(".awards")).to_contain_text("slain")

    visitor.press("See the table")
    if visitor.compact:
        visitor.press("Log, decks and settings")
    else:
        visitor.press("Read it from the start")
    story = visitor.sheet.get_by_role("log").inner_text()
    assert story.count("the door:") == sum(event.kind == "kick" for event in hall.events())
    assert not re.search("undefined|NaN|null|object Object", story)

    finished = visitor.page.url
    visitor.press("Back to the game", "Results", "Play again")
    expect(visitor.button("Ready!")).to_be_visible()
    assert visitor.page.url == finished
    visitor.open_settings()
    visitor.press("Leave")
    expect(visitor.button("Resume your game")).to_be_visible()
