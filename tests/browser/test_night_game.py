"""A game among friends from the lobby to its end, and what comes after."""

import pytest
from browser.axe import serious
from browser.clicker import Clicker
from browser.rig import position, seat
from msgspec.structs import replace
from playwright.sync_api import expect

from doorkick.replays.recording import decode, seed_hash

MOST_STEPS = 600
EASY_CARDS = {
    "Just a Goose": 30,
    "Wave Back by Mistake": 2,
    "Warrior": 2,
    "Training Montage": 14,
    "Pure Spite": 16,
    "Jar of Opinions": 4,
}


def easy(pack):
    """A deck that is played out in a few rounds, whatever the shuffle."""
    kept = (replace(card, copies=EASY_CARDS[card.name]) for card in pack.cards if card.name in EASY_CARDS)
    return replace(pack, cards=tuple(kept))


@pytest.mark.lengthy
def test_a_whole_game_and_a_rematch(night):
    packs = night.hall.box.packs
    packs["classic"] = easy(packs["classic"])
    ann = night.host("Ann")
    people = [ann, night.guest("Bob", "phone"), night.guest("Cyd")]
    ann.press("Add a bot", "Quick game", "Start the game")
    for visitor in people:
        expect(visitor.button("Ready!")).to_be_visible()
    clickers = [Clicker(visitor, seed) for seed, visitor in enumerate(people)]

    def needed():
        return night.table.match.plan.needed

    for _ in range(MOST_STEPS):
        if not needed():
            night.advance(60, until=lambda: needed() or night.table.game.over)
        if night.table.game.over:
            break
        if needed():
            clicker = clickers[needed()[0]]
            night.catch_up(clicker.visitor)
            clicker.step(clicker.look())
            expect(clicker.page.locator(".table")).to_have_attribute("data-moving", "false")
    table = night.table
    assert table.game.over
    assert all({"kick", "pass", "end"} <= set(clicker.done) for clicker in clickers)
    assert not [line for line in table.lines if "time" in line.text]

    winner = table.game.winners[0]
    for number, visitor in enumerate(people):
        name = "You win!" if number == winner else f"{table.players[winner].name} wins!"
        expect(visitor.sheet.get_by_role("heading", level=2)).to_have_text(name)
    expect(people[1].sheet.get_by_role("status")).to_contain_text("Waiting for Ann to call a rematch")
    expect(people[1].button("Rematch")).to_have_count(0)

    ann.press("Rematch")
    for number, visitor in enumerate(people):
        expect(visitor.button("Ready!")).to_be_visible()
        dealt = night.hall.names(night.view(number).seats[number].hand)
        expect(visitor.hand.locator(".card-name")).to_have_text(dealt)
        expect(visitor.page.get_by_role("log").first).not_to_contain_text("the door:")
    assert (night.table.id, night.table.games, night.table.rules) == (table.id, 2, ("quick",))


def test_the_ending_gives_the_seed_the_replay_and_the_way_back_to_the_lobby(night):
    ann, bob = night.seat(position(seat(9), doors=["Just a Goose"]), here=[0, 1])
    ann.press("Kick the door", "Claim the kill")
    night.wait_until(lambda: night.view().fight and 0 not in night.view().waiting)
    night.advance(30)
    game = night.table.game
    for visitor in (ann, bob):
        expect(visitor.sheet.get_by_role("definition")).to_have_text([seed_hash(game.seed), game.seed])
        assert serious(visitor.page) == []

    with bob.page.expect_download() as download:
        bob.sheet.get_by_role("link", name="Export").click()
    assert decode(download.value.path().read_bytes()).seed == game.seed
    with ann.context.expect_page() as opened:
        ann.sheet.get_by_role("link", name="Watch the replay").click()
    expect(opened.value.get_by_role("slider")).to_be_visible()
    opened.value.close()

    bob.press("Home")
    mine = bob.page.get_by_role("region", name="Your games")
    expect(mine).to_contain_text("Ann won")
    expect(mine.get_by_role("link", name="Replay")).to_have_attribute(
        "href", f"/t/{night.table.id}/replays/1"
    )
    bob.press("Results")
    ann.press("Back to the lobby")
    expect(bob.page.get_by_role("status")).to_have_text("Waiting for Ann to start the game.")
    ann.press("Add a bot", "Start the game")
    expect(bob.page.locator(".seat")).to_have_count(3)
