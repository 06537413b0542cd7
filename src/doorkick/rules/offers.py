"""Offers lie beside the stack until they are answered or lapse. Trade and help say what they may hold."""

from typing import Final

from doorkick.engine.events import Event
from doorkick.engine.moves import Offer
from doorkick.rules.state import Seat, State

OFFERS_PER_TURN: Final = 24
"""Offers are free, so without a cap a bot could haggle for ever."""


def why_not_another(seat: Seat) -> str | None:
    return "You have made enough offers for one turn." if seat.offers_made >= OFFERS_PER_TURN else None


def find(state: State, number: int) -> Offer | None:
    for offer in state.offers:
        if offer.id == number:
            return offer
    return None


def propose(state: State, offer: Offer) -> None:
    """Table an offer, in place of any of its kind between the same two seats."""
    countered = False
    for old in state.offers:
        if old.by == offer.to and old.to == offer.by and old.kind == offer.kind:
            countered = True
            remove(state, old)
            state.refused += (old,)
        elif old.by == offer.by and old.to == offer.to and old.kind == offer.kind:
            lapse(state, old, "withdrawn")
    state.seats[offer.by].offers_made += 1
    state.offers += (offer,)
    state.scene = None
    if offer.playing or why_not_another(state.seats[offer.by]):
        state.forget()
    state.tell(Event("offer", offer.by, offer.to, offer=offer, word="counter" if countered else ""))


def remove(state: State, offer: Offer) -> None:
    if offer.playing:
        state.forget()
    if len(state.offers) == 1 and state.offers[0] is offer:
        state.offers = ()
    else:
        state.offers = tuple([other for other in state.offers if other.id != offer.id])


def decline(state: State, offer: Offer) -> None:
    remove(state, offer)
    state.refused += (offer,)
    state.tell(Event("decline", offer.to, offer.by, offer=offer))


def lapse(state: State, offer: Offer, word: str = "") -> None:
    remove(state, offer)
    state.tell(Event("lapse", offer.by, offer.to, offer=offer, word=word))


def lapse_with_card(state: State, card: int) -> None:
    for offer in state.offers:
        if card in offer.giving or card in offer.taking or card in offer.playing:
            lapse(state, offer)


def lapse_with_seat(state: State, seat: Seat) -> None:
    for offer in state.offers:
        if seat.number in (offer.by, offer.to):
            lapse(state, offer)


def lapse_help(state: State) -> None:
    """The fight has changed, so what was offered or refused for help no longer stands."""
    for offer in state.offers:
        if offer.kind == "help":
            lapse(state, offer)
    if state.refused:
        state.refused = tuple([offer for offer in state.refused if offer.kind != "help"])


def is_promised(state: State, card: int) -> bool:
    """Whether the deal for help binds this card, or the Item that would be lost with it."""
    fight = state.fight
    if fight is None or fight.deal is None:
        return False
    freed = state.seats[fight.fighter].freed
    holds_one = state.faces[card].holds_item and any(freed.get(item) == card for item in fight.deal.giving)
    return holds_one or card in fight.deal.giving or card in fight.deal.playing


def shown_cards(state: State) -> list[int]:
    """Cards that lie face up in a hand, because an offer or the deal names them."""
    cards = [card for offer in state.offers for card in offer.playing]
    if state.fight is not None and state.fight.deal is not None:
        cards.extend(state.fight.deal.playing)
    return cards
