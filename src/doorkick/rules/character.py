"""What a character is, and may do, by the cards in force: looked up, never stored."""

from typing import Final

from doorkick.engine.moves import NONE
from doorkick.engine.traits import Traits
from doorkick.rules.state import Seat, State

HAND_LIMIT: Final = 5


def _printed(state: State, seat: Seat, card: int) -> Traits:
    face = state.faces[card]
    return face.epic_traits if state.epic and state.is_epic(seat) else face.traits


def traits_of(state: State, seat: Seat, card: int) -> Traits:
    """The card's standing rules, as they hold for this seat."""
    printed = _printed(state, seat, card)
    kinder = printed.without_penalties
    if kinder is not None and is_spared_drawbacks(state, seat, state.faces[card].role):
        return kinder
    return printed


def own_traits(state: State, seat: Seat) -> list[Traits]:
    found = [traits_of(state, seat, card) for card in seat.active]
    for lasting in seat.lasting:
        found.append(state.step(lasting.card, lasting.step).traits)
    return found


def traits(state: State, seat: Seat) -> list[Traits]:
    """Those of the seat's room, its own, and those of the Seal on top. Where they clash, the last holds."""
    found = own_traits(state, seat)
    if seat.room != NONE:
        found.insert(0, state.faces[seat.room].traits)
    if state.seals:
        found.append(state.faces[state.seals[-1]].traits)
    return found


def in_force(state: State, seat: Seat) -> list[int]:
    """The cards whose triggers work for the seat."""
    if seat.room != NONE:
        return [*seat.active, seat.room]
    return [*seat.active, state.seals[-1]] if state.seals else seat.active


def has_perk(state: State, seat: Seat, perk: str) -> bool:
    if perk not in state.library.perks:
        return False
    if seat.lasting or state.seals or seat.room != NONE:
        return any(perk in each.perks for each in traits(state, seat))
    return any(
        state.faces[card].epic_traits.perks and perk in traits_of(state, seat, card).perks
        for card in seat.active
    )


def capacity(state: State, seat: Seat, what: str, usual: int) -> int:
    if what not in state.library.capacities:
        return usual
    for each in traits(state, seat):
        for rule in each.capacities:
            if rule.what == what:
                usual += rule.amount
    return max(0, usual)


def roles(state: State, seat: Seat, role: str) -> list[int]:
    """The seat's character enhancers of one type."""
    return [card for card in seat.active if state.faces[card].role == role]


def role_count(state: State, seat: Seat, role: str) -> int:
    return sum(1 for card in seat.active if state.faces[card].is_role and state.faces[card].role == role)


def role_limit(state: State, seat: Seat, role: str) -> int:
    """For a type of character enhancer, or for Steeds, Ships or Hirelings."""
    limit = 1
    for card in seat.active:
        for rule in _printed(state, seat, card).role_limits:
            if rule.role == role:
                limit = max(limit, rule.count)
    return limit


def powers(state: State, seat: Seat) -> list[int]:
    return [card for card in seat.active if state.faces[card].is_power]


def spare_ranks(state: State, seat: Seat) -> int:
    """By how much the seat's Level exceeds the ranks of its Powers."""
    spare = seat.level
    for card in seat.active:
        spare -= state.faces[card].rank
    return spare


def hand_limit(state: State, seat: Seat) -> int:
    """A stated limit replaces the usual one; of several, the latest holds."""
    limit = HAND_LIMIT
    for each in traits(state, seat):
        if each.hand_limit >= 0:
            limit = each.hand_limit
    return capacity(state, seat, "cards", limit)


def counts_as(state: State, seat: Seat, name: str, helps: bool) -> bool:
    """Whether the seat is of this sex, Race, Class or the like. Being so `helps` it, or is a drawback."""
    if name in ("male", "female"):
        if "no-sexes" in state.rules:
            return False
        if seat.sex == name:
            return True
    elif name == "Human" and not role_count(state, seat, "race"):
        return True
    for card in seat.active:
        face = state.faces[card]
        named = bool(face.identities) and name in face.identities
        if named and (helps or not is_spared_drawbacks(state, seat, face.role)):
            return True
    return False


def is_spared_drawbacks(state: State, seat: Seat, role: str) -> bool:
    return (
        bool(role)
        and any(role in _printed(state, seat, card).no_drawbacks for card in seat.active)
        and role_count(state, seat, role) == 1
    )
