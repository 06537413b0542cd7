"""What everyone can see of a seat. It seldom changes, so a seat keeps the last for as long as it fits."""

from typing import Final

from doorkick.engine.traits import OWN, THE_FIGHT
from doorkick.engine.views import SeatView
from doorkick.rules import figures
from doorkick.rules.conditions import pursuer
from doorkick.rules.snapshots import OpenSeat
from doorkick.rules.state import Seat, State


class Portrait:
    def __init__(self, state: State, seat: Seat) -> None:
        self.open: Final = open_seat(seat)
        self.scope: Final = figures.scope_of(state, seat)
        self.figures: Final = figures.of(state, seat, self.scope)
        self.seals: Final = state.seals
        self.attached: Final = state.attached.copy() if state.attached else None
        self.fight: Final = state.fight
        self.pursuer: Final = pursuer(state) if self.scope == THE_FIGHT else 0
        self.own_view: SeatView | None = None
        self.rivals_view: SeatView | None = None
        """The last of each that was built on it."""


def of(state: State, seat: Seat) -> Portrait:
    last = seat.last_portrait
    if last is None or not (_shows(last.open, seat) and _has_the_setting(last, state)):
        last = seat.last_portrait = Portrait(state, seat)
    return last


def open_seat(seat: Seat) -> OpenSeat:
    return OpenSeat(
        seat.level,
        seat.sex,
        seat.sex_changed,
        seat.dead,
        seat.undealt,
        tuple(seat.play),
        tuple(seat.active),
        tuple(seat.freed.items()) if seat.freed else (),
        seat.lasting,
        seat.offers_made,
        seat.gear_changes,
        seat.gold,
        seat.room,
    )


def _shows(known: OpenSeat, seat: Seat) -> bool:
    return (
        known.level == seat.level
        and known.sex == seat.sex
        and known.sex_changed == seat.sex_changed
        and known.dead == seat.dead
        and known.undealt == seat.undealt
        and are_the_same(known.play, seat.play)
        and are_the_same(known.active, seat.active)
        and (known.freed == tuple(seat.freed.items()) if seat.freed else not known.freed)
        and known.lasting is seat.lasting
        and known.offers_made == seat.offers_made
        and known.gear_changes == seat.gear_changes
        and known.gold == seat.gold
        and known.room == seat.room
    )


def _has_the_setting(last: Portrait, state: State) -> bool:
    if last.seals is not state.seals or (
        last.attached != state.attached if state.attached else last.attached
    ):
        return False
    return last.scope == OWN or (
        last.scope == THE_FIGHT and last.fight is state.fight and last.pursuer == pursuer(state)
    )


def are_the_same(known: tuple[int, ...], cards: list[int]) -> bool:
    return len(known) == len(cards) and all(known[place] == cards[place] for place in range(len(cards)))
