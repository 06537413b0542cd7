"""A game of classic and expedition shuffled together, on a phone."""

import random
import re

from browser.axe import serious
from browser.clicker import Clicker
from playwright.sync_api import expect

from doorkick.bots import make_bot
from doorkick.cards.standing import Bonus
from doorkick.packs import load_pack
from doorkick.rules.position import Position, SeatSetup

TAPS = {"steed": "Ride this Steed", "power": "Take up this Power", "hireling": "Take on this Hireling"}
LEVEL = 3
TURNS = 9


def adds(card):
    """What the card gives anybody in any fight; 0 if that depends."""
    bonuses = [rule for rule in card.program.standing if isinstance(rule, Bonus)]
    if "usable by" in card.rules.lower() or any(rule.when for rule in bonuses):
        return 0
    return card.bonus + sum(rule.amount for rule in bonuses if not rule.per_seal)


def is_plain(monster):
    """Whether it leaves the sum alone: it has no rules, or only one for running away."""
    return re.fullmatch(r"(.\d to Run Away\.)?", monster.rules) is not None


def dealt():
    """Both packs whole and shuffled. The person's hand and the first door are picked by kind."""
    packs = [load_pack("classic"), load_pack("expedition")]
    cards = [card for pack in packs for card in pack.cards for _ in range(card.copies)]
    random.Random(1).shuffle(cards)

    def take(fits):
        return cards.pop(next(at for at, card in enumerate(cards) if fits(card)))

    hand = [take(lambda card, kind=kind: card.kind == kind and adds(card) > 0) for kind in TAPS]
    monster = take(lambda card: card.kind == "monster" and card.level <= LEVEL and is_plain(card))
    rivals = [
        SeatSetup(LEVEL, hand=tuple(take(lambda card: not card.program.triggers) for _ in range(5)))
        for _ in range(2)
    ]
    return hand, Position(
        (SeatSetup(LEVEL, hand=tuple(hand)), *rivals),
        doors=(monster, *(card for card in cards if card.deck == "door")),
        treasures=tuple(card for card in cards if card.deck == "treasure"),
        stacking=tuple(rule for pack in packs for rule in pack.stacking),
    )


def test_a_steed_a_power_and_a_hireling_count_in_a_mixed_game_on_a_phone(sit):
    hand, start = dealt()
    normal, rng, roused = make_bot("normal"), random.Random(1), []
    # The rivals leave the first fight alone, so that its sum is known.
    visitor, hall = sit(start, "phone", lambda view: roused and normal.choose(view, rng))
    mine = visitor.page.get_by_role("region", name="Your character")

    strength = LEVEL
    for card in hand:
        visitor.open_card(card.name)
        expect(visitor.sheet.locator(".card-foot")).to_contain_text(card.kind.title())
        expect(visitor.button(TAPS[card.kind])).to_contain_text(f"{strength} → {strength + adds(card)}")
        if card.kind == "steed":
            assert serious(visitor.page) == []
        visitor.press(TAPS[card.kind])
        strength += adds(card)
        expect(mine.get_by_role("button", name=card.name)).to_be_visible()
    expect(mine).to_contain_text(f"{hand[1].rank}/{LEVEL} ranks")

    visitor.press("Kick the door")
    expect(visitor.button("Claim the kill")).to_be_visible()
    fight = hall.view().fight
    expect(visitor.stage).to_contain_text(f"Winning by {strength - fight.monster_strength}!")
    counted = {part.label: part.amount for part in fight.munchkin_parts if part.counts}
    assert counted == {"Level": LEVEL} | {card.name: adds(card) for card in hand}
    assert serious(visitor.page) == []
    visitor.press("Claim the kill")
    expect(visitor.button("End turn")).to_be_visible()
    assert hall.view().seats[0].level > LEVEL

    roused.append(True)
    clicker = Clicker(visitor, seed=1)
    for _ in range(300):
        seen = clicker.look()
        assert seen["overflow"] == [0, 0]
        if seen["top"] == "ending" or hall.view().turn_number > TURNS:
            return
        clicker.step(seen)
    raise AssertionError(f"The game has stalled. The last steps were {clicker.done[-10:]}.")
