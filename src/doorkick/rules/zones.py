"""Moving cards from place to place, and keeping track of who knows where they are."""

from msgspec.structs import replace

from doorkick.engine.events import EVERYONE, Event
from doorkick.engine.faces import DOOR, TREASURE
from doorkick.engine.moves import NONE
from doorkick.rules import offers
from doorkick.rules.state import Seat, State


def lift(state: State, seat: Seat, card: int) -> None:
    """Take a card from a seat's hand or table. The caller puts it somewhere."""
    if card in seat.hand:
        seat.hand.remove(card)
        if card in seat.fresh:
            seat.fresh.remove(card)
        _confuse_copies(state, seat, card)
    else:
        _leave_play(state, seat, card)
    offers.lapse_with_card(state, card)
    fight = state.fight
    if (
        fight is not None
        and fight.deal is not None
        and (card in fight.deal.giving or card in fight.deal.playing)
    ):
        giving = tuple([other for other in fight.deal.giving if other != card])
        playing = tuple([other for other in fight.deal.playing if other != card])
        state.amend_fight(deal=replace(fight.deal, giving=giving, playing=playing))


def _confuse_copies(state: State, seat: Seat, gone: int) -> None:
    """Whoever knew of another copy in the hand, but not of this one, must assume that theirs has left."""
    unaware = EVERYONE & ~state.seen[gone]
    for card in seat.hand:
        if state.faces[card] is state.faces[gone] and card not in offers.shown_cards(state):
            fooled = state.seen[card] & unaware
            state.seen[card] &= ~fooled
            unaware &= ~fooled


def _leave_play(state: State, seat: Seat, card: int) -> None:
    seat.play.remove(card)
    if card in seat.active:
        seat.active.remove(card)
    if card in seat.freed:
        del seat.freed[card]
    item = freed_by(seat, card)
    if item != NONE:
        release(seat, item)
    if state.faces[card].is_curse:
        seat.lasting = tuple([lasting for lasting in seat.lasting if lasting.card != card])
    touch(state, seat)


def freed_by(seat: Seat, holder: int) -> int:
    """The Item that this card puts beyond the limits, or NONE."""
    for item, card in seat.freed.items():
        if card == holder:
            return item
    return NONE


def release(seat: Seat, item: int) -> None:
    """Bring an Item back under the limits. It goes last, so it is the one to come off if slots run short."""
    del seat.freed[item]
    if item in seat.active:
        seat.active.remove(item)
        seat.active.append(item)


def touch(state: State, seat: Seat) -> None:
    """Note that the character has changed: its limits need checking, and so may the fight."""
    state.untidy |= 1 << seat.number
    if state.in_combat(seat):
        state.amend_fight()


def to_middle(state: State, seat: Seat, card: int) -> None:
    lift(state, seat, card)
    state.middle.append(card)


def to_discards(state: State, card: int) -> None:
    state.discards[state.faces[card].deck].append(card)
    state.seen[card] = EVERYONE


def spend(state: State, cards: tuple[int, ...]) -> None:
    for card in cards:
        if card in state.middle:
            state.middle.remove(card)
            to_discards(state, card)


def discard(state: State, seat: Seat, cards: list[int], why: str) -> None:
    gone = discard_quietly(state, seat, cards)
    if gone:
        state.tell(Event("discard", seat.number, cards=tuple(gone), word=why))


def discard_quietly(state: State, seat: Seat, cards: list[int]) -> list[int]:
    """A Hireling takes its Item with it, so more may go than was named."""
    gone: list[int] = []
    for card in cards:
        load = freed_by(seat, card) if state.faces[card].holds_item else NONE
        for each in (card, load):
            if each != NONE and each not in gone:
                lift(state, seat, each)
                to_discards(state, each)
                gone.append(each)
    return gone


def from_discards(state: State, card: int) -> None:
    pile = state.discards[state.faces[card].deck]
    pile.remove(card)
    if pile:
        state.seen[pile[-1]] = EVERYONE


def to_hand(state: State, seat: Seat, card: int, witnesses: int) -> None:
    seat.hand.append(card)
    state.seen[card] = witnesses | 1 << seat.number
    face = state.faces[card]
    if face.stays or face.is_item:
        seat.fresh.append(card)


def pass_unseen(state: State, giver: Seat, taker: Seat, cards: list[int], why: str) -> None:
    """Move cards between hands so that the others see only their backs."""
    pair = 1 << giver.number | 1 << taker.number
    shown = offers.shown_cards(state)
    for card in cards:
        if card in shown:
            lift(state, giver, card)
            to_hand(state, taker, card, EVERYONE)
            state.tell(Event("transfer", giver.number, taker.number, cards=(card,), amount=1, word=why))
    hidden = [card for card in cards if card not in shown]
    if not hidden:
        return
    for card in hidden:
        lift(state, giver, card)
        to_hand(state, taker, card, pair)
    # An onlooker can no longer place any card with such a back: it may be the one that moved.
    for deck in (DOOR, TREASURE):
        if any(state.faces[card].deck == deck for card in hidden):
            for card in giver.hand:
                if state.faces[card].deck == deck and card not in shown:
                    state.seen[card] &= pair
    event = Event("transfer", giver.number, taker.number, amount=len(hidden), word=why)
    tell_privately(state, event, hidden, pair)


def tell_privately(state: State, event: Event, cards: list[int], witnesses: int) -> None:
    """Tell everyone of the event, and the witnesses alone which cards it moved."""
    state.tell(replace(event, cards=tuple(cards), audience=witnesses))
    if witnesses != EVERYONE:
        state.tell(replace(event, audience=EVERYONE & ~witnesses))
