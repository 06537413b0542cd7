import re

import pytest
from browser.clicker import Clicker
from playwright.sync_api import expect

UNHURRIED_STEPS = 12
# An animation costs a frame's work sixty times a second, and a click waits for its target to stand still.
HURRY = """() => {
    const finish = () => document.getAnimations().forEach((animation) => {
        animation.effect.updateTiming({ iterations: 1 });
        animation.finish();
    });
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(() => requestAnimationFrame(finish)).observe(document.body, changes);
    finish();
}"""


@pytest.mark.lengthy
def test_a_whole_game_by_clicking(visit, screen):
    """The phone's game has motion, and is a quick one for three."""
    quick = screen == "phone"
    visitor, hall = visit(screen, seed=5 if quick else 8, motion=quick)
    if quick:
        visitor.button("2", exact=True).click()
        visitor.press("More…", "Quick game")
        visitor.page.reload()
    visitor.deal()
    visitor.set_bot_speed("Instant")
    clicker = Clicker(visitor, seed=1)
    overflows = set()

    def watch(seen):
        overflows.add(tuple(seen["overflow"]))
        if quick and len(clicker.done) == UNHURRIED_STEPS:
            visitor.page.evaluate(HURRY)

    clicker.play(watch=watch)

    table = hall.runner.table
    assert table.game.over
    assert {"card", "kick", "pass", "end"} <= set(clicker.done)
    assert overflows == {(0, 0)}
    winner = table.game.winners[0]
    level = hall.view().seats[winner].level
    assert level >= (6 if quick else 10)
    name = "You" if winner == 0 else table.players[winner].name
    expect(visitor.sheet.get_by_role("heading", level=2)).to_have_text(re.compile(f"{name}.* wins?!"))
    expect(visitor.sheet.locator(".standings li").first).to_contain_text(re.compile(f"{name}.*Lv {level}"))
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
