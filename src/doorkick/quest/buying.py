"""Buying a level with gold and Items."""

from typing import Final

from doorkick.engine.events import Event
from doorkick.engine.moves import Move, Pick
from doorkick.rules import levels, purse, selling, zones
from doorkick.rules.character import has_perk
from doorkick.rules.selection import default_selection, table_items, why_not_picked, worth
from doorkick.rules.selling import GOLD_PER_LEVEL
from doorkick.rules.state import Seat, State

_BOUGHT: Final = "bought"


def _why_not_buying(state: State, seat: Seat) -> str | None:
    if not state.is_turn_of(seat):
        return "You can buy a level only on your own turn."
    if state.in_combat(seat):
        return "You cannot buy a level during a fight."
    if _BOUGHT in state.turn_uses:
        return "You can buy only one level in a turn."
    return None if levels.room_to_rise(state, seat) else "The last level cannot be bought. Kill something."


def _wares(state: State, seat: Seat) -> Pick:
    items = () if has_perk(state, seat, "no_selling") else table_items(state, seat)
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
