"""Three people and a bot at one table."""

import pytest
from browser.rig import position, scripted, seat
from playwright.sync_api import expect

from doorkick.tables.changes.presence import GRACE
from doorkick.tables.pacing.allowances import COUNTDOWN

LOOT = ["Plunger of Kings", "Pure Spite", "Ambush Rake"]

# Lets a test hold back what the page sends, or keep from it what it is sent.
TAPPED_LINE = """
window.line = { holding: false, deaf: false, held: [], sent: [], sockets: [] };
window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        line.sockets.push(this);
        line.deaf = false;
        this.addEventListener("message", (event) => line.deaf && event.stopImmediatePropagation());
    }
    send(text) {
        line.sent.push(JSON.parse(text));
        if (line.holding && JSON.parse(text).type === "act") line.held.push(() => super.send(text));
        else super.send(text);
    }
};
"""


@pytest.fixture(autouse=True)
def quiet_bot():
    with scripted():
        yield


def four(*seats, **piles):
    return position(*seats, *[seat()] * (4 - len(seats)), **piles)


def in_play(night, number):
    return night.hall.names(held.card for held in night.view().seats[number].play)


def kinds(night):
    return [event.kind for event in night.hall.events()]


def test_a_bargain_with_a_counter_offer(night):
    ann, bob, cyd = night.seat(four(seat(5), seat(6), doors=["Reverse Robin Hood"], treasures=LOOT))
    ann.press("Kick the door", "Ask for help")
    ann.pick("Bob")
    ann.press("Ask Bob")
    expect(bob.stage.locator(".offer")).to_contain_text("Ann needs your help")
    expect(cyd.stage.locator(".offer")).to_have_count(0)
    bob.press("Haggle", "One Treasure more", "I do", "Make the offer")

    counter = ann.page.locator(".offer")
    expect(counter).to_contain_text("Bob counters!")
    expect(counter.locator(".changed")).to_have_text(["2 Treasures", "First pick"])
    ann.press("It’s a deal")
    expect(cyd.stage.locator(".stakes")).to_contain_text("Bob gets 2 Treasures, first pick")
    ann.press("Claim the kill")
    night.wait_until(lambda: 0 not in night.view().waiting)
    night.advance(COUNTDOWN.relaxed)
    bob.pick("Pure Spite", "Ambush Rake")
    bob.press("Take these")
    expect(ann.hand.locator(".card-name")).to_have_text(["Plunger of Kings"])
    expect(bob.hand).to_have_count(2)
    assert [each.level for each in night.view().seats] == [6, 6, 1, 1]


def test_a_trade(night):
    ann, bob, cyd = night.seat(four(seat(1, [], ["Lucky Underpants"]), seat(1, [], ["Pure Spite"])))
    ann.press("Trade", "Bob")
    ann.pick("Pure Spite", "Lucky Underpants")
    ann.press("Offer the trade")
    expect(bob.stage.locator(".offer .terms")).to_contain_text(["getLucky Underpants", "givePure Spite"])
    bob.press("It’s a deal")
    expect(cyd.page.locator(".seat", has_text="Ann")).to_contain_text("Pure Spite")
    assert (in_play(night, 0), in_play(night, 1)) == (["Pure Spite"], ["Lucky Underpants"])


def test_a_curse_in_the_last_second_spoils_a_kill(night):
    ann, bob, cyd = night.seat(four(seat(3), seat(1, ["Your Poetry Is Found"]), doors=["Just a Goose"]))
    ann.press("Kick the door", "Claim the kill")
    cyd.press("Let it happen")
    night.wait_until(lambda: 2 not in night.view().waiting)
    night.advance(COUNTDOWN.relaxed - 0.1)
    assert night.view().waiting == (1,)

    bob.open_card("Your Poetry Is Found")
    bob.press("Curse Ann")
    expect(ann.stage).to_contain_text("Bob curses you!")
    night.advance(10, until=lambda: night.view().question.kind == "fight")
    for visitor in (ann, bob, cyd):
        expect(visitor.stage.locator(".total")).to_have_text(["1", "2"])
    expect(ann.button("Run away")).to_be_visible()
    assert "win_fight" not in kinds(night)


