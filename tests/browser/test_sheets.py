"""Each sheet, from opening it to what it does to the game."""

from browser.rig import listed, position, seat
from msgspec.structs import replace
from playwright.sync_api import expect

LOOT = ["Plunger of Kings", "Pure Spite", "Ambush Rake"]


def agreeable(view):
    return listed(view, "accept")


def in_play(hall, number):
    return hall.names(held.card for held in hall.view().seats[number].play)


def in_hand(hall):
    return hall.names(hall.view().seats[hall.person].hand)


def test_asking_for_help_haggling_and_sharing_the_treasure(sit, screen):
    def haggler(view):
        return listed(view, "accept") and replace(listed(view, "offer"), treasures=2)

    start = position(
        seat(5, [], ["Lucky Underpants"]), seat(2), seat(6), doors=["Reverse Robin Hood"], treasures=LOOT
    )
    visitor, hall = sit(start, screen, haggler)
    visitor.press("Kick the door", "Ask for help")
    rivals = visitor.sheet.get_by_role("group", name="Who could be bought?").get_by_role("button")
    expect(rivals).to_contain_text(["8 to 10You lose", "12 to 10You win"])
    rivals.last.click()
    visitor.pick("Lucky Underpants")
    visitor.press("Ask ")

    counter = visitor.sheet.locator(".offer")
    expect(counter).to_contain_text("Together you’d win, 12 to 10")
    expect(counter.locator(".changed")).to_have_text(["2 Treasures", "No Items"])
    visitor.press("It’s a deal")
    expect(visitor.stage.locator(".stakes")).to_contain_text("gets 2 Treasures")
    visitor.press("Claim the kill")

    expect(visitor.sheet).to_have_accessible_name("Share the Treasure")
    expect(visitor.button("Take this")).to_be_disabled()
    visitor.pick("Pure Spite")
    visitor.press("Take this")
    expect(visitor.button("End turn")).to_be_visible()
    assert (in_hand(hall), in_play(hall, 0)) == (["Pure Spite"], ["Lucky Underpants"])


def test_countering_a_fighters_plea(sit, screen):
    def beggar(view):
        plea = not view.refused and listed(view, "ask", seat=1)
        return listed(view, "accept") or (plea and replace(plea, treasures=1)) or None

    start = position(seat(5), seat(6), doors=["Reverse Robin Hood"], treasures=LOOT)
    visitor, hall = sit(start, screen, beggar, person=1)
    expect(visitor.stage.locator(".offer")).to_contain_text("needs your help")
    visitor.press("Haggle", "One Treasure more", "I do", "Make the offer")
    expect(visitor.stage.locator(".stakes")).to_contain_text("You get 2 Treasures, first pick")
    assert hall.view().fight.helper == 1


def test_volunteering_in_a_rivals_fight(sit, monkeypatch):
    monkeypatch.setattr("doorkick.tables.pacing.tempo.countdown", lambda table: 3600)
    start = position(seat(5), seat(6), doors=["Reverse Robin Hood"])
    visitor, hall = sit(start, script=agreeable, person=1, speed="Fast")
    visitor.press("Offer help")
    expect(visitor.sheet).to_contain_text("wins, 11 to 10")
    visitor.press("Make the offer")
    expect(visitor.stage.locator(".stakes")).to_contain_text("You get 1 Treasure")
    assert hall.view().fight.helper == 1


def test_trading(sit, screen):
    start = position(seat(1, [], ["Lucky Underpants"]), seat(1), seat(1, [], ["Pure Spite"]))
    visitor, hall = sit(start, screen, agreeable)
    visitor.press("Trade", hall.runner.table.players[2].name)
    expect(visitor.button("Offer the trade")).to_be_disabled()
    visitor.pick("Pure Spite", "Lucky Underpants")
    expect(visitor.sheet).to_contain_text("yours 2 → 4, theirs 4 → 2")
    visitor.press("Offer the trade")
    expect(visitor.sheet).to_have_count(0)
    assert (in_play(hall, 0), in_play(hall, 2)) == (["Pure Spite"], ["Lucky Underpants"])


def test_answering_a_trade(sit, screen):
    def pedlar(view):
        trade = view.seats[0].play and listed(view, "trade", seat=1)
        return (trade and replace(trade, cards=trade.terms.giving, taking=())) or None

    visitor, hall = sit(position(seat(1, [], ["Pure Spite"])), screen, pedlar, person=1)
    expect(visitor.stage.locator(".terms")).to_have_text(["You getPure Spite +3", "You giveNothing"])
    visitor.press("It’s a deal")
    expect(visitor.button("Kick the door")).to_be_visible()
    assert in_play(hall, 1) == ["Pure Spite"]


def test_selling(sit, screen):
    start = position(seat(2, ["Six-Foot Matchstick", "Ninth Espresso"], ["Wearable Barbecue"]))
    visitor, hall = sit(start, screen)
    visitor.press("Sell for a Level")
    visitor.pick("Six-Foot Matchstick")
    expect(visitor.sheet).to_contain_text("200 more gold buys a Level")
    expect(visitor.button("Sell", exact=True)).to_be_disabled()
    visitor.pick("Wearable Barbecue")
    expect(visitor.sheet).to_contain_text("Level 2 → 3, strength 4 → 3")
    visitor.button("Sell", exact=True).click()
    expect(visitor.sheet).to_have_count(0)
    assert (hall.view().seats[0].level, in_hand(hall)) == (3, ["Ninth Espresso"])


