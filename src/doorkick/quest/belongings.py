"""Items and gold on the board: the backpack, dropping, picking up, and buying a level."""

from typing import Final

from doorkick.engine.board import Pile
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.quest.board import amend, board, place_of
from doorkick.quest.frames import PickDrop, Unload
from doorkick.rules import gear, levels, purse, selling, zones
from doorkick.rules.asked import Asked
from doorkick.rules.character import capacity, has_perk
from doorkick.rules.selection import default_selection, table_items, why_not_picked, worth
from doorkick.rules.selling import GOLD_PER_LEVEL
from doorkick.rules.state import Seat, State

BACKPACK: Final = 2
_BOUGHT: Final = "bought"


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


# Buying a level


def _why_not_buying(state: State, seat: Seat) -> str | None:
    if not state.is_turn_of(seat):
        return "You can buy a level only on your own turn."
    if state.in_combat(seat):
        return "You cannot buy a level during a fight."
    if _BOUGHT in state.turn_uses:
        return "You can buy only one level in a turn."
    return None if levels.room_to_rise(state, seat) else "The last level cannot be bought. Kill something."


def _wares(state: State, seat: Seat) -> Pick:
    items = () if has_perk(state, seat, "no_selling") else tuple(table_items(state, seat))
    short = max(0, GOLD_PER_LEVEL - seat.gold)
    return Pick(items, int(short > 0), len(items), short, doubles=selling.may_double(state, seat))


def purchase(state: State, seat: Seat) -> list[Move]:
    if _why_not_buying(state, seat):
        return []
    wares = _wares(state, seat)
    if worth(state, list(wares.cards), wares.doubles) < wares.gold:
        return []
    return [Move("buy", cards=default_selection(state, wares), pick=wares)]


def why_not_buy(state: State, seat: Seat, move: Move) -> str | None:
    reason = _why_not_buying(state, seat)
    if reason:
        return reason
    wares = _wares(state, seat)
    if wares.gold and not move.cards:
        return (
            f"A level costs {GOLD_PER_LEVEL:,}, and you have {seat.gold:,} gold. Items can make up the rest."
        )
    return why_not_picked(state, wares, move.cards)


def buy(state: State, seat: Seat, move: Move) -> None:
    """Items give no change. A doubling is kept for later unless it saves gold."""
    cards = list(move.cards)
    value = worth(state, cards)
    gold = max(
        0, GOLD_PER_LEVEL - (selling.proceeds(state, seat, cards) if value < GOLD_PER_LEVEL else value)
    )
    state.turn_uses[_BOUGHT] = 1
    zones.discard_quietly(state, seat, cards)
    purse.set_to(state, seat, seat.gold - gold)
    state.tell(Event("buy", seat.number, cards=move.cards, amount=gold))
    levels.gain(state, seat, 1, "sale", False)
