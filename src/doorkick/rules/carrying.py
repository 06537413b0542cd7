"""How much a player may have on the table: Big Items, Steeds, Ships and Hirelings."""

from typing import Final

from doorkick.cards.terms import RETINUE
from doorkick.rules import phrases
from doorkick.rules.character import capacity, has_perk, role_limit
from doorkick.rules.conditions import permits
from doorkick.rules.state import Seat, State

BIG: Final = "Big Item"
BIG_ITEMS: Final = 1


def ignores_limits(state: State, seat: Seat, card: int) -> bool:
    return card in seat.freed and state.faces[seat.freed[card]].frees_item


def why_not_usable(state: State, seat: Seat, item: int) -> str | None:
    for condition in state.faces[item].traits.usable_by:
        if not permits(state, seat, condition) and not ignores_limits(state, seat, item):
            return phrases.requirement(condition)
    return None


def group_of(state: State, card: int) -> str:
    """The limit that the card counts against, if any. Steeds and Ships are Big, and have their own."""
    face = state.faces[card]
    return face.retinue or (BIG if face.big else "")


def _counted(state: State, seat: Seat, group: str, cards: list[int]) -> list[int]:
    return [card for card in cards if group_of(state, card) == group and card not in seat.freed]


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
    held = len(_counted(state, seat, BIG, seat.play))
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
        kept = _counted(state, seat, group, [other for other in seat.play if other not in going])
        arriving = [other for other in coming if group_of(state, other) == group]
        limit = _limit(state, seat, group)
        if len(kept) + len(arriving) > limit:
            return limit_in_words(group, limit)
        reason = why_not_usable(state, seat, card) if state.faces[card].is_mount else None
        if reason:
            return reason
    return None


def can_carry(state: State, seat: Seat, coming: tuple[int, ...], going: tuple[int, ...] = ()) -> bool:
    return why_not_carry(state, seat, coming, going) is None


def obstacle(state: State, seat: Seat, coming: tuple[int, ...], going: tuple[int, ...] = ()) -> str:
    """What the seat would have if it took cards that it cannot carry. It completes "would have ..."."""
    for card in coming:
        group = group_of(state, card)
        if state.faces[card].is_mount and why_not_usable(state, seat, card):
            return f"{phrases.a(group)} that they cannot use"
        alike = tuple([other for other in coming if group_of(state, other) == group])
        if not can_carry(state, seat, alike, going):
            return f"{phrases.a(group)} too many"
    return ""


def overload(state: State, seat: Seat) -> tuple[list[int], int]:
    """Cards of which the seat has too many, and how many of them it may keep. No cards, if all is well."""
    groups: list[str] = []
    for card in seat.play:
        if state.faces[card].is_mount and why_not_usable(state, seat, card):
            return [card], 0
        groups.append(group_of(state, card))
    for group in (*RETINUE, BIG):
        if group in groups:
            held, limit = _counted(state, seat, group, seat.play), _limit(state, seat, group)
            if len(held) > limit:
                return held, limit
    return [], 0