@pytest.mark.parametrize("race", ["two cards", "a pass and a card"])
def test_two_moves_at_the_same_instant_both_count(night, race):
    start = four(seat(9), seat(1, ["Jar of Opinions"]), seat(1, ["Ninth Espresso"]), doors=["Just a Goose"])
    ann, bob, cyd = night.seat(start, script=TAPPED_LINE)
    ann.press("Kick the door", "Claim the kill")
    night.wait_until(lambda: night.view().fight and 0 not in night.view().waiting)
    night.catch_up(bob, cyd)
    for visitor in (bob, cyd):
        visitor.page.evaluate("line.holding = true")
    if race == "two cards":
        bob.open_card("Jar of Opinions")
        bob.press("monster")
    else:
        bob.press("Let it happen")
    cyd.open_card("Ninth Espresso")
    cyd.press("monster")

    # Each has moved without seeing the other's move.
    aims = [each.page.evaluate("line.sent.findLast((m) => m.type == 'act').seen") for each in (bob, cyd)]
    assert aims == [night.table.number] * 2
    for visitor in (bob, cyd):
        visitor.page.evaluate("line.held.pop()()")
    total = 2 + 5 + (3 if race == "two cards" else 0)
    for visitor in (ann, bob, cyd):
        expect(visitor.stage.locator(".total")).to_have_text(["9", str(total)])
        expect(visitor.page.locator(".table")).to_have_attribute("data-moving", "false")
        assert visitor.page.locator(".notice").count() == 0


def test_a_bot_stands_in_and_hands_the_seat_back(night):
    ann, bob, _ = night.seat(four(seat(3, ["Mate"]), doors=["Just a Goose"]))
    ann.open_settings()
    ann.press("Leave", "Step away")
    night.wait_until(lambda: not night.table.players[0].present)
    night.advance(GRACE - 1)
    assert kinds(night) == []
    night.advance(2)
    expect(bob.stage).to_contain_text("Just a Goose")
    assert night.table.players[0].stand_in

    ann.press("Resume your game")
    story = ann.page.get_by_role("log").first
    expect(story).to_contain_text("Ann is away, so a bot is standing in")
    expect(story).to_contain_text("Ann is back")
    night.advance(COUNTDOWN.relaxed)
    ann.press("End turn")
    expect(bob.button("Kick the door")).to_be_visible()


def test_moving_a_seat_to_another_device(night):
    ann, bob, _ = night.seat(four(seat(3, ["Mate"]), doors=["Just a Goose"]))
    ann.open_settings()
    ann.press("Move my seat")
    expect(ann.sheet.get_by_role("img", name="A QR code that moves your seat")).to_be_visible()
    link = ann.sheet.get_by_label("The link that moves your seat").input_value()
    phone = night.visit(link.removeprefix(night.address), "phone")
    phone.press("Move my seat here")
    expect(phone.hand.locator(".card-name")).to_have_text(["Mate"])
    assert phone.page.url == f"{night.address}t/{night.table.id}"
    expect(ann.page.get_by_role("status")).to_have_text("Your place has moved to another device.")
    phone.press("Kick the door")
    expect(bob.stage).to_contain_text("Just a Goose")

    ann.page.goto(link)
    ann.press("Move my seat here")
    expect(ann.page.get_by_role("alert")).to_contain_text("wrong, used or too old")
    assert ["404" in error for error in ann.errors] == [True]
    ann.errors.clear()


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(night):
    (ann,) = night.seat(four(seat(1, ["Elf", "Training Montage"])), script=TAPPED_LINE, here=[0])
    story = ann.page.get_by_role("log").first
    ann.open_card("Elf")
    ann.press("Become an Elf")
    expect(story).to_contain_text("You become an Elf.")

    ann.page.evaluate("line.deaf = true")
    ann.press("Kick the door")
    night.wait_until(lambda: "kick" in kinds(night))
    # The link is dead but open, as it is on a phone that has just woken.
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ann.button("Loot the room")).to_be_visible()
    expect(ann.page.locator(".table")).to_have_attribute("data-moving", "false")

    sent = ann.page.evaluate("line.sent")
    first, again = (each for each in sent if each["type"] == "act" and each["move"]["kind"] == "kick")
    hello = [each for each in sent if each["type"] == "hello"][-1]
    assert first == again
    assert (hello["seen"], hello["cards_key"]) == (first["seen"], night.table.match.catalog_hash)
    assert kinds(night).count("kick") == 1
    text = story.inner_text()
    assert (text.count("You become an Elf."), text.count("You kick the door")) == (1, 1)
    assert ann.page.locator(".notice").count() == 0


def test_an_undone_move_leaves_everyones_log(night):
    ann, cyd = night.seat(four(seat(1, [], [], ["Pure Spite"])), here=[0, 2])
    story = cyd.page.get_by_role("log").first
    ann.page.locator(".character").get_by_role("button", name="Pure Spite").click()
    ann.press("Equip")
    expect(story).to_contain_text("Pure Spite")
    ann.press("Undo")
    expect(story).not_to_contain_text("Pure Spite")
