"""Gold pieces. In the card game, nobody has any."""

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.rules import offers, zones
from doorkick.rules.state import Seat, State


def spare(state: State, seat: Seat) -> int:
    """What the seat has and has not promised to a helper."""
    fight = state.fight
    promised = fight.deal.gold if fight and fight.deal and fight.fighter == seat.number else 0
    return max(0, seat.gold - promised)


def change(state: State, seat: Seat, amount: int, why: str, other: int = NONE) -> None:
    """Nobody goes into debt."""
    amount = max(amount, -seat.gold)
    if amount and not seat.dead:
        set_to(state, seat, seat.gold + amount)
        state.tell(Event("gold", seat.number, other, amount=amount, total=seat.gold, word=why))


def set_to(state: State, seat: Seat, gold: int) -> None:
    for offer in state.offers if gold < seat.gold else ():
        if offer.gold and seat.number in (offer.by, offer.to):
            offers.lapse(state, offer)
    seat.gold = gold
    zones.touch(state, seat)


def pay(state: State, giver: Seat, taker: Seat, amount: int, why: str) -> None:
    """As much of it as the giver has. A negative amount goes the other way."""
    if amount < 0:
        giver, taker, amount = taker, giver, -amount
    amount = min(amount, giver.gold)
    change(state, giver, -amount, why, taker.number)
    change(state, taker, amount, why, giver.number)
