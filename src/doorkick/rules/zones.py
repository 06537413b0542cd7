"""Moving cards from place to place, and keeping track of who knows where they are."""

from msgspec.structs import replace

from doorkick.engine.events import EVERYONE, Event
from doorkick.engine.faces import DECK_NAMES, DOOR, TREASURE
from doorkick.engine.moves import NONE
from doorkick.rules import offers
from doorkick.rules.selection import attachments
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
    if seat.freed and card in seat.freed:
        del seat.freed[card]
    if state.attached and card in state.attached:
        offers.lapse_with_card(state, state.attached.pop(card))
    item = freed_by(seat, card)
    if item != NONE:
        release(seat, item)
    if state.faces[card].is_curse:
        seat.lasting = tuple([lasting for lasting in seat.lasting if lasting.card != card])
    touch(state, seat)


def freed_by(seat: Seat, holder: int) -> int:
    """The Item that this card puts beyond the limits, or NONE."""
    if not seat.freed:
        return NONE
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
    """The character has changed. Enhancers follow their cards; its limits and the fight need checking."""
    state.untidy |= 1 << seat.number
    if state.attached:
        _follow_hosts(state, seat)
    if state.in_combat(seat) and not state.the_fight().stirred:
        state.amend_fight()


def _follow_hosts(state: State, seat: Seat) -> None:
    for card, host in state.attached.items():
        if card in seat.active and host not in seat.active:
            seat.active.remove(card)
        elif card in seat.play and card not in seat.active and host in seat.active:
            seat.active.append(card)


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


def discard(state: State, seat: Seat, cards: list[int], why: str, with_loads: bool = False) -> None:
    gone = discard_quietly(state, seat, cards, with_loads)
    if gone:
        state.tell(Event("discard", seat.number, cards=tuple(gone), word=why))


def discard_quietly(state: State, seat: Seat, cards: list[int], with_loads: bool = False) -> list[int]:
    """More may go than was named: enhancers, and the Item of a Hireling that takes it along."""
    gone: list[int] = []
    for card in cards:
        face = state.faces[card]
        load = freed_by(seat, card) if face.takes_load or (with_loads and face.holds_item) else NONE
        for each in [card, *attachments(state, card), load, *attachments(state, load)]:
            if each not in gone and (each == card or each in seat.play):
                lift(state, seat, each)
                to_discards(state, each)
                gone.append(each)
    return gone


def from_discards(state: State, card: int) -> None:
    pile = state.discards[state.faces[card].deck]
    pile.remove(card)
    if pile:
        state.seen[pile[-1]] = EVERYONE


def fetch(state: State, seat: Seat, cards: list[int]) -> None:
    """Lift cards from the discards into the middle."""
    for card in cards:
        from_discards(state, card)
        state.middle.append(card)
    state.tell(Event("fetch", seat.number, cards=tuple(cards)))


def reshuffle(state: State, cards: list[int]) -> None:
    """These discards go on top of their decks, which are then shuffled."""
    for deck, name in enumerate(DECK_NAMES):
        back = [card for card in cards if state.faces[card].deck == deck]
        for card in back:
            from_discards(state, card)
        if back:
            state.decks[deck] += back
            state.dice.shuffle(state.decks[deck])
            state.tell(Event("shuffle", cards=tuple(back), amount=len(state.decks[deck]), word=name))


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
