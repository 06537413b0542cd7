"""Trades and gifts."""

from typing import Final

from doorkick.engine.events import Event
from doorkick.engine.moves import Move, Offer, Terms
from doorkick.rules import carrying, gear, offers, purse, zones
from doorkick.rules.character import has_perk
from doorkick.rules.ruleset import ADJACENT
from doorkick.rules.selection import all_among, table_items
from doorkick.rules.state import Seat, State

_SMALLEST_COIN: Final = 100


def _why_not_partners(state: State, seat: Seat, other: Seat) -> str | None:
    if other is seat:
        return "It takes two to trade."
    if other.dead:
        return "The dead cannot be given anything."
    if state.in_combat(seat) or state.in_combat(other):
        return "Nobody in a fight can trade."
    if state.game.distance(state, seat, other) > ADJACENT:
        return "You can trade only with someone in your room, or in an adjacent one."
    if has_perk(state, seat, "no_trading") or has_perk(state, other, "no_trading"):
        return "A card in play forbids trading."
    return None


def _why_not_terms(
    state: State, seat: Seat, other: Seat, giving: tuple[int, ...], taking: tuple[int, ...], gold: int = 0
) -> str | None:
    if not giving and not taking and not gold:
        return f"A trade needs at least one Item{', or some gold' if seat.gold or other.gold else ''}."
    if not -other.gold <= gold <= seat.gold:
        return f"You have only {seat.gold:,} gold." if gold > 0 else f"They have only {other.gold:,} gold."
    if not all_among(giving, tuple(table_items(state, seat))):
        return "You can give only Items that you have on the table."
    if not all_among(taking, tuple(table_items(state, other))):
        return "You can ask only for Items that they have on the table."
    obstacle = carrying.obstacle(state, seat, taking, giving) or carrying.obstacle(
        state, other, giving, taking
    )
    return f"One of you would have {obstacle}." if obstacle else None


def listed(state: State, seat: Seat) -> list[Move]:
    """One move for each possible partner."""
    moves: list[Move] = []
    if offers.why_not_another(seat):
        return moves
    mine = tuple(table_items(state, seat))
    for other in state.around(seat.number)[1:]:
        if _why_not_partners(state, seat, other) is None:
            terms = Terms(mine, tuple(table_items(state, other)), gold=seat.gold, their_gold=other.gold)
            move = _simplest(state, seat, other, terms)
            if move is not None:
                moves.append(move)
    return moves


def _simplest(state: State, seat: Seat, other: Seat, terms: Terms) -> Move | None:
    for card in terms.taking:
        if carrying.can_carry(state, seat, (card,)):
            return Move("trade", seat=other.number, taking=(card,), terms=terms)
    for card in terms.giving:
        if carrying.can_carry(state, other, (card,)):
            return Move("trade", seat=other.number, cards=(card,), terms=terms)
    for give in terms.giving:
        for take in terms.taking:
            if _why_not_terms(state, seat, other, (give,), (take,)) is None:
                return Move("trade", seat=other.number, cards=(give,), taking=(take,), terms=terms)
    gold = -min(_SMALLEST_COIN, other.gold) or min(_SMALLEST_COIN, seat.gold)
    return Move("trade", seat=other.number, gold=gold, terms=terms) if gold else None


def why_not_propose(state: State, seat: Seat, move: Move) -> str | None:
    if move.seat < 0:
        return "Say whom to trade with."
    other = state.seats[move.seat]
    return (
        _why_not_partners(state, seat, other)
        or offers.why_not_another(seat)
        or _why_not_terms(state, seat, other, move.cards, move.taking, move.gold)
    )


def propose(state: State, seat: Seat, move: Move) -> None:
    offers.propose(
        state, Offer(state.new_id(), "trade", seat.number, move.seat, move.cards, move.taking, gold=move.gold)
    )


def why_not_accept(state: State, offer: Offer) -> str | None:
    by, to = state.seats[offer.by], state.seats[offer.to]
    return _why_not_partners(state, by, to) or _why_not_terms(
        state, by, to, offer.giving, offer.taking, offer.gold
    )


def carry_out(state: State, offer: Offer) -> None:
    """Both sides let go first, so that each new Item finds its slot free."""
    by, to = state.seats[offer.by], state.seats[offer.to]
    legs = [(by, to, offer.giving), (to, by, offer.taking)]
    purse.pay(state, by, to, offer.gold, "trade")
    for giver, _, cards in legs:
        for card in cards:
            zones.lift(state, giver, card)
    for giver, taker, cards in legs:
        for card in cards:
            gear.put_in_play(state, taker, card, True)
        if cards:
            state.tell(
                Event("transfer", giver.number, taker.number, cards=cards, amount=len(cards), word="trade")
            )
