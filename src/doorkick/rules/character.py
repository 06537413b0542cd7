"""What a character is, and may do, by the cards in force: looked up, never stored."""

from typing import Final

from doorkick.engine.faces import Traits
from doorkick.rules.state import Seat, State

HAND_LIMIT: Final = 5


def traits(state: State, seat: Seat) -> list[Traits]:
    found = [state.faces[card].traits for card in seat.active]
    for lasting in seat.lasting:
        found.append(state.step(lasting.card, lasting.step).traits)
    return found


def has_perk(state: State, seat: Seat, perk: str) -> bool:
    return any(perk in each.perks for each in traits(state, seat))


def roles(state: State, seat: Seat, role: str) -> list[int]:
    """The seat's Race cards, or its Class cards."""
    return [card for card in seat.active if state.faces[card].kind == role]


def role_limit(state: State, seat: Seat, role: str) -> int:
    limit = 1
    for each in traits(state, seat):
        if each.extra_role == role:
            limit = max(limit, each.role_limit)
    return limit


def hand_limit(state: State, seat: Seat) -> int:
    """A stated limit replaces the usual one; of several, the latest holds."""
    limit = HAND_LIMIT
    for each in traits(state, seat):
        if each.hand_limit >= 0:
            limit = each.hand_limit
    return limit


def counts_as(state: State, seat: Seat, name: str, helps: bool) -> bool:
    """Whether the seat is of this sex, Race or Class, where being so `helps` it or else is a drawback."""
    if name in ("male", "female"):
        return seat.sex == name and "no-sexes" not in state.rules
    if name == "Human":
        return not roles(state, seat, "race")
    for card in seat.active:
        face = state.faces[card]
        if name in face.identities and (helps or not _spared_drawbacks(state, seat, face.kind)):
            return True
    return False


def _spared_drawbacks(state: State, seat: Seat, role: str) -> bool:
    return (
        any(role in each.no_drawbacks for each in traits(state, seat)) and len(roles(state, seat, role)) == 1
    )
