"""Cards, fights and clocks."""

import pytest
from browser.rig import listed, position, seat
from playwright.sync_api import expect

GEAR = ["Elf", "Warrior", "Wearable Barbecue", "Thursday's Baguette"]


def test_an_unlit_card_says_why(sit, screen):
    visitor, hall = sit(position(seat(1, ["Recently Divorced", "Training Montage"])), screen)
    unlit, _ = hall.view().seats[0].hand
    reason = hall.runner.table.game.reasons(0)[unlit]
    expect(visitor.page.locator(".hand .playable .card-name")).to_have_text(["Training Montage"])
    if not visitor.compact:
        expect(visitor.hand.first.get_by_text(reason)).to_be_visible()
    visitor.open_card("Recently Divorced")
    expect(visitor.sheet.get_by_text(reason)).to_be_in_viewport()
    expect(visitor.sheet.get_by_role("button")).to_have_text(["Correct…", "Close"])


def test_the_longest_card_is_shown_whole_on_a_small_phone(sit):
    visitor, hall = sit(position(seat(1, ["Cleric"])), (360, 640))
    visitor.open_card("Cleric")
    view = hall.view()
    expect(visitor.sheet).to_contain_text(view.cards[view.seats[0].hand[0]].rules.split("\n")[-1][-60:])
    text = visitor.sheet.locator(".card-text")
    expect(text).to_be_in_viewport(ratio=1)
    assert text.evaluate("box => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth")
    expect(visitor.button("Become a Cleric")).to_be_in_viewport()


def test_a_fight_shows_totals_sums_and_stakes(sit, screen):
    visitor, _ = sit(position(seat(3, ["Ninth Espresso"], GEAR), doors=["Oak with a Grudge"]), screen)
    stage = visitor.stage
    visitor.press("Kick the door")
    expect(stage.locator(".total")).to_have_text(["7", "14"])
    expect(stage.locator(".term")).to_have_text(
        ["3Your Level", "+4Your gear", "8Oak with a Grudge", "+6vs Elf"]
    )
    expect(stage.locator(".stakes")).to_contain_text("1 Level2 Treasures")
    expect(stage.locator(".verdict")).to_contain_text("Losing by 7!")

    visitor.open_card("Ninth Espresso")
    expect(visitor.button("Play it for you")).to_contain_text("You trail, 12 to 14")
    visitor.press("Play it for you")
    expect(stage.locator(".total")).to_have_text(["12", "14"])
    expect(stage.locator(".term.fresh")).to_have_text(["+5Ninth Espresso"])


@pytest.mark.parametrize("level", [3, 1], ids=["upright card", "card on its side"])
def test_a_phone_shows_a_wordy_monsters_bad_stuff_and_cuts_only_the_name_in_a_sum(night, level):
    fight = position(seat(level, [], GEAR), seat(1, ["Just a Goose"] * 8), doors=["The Raccoon Family"])
    ann, bob = night.seat(fight, here=(0, 1), names=("Wolfeschlegelsteinha", "Bob", "Cyd"))
    ann.press("Kick the door")
    fits = "box => box.scrollWidth <= box.clientWidth"
    terms = bob.stage.locator(".side:not(.foes) .term")
    expect(terms).to_contain_text(["’s Level", "’s gear"])
    assert [term.locator("> :last-child").evaluate(fits) for term in terms.all()] == [True, True]
    expect(bob.stage.locator(".horde .card-rules")).to_be_in_viewport(ratio=1)


def test_a_voided_part_is_struck_through(sit):
    visitor, _ = sit(position(seat(3, [], GEAR), doors=["Dungeon Security"]))
    visitor.press("Kick the door")
    expect(visitor.stage.get_by_text("Your gear")).to_have_css("text-decoration-line", "line-through")
    expect(visitor.stage.locator(".total")).to_have_text(["3", "8"])


def test_a_rivals_winning_fight_stops_with_a_warning(sit, screen):
    start = position(seat(9), seat(1, ["Venture-Funded"]), doors=["Just a Goose"])
    visitor, hall = sit(start, screen, person=1)
    expect(visitor.stage.locator(".for-the-win")).to_be_in_viewport(ratio=1)
    visitor.open_card("Venture-Funded")
    visitor.press("Play it on Just a Goose")
    expect(visitor.button("Kick the door")).to_be_visible()
    assert "lose_fight" in [event.kind for event in hall.events()]


@pytest.mark.parametrize("how", ["button", "card"])
def test_waiting_holds_the_countdown(sit, how, monkeypatch):
    monkeypatch.setattr("doorkick.tables.pacing.tempo.countdown", lambda table: 3600)
    start = position(seat(5), seat(1, ["Jar of Opinions"]), doors=["Just a Goose"])
    visitor, hall = sit(start, "phone", person=1, speed="Fast")
    timer = visitor.page.get_by_role("timer", include_hidden=True)
    expect(timer).to_be_visible()
    if how == "button":
        visitor.press("Wait!")
    else:
        visitor.open_card("Jar of Opinions")
    expect(timer).to_have_attribute("aria-label", "Held")
    assert hall.runner.table.match.holders
    assert hall.view().fight

    visitor.press("Go on" if how == "button" else "Close")
    expect(timer).not_to_have_attribute("aria-label", "Held")
    assert not hall.runner.table.match.holders
    visitor.press("Let it happen")
    expect(visitor.page.locator(".seat .level").last).to_have_text("Lv 6")


