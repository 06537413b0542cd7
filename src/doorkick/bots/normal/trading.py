"""Trades and gifts."""

from typing import Final

from msgspec.structs import replace

from doorkick.bots.normal.character import Character
from doorkick.bots.normal.dressing import blocking_big_item
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.worth import coin_value, exchange_gain
from doorkick.engine.moves import NONE, Move, Offer

_WORTH_PROPOSING: Final = 0.3


def _net_gain(mind: Mind, other: int, getting: list[int], giving: list[int], gold: int = 0) -> float:
    """`gold` is what this seat gets, or if it is negative pays."""
    rival = mind.character(other)
    theirs = exchange_gain(rival, giving, getting) - coin_value(rival, gold)
    return (
        exchange_gain(mind.me, getting, giving)
        + coin_value(mind.me, gold)
        - 0.7 * mind.envy(other) * max(0.0, theirs)
    )


def answer_trade(mind: Mind, offer: Offer) -> Move:
    accept = Move("accept", offer=offer.id)
    if (
        accept in mind.moves
        and _net_gain(mind, offer.by, list(offer.giving), list(offer.taking), offer.gold) > 0.02
    ):
        return accept
    return Move("decline", offer=offer.id)


def propose(mind: Mind) -> Move | None:
    """On some turns, to one rival: a swap of idle gear, gold for it, or a Big Item that is in the way."""
    view = mind.view
    if any(offer.by == mind.seat for offer in view.refused + view.offers) or not mind.whim("trade", 0.4):
        return None
    partners = [move for move in mind.moves if move.kind == "trade"]
    if not partners:
        return None
    listed = partners[view.turn_number // len(view.seats) % len(partners)]
    move = _swap(mind, listed) or _purchase(mind, listed) or _gift(mind, listed)
    return None if move is None or mind.sandbox().refusal(mind.seat, move) else move


def _idle_for(owner: Character, taker: Character) -> list[int]:
    """The owner's unworn gear that the taker could use."""
    return [c for c in owner.items if owner.faces[c].is_gear and c not in owner.worn and taker.can_use(c)]


def _swap(mind: Mind, listed: Move) -> Move | None:
    """Every pair that suits both goes into one offer, which leaves nothing for a second."""
    me, other = mind.me, mind.character(listed.seat)
    giving: list[int] = []
    taking: list[int] = []
    mine = theirs = 0.0
    for take in _idle_for(other, me):
        for give in _idle_for(me, other):
            if take in taking or give in giving:
                continue
            my_gain = _net_gain(mind, listed.seat, [*taking, take], [*giving, give])
            their_gain = exchange_gain(other, [*giving, give], [*taking, take])
            if min(my_gain - mine, their_gain - theirs) > _WORTH_PROPOSING:
                mine, theirs = my_gain, their_gain
                giving.append(give)
                taking.append(take)
    return replace(listed, cards=tuple(giving), taking=tuple(taking), gold=0) if taking else None


def _purchase(mind: Mind, listed: Move) -> Move | None:
    """In Quest: gold for an idle Item, at a little over its price."""
    other = mind.character(listed.seat)
    best = Best(_WORTH_PROPOSING)
    for card in _idle_for(other, mind.me) if mind.me.purse else []:
        gold = other.gold(card) + 200
        if gold <= mind.me.purse:
            offer = replace(listed, cards=(), taking=(card,), gold=gold)
            best.consider(offer, _net_gain(mind, listed.seat, [card], [], -gold))
    return best.move


def _gift(mind: Mind, listed: Move) -> Move | None:
    card = blocking_big_item(mind.me)
    if card == NONE or mind.envy(listed.seat) > 0.3:
        return None
    return replace(listed, cards=(card,), taking=(), gold=0)
