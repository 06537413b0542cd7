"""Items and gold that are left in a room: by choice, or for want of space in the backpack."""

from typing import Final

from doorkick.engine.board import Pile
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.quest.board import amend, board, place_of
from doorkick.quest.frames import PickDrop, Unload
from doorkick.rules import gear, purse, zones
from doorkick.rules.asked import Asked
from doorkick.rules.character import capacity
from doorkick.rules.state import Seat, State

BACKPACK: Final = 2


def backpack(state: State, seat: Seat) -> int:
    return capacity(state, seat, "backpack", BACKPACK)


def packed(state: State, seat: Seat) -> list[int]:
    """The Items that are not in use. One-shots hang on the belt, which has no limit."""
    return [card for card in seat.play if state.faces[card].kind == "item" and card not in seat.active]


def is_overpacked(state: State, seat: Seat) -> bool:
    return len(packed(state, seat)) > backpack(state, seat)


def unload(state: State, frame: Unload) -> None:
    """The limit holds when a seat leaves a room or a turn ends, so that gear can be changed in any order."""
    if is_overpacked(state, state.seats[frame.seat]):
        state.push(PickDrop(frame.seat, frame.place, id=state.new_id()))


def ask_drop(state: State, frame: PickDrop) -> Asked:
    seat = state.seats[frame.seat]
    cards, room = packed(state, seat), backpack(state, seat)
    count = len(cards) - room
    prompt = f"Your backpack holds {room} {'Item' if room == 1 else 'Items'}. Choose {count} to leave behind."
    return Asked("drop", prompt, pick=Pick(tuple(cards), count, count))


def answer_drop(state: State, frame: PickDrop, move: Move) -> None:
    drop(state, state.seats[frame.seat], list(move.cards), 0, frame.place)


# Piles


def pile_at(state: State, place: int) -> Pile:
    for pile in board(state).piles:
        if pile.place == place:
            return pile
    return Pile(place)


def _set_pile(state: State, pile: Pile) -> None:
    others = tuple([each for each in board(state).piles if each.place != pile.place])
    amend(state, piles=(*others, pile) if pile.cards or pile.gold else others)


def drop(state: State, seat: Seat, cards: list[int], gold: int, place: int = NONE) -> None:
    """In the seat's own room, unless another is given."""
    if not cards and not gold:
        return
    for card in cards:
        zones.lift(state, seat, card)
    purse.set_to(state, seat, seat.gold - gold)
    pile = pile_at(state, place_of(state, seat) if place == NONE else place)
    _set_pile(state, Pile(pile.place, (*pile.cards, *cards), pile.gold + gold))
    state.tell(Event("drop", seat.number, cards=tuple(cards), amount=gold, place=pile.place))


def why_not_drop(state: State, seat: Seat, card: int) -> str | None:
    if card not in seat.play or not state.faces[card].is_item:
        return "Only an Item of yours on the table can be dropped."
    return gear.why_not_change(state, seat)


def gather(state: State, seat: Seat) -> None:
    pile = pile_at(state, place_of(state, seat))
    _set_pile(state, Pile(pile.place))
    purse.set_to(state, seat, seat.gold + pile.gold)
    for card in pile.cards:
        gear.put_in_play(state, seat, card, True)
    state.tell(Event("gather", seat.number, cards=pile.cards, amount=pile.gold, place=pile.place))