def test_running_away_shows_the_roll_and_its_answers(sit, screen):
    start = position(seat(1, ["Well-Timed Table Bump"]), doors=["Just a Goose"], dice=(3,))
    visitor, _ = sit(start, screen)
    visitor.press("Kick the door", "Run away")
    expect(visitor.stage.get_by_role("img", name="A die showing 3")).to_be_visible()
    expect(visitor.stage).to_contain_text("3 − 1 = 2, and it takes 5 to escape.")
    expect(visitor.button("Take the Bad Stuff")).to_be_visible()
    visitor.open_card("Well-Timed Table Bump")
    visitor.press("Play it", "A die showing 6")
    expect(visitor.page.get_by_role("log")).to_contain_text("You get away from Just a Goose.")


def test_an_arriving_curse_can_be_cancelled(sit):
    visitor, _ = sit(position(seat(4, ["Unsubscribe Link"]), doors=["Your Poetry Is Found"]))
    visitor.press("Kick the door")
    expect(visitor.stage).to_contain_text("A Curse on you!")
    visitor.open_card("Unsubscribe Link")
    visitor.press("Play it on Your Poetry Is Found")
    expect(visitor.page.get_by_role("log")).to_contain_text("fizzles out")
    expect(visitor.page.locator(".character .level")).to_have_text("Lv 4")


def test_a_card_in_the_log_opens(sit, screen):
    visitor, _ = sit(position(seat(3), doors=["Just a Goose"]), screen)
    visitor.press("Kick the door")
    visitor.page.get_by_role("log").get_by_role("button", name="Just a Goose").click()
    expect(visitor.sheet).to_contain_text("Bad Stuff, if it catches you: Lose 2 levels.")


def test_the_keyboard_alone_plays_a_card_and_keeps_its_place(sit):
    visitor, _ = sit(position(seat(1, ["Mate", "Elf"])))
    keys = visitor.page.keyboard
    visitor.hand.first.focus()
    keys.press("Enter")
    expect(visitor.sheet).to_be_visible()
    keys.press("Escape")
    expect(visitor.hand.first).to_be_focused()
    for key in ("Tab", "Enter", "Tab", "Enter"):
        keys.press(key)
    expect(visitor.page.get_by_role("log")).to_contain_text("You become an Elf.")


@pytest.mark.parametrize(
    "size", [(390, 844), (360, 640), (768, 1024), (844, 390), (1280, 720), (1920, 1080)], ids=str
)
def test_a_crowded_fight_fits_the_screen(sit, size):
    def pile_on(view):
        return listed(view, "play") if view.fight else None

    ghosts = ["Ghost with an Anecdote", "The Late Mine Canary", "Lich Landlord"]
    start = position(
        seat(9, ["Jar of Opinions"] * 16, GEAR, ["Pocket Gravel"] * 6),
        seat(2, [*ghosts, "Recently Divorced", "Venture-Funded"]),
        *[seat(3, [], GEAR)] * 4,
        doors=["Your Late Math Teacher"],
    )
    visitor, _ = sit(start, size, pile_on)
    visitor.press("Kick the door")
    for _ in start.seats[1].hand:
        visitor.page.wait_for_selector("[data-moving=false][data-needed=true]")
        visitor.press("Run away")
    expect(visitor.stage.locator(".horde > li")).to_have_count(4)
    expect(visitor.stage.locator(".tucked .badge")).to_have_count(2)

    assert visitor.overflow() == [0, 0]
    for part in (".total", ".horde .card", ".verdict", ".stakes", ".for-the-win", "[data-action]", ".seat"):
        for element in visitor.page.locator(part).all():
            # A badge's own outline clips a little of its box.
            expect(element).to_be_in_viewport(ratio=0.95)
    visitor.hand.last.click()
    expect(visitor.button("Play it for you")).to_be_in_viewport()


def test_a_phone_cuts_neither_the_bad_stuff_nor_a_long_word(sit):
    hand = ["Marshmallow Berserker", "Elf", "Dwarf", "Thief", "Cleric"]
    visitor, _ = sit(position(seat(3, hand), doors=["Cyclops on League Night"]), "phone")
    visitor.press("Kick the door")
    text = visitor.stage.locator(".monster .card-text")
    expect(text).to_contain_text("Headgear")
    assert text.evaluate("text => text.firstElementChild.offsetHeight <= text.clientHeight")
    name = visitor.hand.locator(".card-name", has_text="Marshmallow")
    lines_of_first_word = """name => {
        const word = new Range();
        word.setStart(name.firstChild, 0);
        word.setEnd(name.firstChild, "Marshmallow".length);
        return word.getClientRects().length;
    }"""
    assert name.evaluate(lines_of_first_word) == 1
