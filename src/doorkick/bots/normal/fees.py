"""What help should cost, and the terms that could pay for it."""

from typing import Final

from msgspec.structs import replace

from doorkick.bots.normal.appraisal import TREASURE, VICTORY, level_card_share, pace
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.odds import chance, margin
from doorkick.bots.normal.perils import risk, spillover
from doorkick.bots.normal.stakes import helper_levels, kill_fallout, share_value
from doorkick.bots.normal.worth import coin_value, total_worth, worth
from doorkick.engine.moves import Move, Offer
from doorkick.engine.views import FightView, View

NEVER: Final = 2 * VICTORY
"""The price of help that is not for sale."""
FIRM: Final = 0.85
"""The part of its price that a helper settles for, once they have named it and been refused."""
_PURSES: Final = (200, 400, 700)
"""The sums of gold that it thinks of adding to a share."""
_A_TRICK: Final = 0.2 * VICTORY
"""What it costs a helper to be tied to a fight that a level card then turns into the winning one."""


def asking_price(helper: Character, joint: FightView) -> float:
    """The least that a helper should take, by the risk and by what the fighter gains."""
    if joint.would_win:
        return NEVER if helper.seat not in joint.would_win else -VICTORY if joint.winning else 0.0
    view = helper.view
    lead = margin(joint)
    odds_against = 0.08 if lead > 3 else 0.15 if lead > 0 else 1.5 if lead > -2 else 9.0
    if joint.odds is not None:
        odds_against = 0.05 + 1.2 * (1 - chance(joint))
    reached = view.seats[joint.fighter].level + joint.levels
    # A fighter who asks knows their own hand, but not what the helper has seen of it.
    if reached + (level_cards(view, joint.fighter) if helper.seat == view.seat else 0) >= view.winning_level:
        return NEVER
    near = max(0.0, 4 - (view.winning_level - reached) / pace(view))
    grudge = 0.08 * max(0.0, (reached - helper.level) / pace(view) - 2) + 0.12 * near * near
    if reached + 1 == view.winning_level and joint.odds is None:
        grudge += _A_TRICK * min(0.5, level_card_share(view.cards) * view.seats[joint.fighter].treasures)
    doom = helper.board.doom
    if doom is not None:
        grudge += doom.threat(joint.fighter) * TREASURE * joint.treasures
        if helper.seat == view.seat:
            fighter = Character(helper.board, joint.fighter)
            grudge += kill_fallout(helper, joint) - spillover(fighter, joint.monsters)
    gain = 0.15 * joint.levels + 0.2 * TREASURE * joint.treasures
    danger = odds_against * (0.1 + risk(helper, joint.monsters))
    return 0.1 + gain + grudge + danger - 0.8 * helper_levels(helper, joint)


def level_cards(view: View, seat: int) -> int:
    """Those seen in the seat's hand, which could make any fight the winning one."""
    faces = view.cards.faces
    return len(
        [card for card in view.seats[seat].hand if any(power.gives_level for power in faces[card].powers)]
    )


def fee(who: Character, joint: FightView, deal: Move) -> float:
    """What the terms are worth to one of the two."""
    cards = total_worth(who, list(deal.cards + deal.playing)) if deal.cards or deal.playing else 0.0
    if deal.gold:
        cards += coin_value(who, deal.gold)
    return share_value(deal.treasures, joint.treasures, deal.first) + cards


def deals(listed: Move, fighter: Character, helper: Character, joint: FightView) -> list[Move]:
    """Every share of the Treasure: alone, with gold, or with a card that is worth more to the helper."""
    terms = listed.terms
    assert terms is not None
    shares: list[Move] = []
    for count in range(min(terms.treasures, joint.treasures) + 1):
        shares.append(replace(listed, treasures=count))
        if 0 < count < joint.treasures:
            shares.append(replace(listed, treasures=count, first=True))
    found = shares + [replace(share, gold=gold) for gold in _PURSES if gold <= terms.gold for share in shares]
    for card in terms.giving + terms.playing:
        if not fighter.faces[card].big and worth(helper, card) > worth(fighter, card) + 0.2:
            for share in shares:
                found.append(
                    share.picking([card]) if card in terms.giving else replace(share, playing=(card,))
                )
    return found


def consider_deal(mind: Mind, best: Best, deal: Move, value: float) -> None:
    """Not every card that the terms list can go to every helper, who may have no room for it."""
    if value > best.value and not (deal.cards and mind.refuses(deal)):
        best.consider(deal, value)


def refused(mind: Mind, kind: str, by: int, to: int) -> list[Offer]:
    return [offer for offer in mind.view.refused if offer.by == by and offer.to == to and offer.kind == kind]


def answer(mind: Mind, offer: Offer, agreed: bool, yes: str, no: str) -> Move:
    """`yes` and `no` are the reasons for each answer."""
    accept = Move("accept", offer=offer.id)
    if agreed and accept in mind.moves:
        return mind.because(accept, yes)
    return mind.because(Move("decline", offer=offer.id), "deal_is_void" if agreed else no)
