"""Trades and gifts."""

from typing import Final

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move, Offer, Terms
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
    if state.library.bars_trades and any(has_perk(state, each, "no_trading") for each in [seat, other]):
        return "A card in play forbids trading."
    return None


def _why_not_terms(
    state: State, seat: Seat, other: Seat, giving: tuple[int, ...], taking: tuple[int, ...], gold: int = 0
) -> str | None:
    if not giving and not taking and not gold:
        return f"A trade needs at least one Item{', or some gold' if seat.gold or other.gold else ''}."
    if not -other.gold <= gold <= seat.gold:
        return f"You have only {seat.gold:,} gold." if gold > 0 else f"They have only {other.gold:,} gold."
    if giving and not all_among(giving, table_items(state, seat)):
        return "You can give only Items that you have on the table."
    if taking and not all_among(taking, table_items(state, other)):
        return "You can ask only for Items that they have on the table."
    obstacle = carrying.obstacle(state, seat, taking, giving) or carrying.obstacle(
        state, other, giving, taking
    )
    return f"One of you would have {obstacle}." if obstacle else None


def list_moves(state: State, seat: Seat, moves: list[Move]) -> None:
    """One move for each possible partner."""
    if offers.why_not_another(seat) or state.in_combat(seat):
        return
    mine = table_items(state, seat)
    for other in state.around(seat.number):
        if other is seat:
            continue
        theirs = table_items(state, other) if other.play else ()
        if (mine or theirs or seat.gold or other.gold) and _why_not_partners(state, seat, other) is None:
            give, take, gold = _simplest(state, seat, other, mine, theirs)
            if give != NONE or take != NONE or gold:
                moves.append(_move(seat, other, mine, theirs, give, take, gold))


def _simplest(
    state: State, seat: Seat, other: Seat, mine: tuple[int, ...], theirs: tuple[int, ...]
) -> tuple[int, int, int]:
    """The card to give, the card to take, and the gold."""
    for take in theirs:
        if carrying.can_take(state, seat, take):
            return NONE, take, 0
    for give in mine:
        if carrying.can_take(state, other, give):
            return give, NONE, 0
    for give in mine:
        for take in theirs:
            if _why_not_terms(state, seat, other, (give,), (take,)) is None:
                return give, take, 0
    return NONE, NONE, -min(_SMALLEST_COIN, other.gold) or min(_SMALLEST_COIN, seat.gold)


def _move(
    seat: Seat, other: Seat, mine: tuple[int, ...], theirs: tuple[int, ...], give: int, take: int, gold: int
) -> Move:
    """Most often, it is the one that was listed last time."""
    move = seat.last_trades[other.number]
    if move is not None and _is_just(move.cards, give) and _is_just(move.taking, take):
        terms = move.terms
        same = terms is not None and terms.giving is mine and terms.taking is theirs
        if terms is not None and same and terms.gold == seat.gold and terms.their_gold == other.gold:
            return move
    terms = Terms(mine, theirs, (), 0, seat.gold, other.gold)
    giving, taking = _just(give, mine), _just(take, theirs)
    move = Move("trade", seat=other.number, cards=giving, taking=taking, terms=terms, gold=gold)
    seat.last_trades[other.number] = move
    return move


def _just(card: int, among: tuple[int, ...]) -> tuple[int, ...]:
    if card == NONE:
        return ()
    return among if len(among) == 1 else (card,)


def _is_just(cards: tuple[int, ...], card: int) -> bool:
    return (cards[0] if cards else NONE) == card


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
    purse.pay(state, by, to, offer.gold, "trade")
    for card in offer.giving:
        zones.lift(state, by, card)
    for card in offer.taking:
        zones.lift(state, to, card)
    _deliver(state, by, to, offer.giving)
    _deliver(state, to, by, offer.taking)


def _deliver(state: State, giver: Seat, taker: Seat, cards: tuple[int, ...]) -> None:
    for card in cards:
        gear.put_in_play(state, taker, card, True)
    if cards:
        state.tell(
            Event("transfer", giver.number, taker.number, cards=cards, amount=len(cards), word="trade")
        )
