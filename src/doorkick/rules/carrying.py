"""How much a player may have on the table: Big Items, Steeds, Ships and Hirelings."""

from typing import Final

from doorkick.cards.terms import RETINUE
from doorkick.engine.faces import BIG
from doorkick.rules import phrases
from doorkick.rules.character import capacity, has_perk, role_limit
from doorkick.rules.conditions import permits
from doorkick.rules.state import Seat, State

BIG_ITEMS: Final = 1
_GROUPS: Final[list[str]] = [*RETINUE, BIG]


def ignores_limits(state: State, seat: Seat, card: int) -> bool:
    return is_freed(seat, card) and state.faces[seat.freed[card]].frees_item


def is_freed(seat: Seat, card: int) -> bool:
    return bool(seat.freed) and card in seat.freed


def why_not_usable(state: State, seat: Seat, item: int) -> str | None:
    for condition in state.faces[item].traits.usable_by:
        if not permits(state, seat, condition) and not ignores_limits(state, seat, item):
            return phrases.requirement(condition)
    return None


def group_of(state: State, card: int) -> str:
    """The limit that the card counts against, if any. Steeds and Ships are Big, and have their own."""
    return state.faces[card].group


def _counts(state: State, seat: Seat, group: str, card: int) -> bool:
    own = state.faces[card].group
    return bool(own) and own == group and not is_freed(seat, card)


def _count(state: State, seat: Seat, group: str, going: tuple[int, ...] = ()) -> int:
    return sum(1 for card in seat.play if _counts(state, seat, group, card) and card not in going)


def _limit(state: State, seat: Seat, group: str) -> int:
    if group != BIG:
        return role_limit(state, seat, group)
    return (
        len(state.faces)
        if not state.game.limits_big_items or has_perk(state, seat, "any_big_items")
        else capacity(state, seat, "big", BIG_ITEMS)
    )


def extra_big_items(state: State, seat: Seat) -> int:
    """How many the seat has beyond what it carries with ease."""
    held = _count(state, seat, BIG)
    if not held or has_perk(state, seat, "any_big_items"):
        return 0
    return max(0, held - capacity(state, seat, "big", BIG_ITEMS))


def limit_in_words(group: str, limit: int) -> str:
    verb = "carry" if group == BIG else "have"
    if limit == 0:
        return f"You cannot {verb} {phrases.a(group)}."
    return f"You can {verb} only one {group}." if limit == 1 else f"You can {verb} only {limit} {group}s."


def why_not_carry(
    state: State, seat: Seat, coming: tuple[int, ...], going: tuple[int, ...] = ()
) -> str | None:
    for card in coming:
        group = group_of(state, card)
        if not group:
            continue
        if not _has_room(state, seat, group, coming, going):
            return limit_in_words(group, _limit(state, seat, group))
        reason = why_not_usable(state, seat, card) if state.faces[card].is_mount else None
        if reason:
            return reason
    return None


def _has_room(state: State, seat: Seat, group: str, coming: tuple[int, ...], going: tuple[int, ...]) -> bool:
    arriving = sum(1 for card in coming if group_of(state, card) == group)
    return _count(state, seat, group, going) + arriving <= _limit(state, seat, group)


def can_carry(state: State, seat: Seat, coming: tuple[int, ...], going: tuple[int, ...] = ()) -> bool:
    for card in coming:
        face = state.faces[card]
        if face.group and not _has_room(state, seat, face.group, coming, going):
            return False
        if face.is_mount and why_not_usable(state, seat, card):
            return False
    return True


def can_take(state: State, seat: Seat, card: int) -> bool:
    return not state.faces[card].group or can_carry(state, seat, (card,))


def obstacle(state: State, seat: Seat, coming: tuple[int, ...], going: tuple[int, ...] = ()) -> str:
    """What the seat would have if it took cards that it cannot carry. It completes "would have ..."."""
    for card in coming:
        group = group_of(state, card)
        if not group:
            continue
        if state.faces[card].is_mount and why_not_usable(state, seat, card):
            return f"{phrases.a(group)} that they cannot use"
        alike = tuple([other for other in coming if group_of(state, other) == group])
        if not can_carry(state, seat, alike, going):
            return f"{phrases.a(group)} too many"
    return ""


def overload(state: State, seat: Seat) -> tuple[list[int], int]:
    """Cards of which the seat has too many, and how many of them it may keep. No cards, if all is well."""
    for card in seat.play:
        if state.faces[card].is_mount and why_not_usable(state, seat, card):
            return [card], 0
    for group in _GROUPS:
        count = _count(state, seat, group)
        if count and count > _limit(state, seat, group):
            return [card for card in seat.play if _counts(state, seat, group, card)], _limit(
                state, seat, group
            )
    return [], 0
