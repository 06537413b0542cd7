"""Item, Class and Race enhancers: played on a card, in force while it is, and gone when it goes."""

from doorkick.rules import gear, offers, phrases, roles, zones
from doorkick.rules.selection import holder_of, on_table
from doorkick.rules.state import Seat, State


def _can_bear(state: State, host: int) -> bool:
    face = state.faces[host]
    return face.is_gear or face.is_role or face.is_power or face.is_hireling


def fitting(state: State, seat: Seat, card: int) -> list[int]:
    """The cards in play of the right kind for this enhancer."""
    rule = state.faces[card].attaches
    assert rule is not None
    owners = state.around(seat.number) if rule.anyones else [seat]
    found = [host for owner in owners for wanted in rule.hosts for host in on_table(state, owner, wanted)]
    return [host for host in dict.fromkeys(found) if _can_bear(state, host)]


def _why_untimely(state: State, seat: Seat, card: int, host: int) -> str | None:
    """It is played when the card beneath it could be."""
    if state.faces[host].is_role or state.faces[host].is_power:
        return roles.why_untimely(state, seat, card)
    return gear.why_not_bring_out(state, seat, card)


def _wanted(state: State, card: int) -> str:
    rule = state.faces[card].attaches
    assert rule is not None
    kinds = " or ".join([phrases.noun(wanted) for wanted in rule.hosts])
    return f"It goes on {phrases.a(kinds)} {'in play' if rule.anyones else 'that you have in play'}."


def why_no_host(state: State, seat: Seat, card: int) -> str | None:
    reasons = [_why_untimely(state, seat, card, host) for host in fitting(state, seat, card)]
    if not reasons:
        return _wanted(state, card)
    return None if None in reasons else reasons[0]


def why_not_on(state: State, seat: Seat, card: int, host: int) -> str | None:
    if host not in fitting(state, seat, card):
        return _wanted(state, card)
    return _why_untimely(state, seat, card, host)


def attach(state: State, card: int, host: int) -> None:
    owner = state.seats[holder_of(state, host)]
    owner.play.append(card)
    state.attached[card] = host
    offers.lapse_with_card(state, host)
    zones.touch(state, owner)
