"""Selling Items for levels."""

from typing import Final

from doorkick.engine.events import Event
from doorkick.engine.moves import Move, Pick
from doorkick.rules import carrying, levels, zones
from doorkick.rules.character import has_perk
from doorkick.rules.frames import PickBig
from doorkick.rules.selection import default_selection, table_items, why_not_picked, worth
from doorkick.rules.state import Seat, State

GOLD_PER_LEVEL: Final = 1000


def _doubling_key(seat: Seat) -> str:
    return f"{seat.number}:doubles_sale"


def may_double(state: State, seat: Seat) -> bool:
    return has_perk(state, seat, "doubles_sale") and _doubling_key(seat) not in state.turn_uses


def proceeds(state: State, seat: Seat, cards: list[int]) -> int:
    """What the Items fetch in gold. This uses up the seat's doubling."""
    gold = worth(state, cards, may_double(state, seat))
    if gold > worth(state, cards):
        state.turn_uses[_doubling_key(seat)] = 1
    return gold


def _stock(state: State, seat: Seat) -> Pick:
    items = list(table_items(state, seat))
    for card in seat.hand:
        # An Item enhancer is no Item, but sells for its price until it is played.
        if state.faces[card].is_item or state.faces[card].gold:
            items.append(card)
    return Pick(tuple(items), 1, max(1, len(items)), GOLD_PER_LEVEL, doubles=may_double(state, seat))


def why_not_now(state: State, seat: Seat) -> str | None:
    if not state.game.sells_items:
        return "In Quest you buy a level, or sell Items by a room's Deal."
    if not state.is_turn_of(seat) and ("sell-any-time" not in state.rules or state.phase == "layout"):
        return "You can sell only on your own turn."
    if state.in_combat(seat):
        return "You cannot sell during a fight."
    if not levels.room_to_rise(state, seat):
        return f"The last {'two levels' if state.epic else 'level'} cannot be bought. Kill something."
    return "A card in play forbids selling." if has_perk(state, seat, "no_selling") else None


def _surplus(state: State, seat: Seat) -> list[int]:
    """The cards of which a sale must take one, when it answers having too many."""
    return carrying.overload(state, seat)[0] if isinstance(state.stack[-1], PickBig) else []


def _is_poor(state: State, seat: Seat) -> bool:
    """Whether all that the seat has would buy no level, even at twice the price."""
    gold = 0
    for card in seat.hand:
        gold += state.faces[card].gold
    for card in seat.play:
        gold += state.faces[card].gold
    return 2 * gold < GOLD_PER_LEVEL


def listed(state: State, seat: Seat) -> Move | None:
    if why_not_now(state, seat) or _is_poor(state, seat):
        return None
    stock = _stock(state, seat)
    if worth(state, list(stock.cards), stock.doubles) < GOLD_PER_LEVEL:
        return None
    cards = default_selection(state, stock)
    surplus = _surplus(state, seat)
    if surplus and not any(card in surplus for card in cards):
        priced = [card for card in surplus if card in stock.cards]
        if not priced:
            return None
        cards += (priced[-1],)
    return Move("sell", cards=cards, pick=stock)


def why_not_sell(state: State, seat: Seat, move: Move) -> str | None:
    reason = why_not_now(state, seat)
    if reason:
        return reason
    stock = _stock(state, seat)
    if not move.cards or any(card not in stock.cards for card in move.cards):
        return "Only your own Items can be sold."
    surplus = _surplus(state, seat)
    if surplus and not any(card in surplus for card in move.cards):
        return f"This sale must rid you of a {carrying.group_of(state, surplus[0])}."
    return why_not_picked(state, stock, move.cards)


def sell(state: State, seat: Seat, move: Move) -> None:
    if isinstance(state.stack[-1], PickBig):
        state.stack.pop()
    cards = list(move.cards)
    room = levels.room_to_rise(state, seat)
    gold = worth(state, cards)
    doubled = worth(state, cards, _stock(state, seat).doubles)
    # The doubling is kept for a later sale unless it buys a level.
    if min(doubled // GOLD_PER_LEVEL, room) > gold // GOLD_PER_LEVEL:
        gold = doubled
        state.turn_uses[_doubling_key(seat)] = 1
    zones.discard_quietly(state, seat, cards)
    state.tell(Event("sell", seat.number, cards=move.cards, amount=gold))
    levels.gain(state, seat, gold // GOLD_PER_LEVEL, "sale", False)