def test_charity_is_shared_between_the_lowest(sit, screen):
    visitor, hall = sit(position(seat(4, ["Mate", "Just a Goose", "Fire Drill", "Elf", "Dwarf"])), screen)
    visitor.press("Kick the door", "Loot the room", "End turn")
    for left, card in ((2, "Mate"), (1, "Just a Goose")):
        expect(visitor.sheet).to_contain_text(f"so {left} must go")
        visitor.pick(card)
        visitor.press("Give to")
    expect(visitor.button("Kick the door")).to_be_visible()
    gifts = [event for event in hall.events() if event.word == "charity" and event.cards]
    assert [(gift.other, hall.names(gift.cards)) for gift in gifts] == [(1, ["Mate"]), (2, ["Just a Goose"])]


def test_charity_that_is_discarded_is_one_line_of_the_log(sit):
    visitor, _ = sit(position(seat(1, ["Mate", "Just a Goose", "Fire Drill", "Elf", "Dwarf"])))
    visitor.press("Kick the door", "Loot the room", "End turn")
    visitor.pick("Mate")
    visitor.pick("Elf")
    visitor.press("Discard")
    told = visitor.page.locator(".log p", has_text="hand limit")
    expect(told).to_have_text(["You discard Mate and Elf to get down to the hand limit."])


def test_looking_for_trouble(sit):
    visitor, _ = sit(position(seat(3, ["Kraken Auctioneer", "Just a Goose"])))
    visitor.press("Kick the door", "Look for trouble")
    expect(visitor.sheet.locator(".pick")).to_contain_text(["You trail, 3 to 16", "You lead, 3 to 2"])
    visitor.pick("Just a Goose")
    visitor.press("Fight it!")
    expect(visitor.stage).to_contain_text("Winning by 1!")


def test_paying_for_an_ability(sit, screen):
    visitor, hall = sit(
        position(seat(1, ["Mate", "Elf", "Dwarf"], ["Warrior"]), doors=["Just a Goose"]), screen
    )
    visitor.press("Kick the door", "Berserk")
    visitor.pick("Mate", "Dwarf")
    expect(visitor.button("Use Berserk")).to_contain_text("You lead, 3 to 2")
    visitor.press("Use Berserk")
    expect(visitor.stage).to_contain_text("Winning by 1!")
    assert in_hand(hall) == ["Elf"]


def test_looting_a_body(sit, screen):
    start = position(seat(6, ["Mate"], LOOT[:2]), seat(7), doors=["Titan's Toddler"], dice=(1,))
    visitor, hall = sit(start, screen, person=1)
    expect(visitor.sheet).to_have_accessible_name("Loot the body")
    visitor.press("Read Pure Spite")
    expect(visitor.sheet).to_have_accessible_name("Pure Spite")
    visitor.press("Close", "See the table", "Choose")
    visitor.pick("Pure Spite")
    visitor.press("Take this")
    expect(visitor.button("Kick the door")).to_be_visible()
    assert in_hand(hall) == ["Pure Spite"]


def test_losing_items_by_their_worth(sit):
    items = ["Six-Foot Matchstick", "Ninth Espresso", "Pocket Gravel"]
    visitor, hall = sit(position(seat(1, carried=items), doors=["Red-Carpet Gorgon"], dice=(1,)))
    visitor.press("Kick the door", "Run away")
    visitor.pick(*items)
    expect(visitor.sheet.locator(".progress.refused")).to_be_visible()
    expect(visitor.button("Give these up")).to_be_disabled()
    visitor.pick("Pocket Gravel")
    visitor.press("Give these up")
    expect(visitor.button("End turn")).to_be_visible()
    assert in_play(hall, 0) == ["Pocket Gravel"]


def test_choosing_between_options(sit):
    visitor, hall = sit(position(seat(4, ["Mate"]), doors=["Overdue Spellbook"], dice=(1,)))
    visitor.press("Kick the door", "Run away", "Lose 2 levels")
    expect(visitor.button("End turn")).to_be_visible()
    assert (hall.view().seats[0].level, in_hand(hall)) == (2, ["Mate"])


def test_a_rivals_sheet_shows_all_they_have(sit, screen):
    visitor, hall = sit(
        position(seat(1), seat(4, ["Mate"], ["Elf", "Pure Spite"], ["Pocket Gravel"])), screen
    )
    visitor.press(hall.runner.table.players[1].name)
    expect(visitor.sheet.locator(".card-name")).to_have_text(["Elf", "Pure Spite", "Pocket Gravel"])
    expect(visitor.sheet).to_contain_text("In hand: 1 Door and 0 Treasures.")


def test_cursing_yourself_is_offered_last(sit):
    visitor, _ = sit(position(seat(hand=["Dry Clean Only"])))
    visitor.open_card("Dry Clean Only")
    expect(visitor.sheet.locator(".move")).to_have_count(3)
    expect(visitor.sheet.locator(".move").last).to_contain_text("Curse yourself")


def test_the_log_counts_twins_and_does_not_say_the_obvious(sit):
    visitor, _ = sit(position(seat(5, ["Fold a Fitted Sheet", "Mate"]), doors=["Just a Goose"]))
    log = visitor.page.locator(".side-log")
    visitor.open_card("Fitted Sheet")
    visitor.press("on yourself")
    expect(log).to_contain_text("You play Fold a Fitted Sheet.")
    visitor.press("Kick the door")
    visitor.open_card("Mate")
    visitor.press("Play it", "Claim the kill")
    expect(log).to_contain_text("You slay Just a Goose ×2")
