"""Running the stack until somebody has to be asked, and who that is."""

from collections.abc import Callable
from typing import Any, Final

from msgspec.structs import replace

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.rules import (
    charity,
    curses,
    deals,
    death,
    doors,
    drawing,
    effects,
    endings,
    escape,
    fight,
    forms,
    frames,
    limits,
    rewards,
    rolls,
    seals,
    surplus,
    triggers,
    turn,
    zones,
)
from doorkick.rules.state import MOST_SEATS, Seat, State, is_open


def _nothing(state: State, frame: frames.Frame) -> None:
    pass


def _spend(state: State, frame: frames.Spend) -> None:
    zones.spend(state, frame.cards)


def _end_flight(state: State, _frame: frames.EndFlight) -> None:
    fight.finish(state, False)


def _decide(state: State, _frame: frames.Combat) -> None:
    state.game.decide(state)


def _roll_off(state: State, frame: frames.RollOff) -> None:
    if frame.dead == NONE:
        escape.roll_for_order(state, frame)
    else:
        death.loot_next(state, frame)


def _settle_roll(state: State, frame: frames.Roll) -> None:
    state.outcome = rolls.total(state, frame)
    if frame.reason == "run":
        escape.settle_roll(state, frame, state.outcome)


_RUN: Final[dict[type, Callable[[State, Any], None]]] = {
    # What a task does
    frames.Do: effects.do,
    frames.Resume: forms.resume,
    frames.Together: endings.share_victory,
    frames.Spend: _spend,
    frames.BeginTurn: turn.begin,
    frames.DrawCards: drawing.draw_cards,
    frames.Arrive: drawing.arrive,
    frames.Flee: escape.flee,
    frames.EndFlight: _end_flight,
    frames.HonorDeal: deals.honor,
    frames.Share: rewards.share,
    frames.RollOff: _roll_off,
    frames.ShedBig: surplus.shed_big,
    frames.Doors: doors.resolve,
    frames.Spread: curses.spread,
    frames.OpenSeal: seals.open_next,
    frames.SealRoll: seals.roll_for,
    frames.Announce: triggers.announce,
    # What follows when everyone has passed in a window
    frames.Layout: _nothing,
    frames.Combat: _decide,
    frames.CurseArrives: curses.strike,
    frames.BeforeRun: escape.run,
    frames.Roll: _settle_roll,
    frames.GotAway: escape.get_clear,
    frames.BeforeDraw: drawing.draw_as_usual,
}

WINDOW_NAMES: Final[dict[type, Any]] = {
    frames.Layout: "layout",
    frames.Turn: "turn",
    frames.Charity: "charity",
    frames.Combat: "fight",
    frames.Clash: "dice",
    frames.CurseArrives: "curse",
    frames.BeforeRun: "before_run",
    frames.Roll: "roll",
    frames.GotAway: "got_away",
    frames.BeforeDraw: "draw",
}

_PASSES: Final = {
    window: [
        Event("ready", seat) if name == "layout" else Event("pass", seat, word=name)
        for seat in range(MOST_SEATS)
    ]
    for window, name in WINDOW_NAMES.items()
}

_AFTER_DEATHS: Final = (frames.Turn, frames.Combat, frames.Charity, frames.BeginTurn)
"""With one of these on top, everyone has run and every body has been looted."""


def window_name(window: frames.Window) -> str:
    name: str = "turn" if type(window) is frames.Turn else WINDOW_NAMES[type(window)]
    return name


def run_top(state: State) -> None:
    frame = state.stack.pop()
    shared = _RUN.get(type(frame))
    if shared is None:
        state.game.run(state, frame)
    else:
        shared(state, frame)


def advance(state: State, bystanding: bool = False) -> None:
    """`bystanding` says that the move can matter to a fight only by touching someone who is in it."""
    state.forget()
    while state.stack and not state.game.is_over(state):
        top = state.stack[-1]
        if isinstance(top, frames.Asking):
            return
        # Limits are checked once a card's effects are through, so that it cannot be dodged halfway.
        if state.untidy and (isinstance(top, frames.Window) or not _is_mid_effect(state)):
            limits.tidy_next(state)
        elif state.news and not _is_mid_effect(state):
            triggers.break_news(state)
        elif state.mourned != NONE and isinstance(top, _AFTER_DEATHS):
            seals.mourn(state)
        elif not isinstance(top, frames.Window):
            run_top(state)
        elif (bystanding and type(top) is frames.Combat and not state.the_fight().stirred) or _is_ready(
            state, top
        ):
            return


def _is_mid_effect(state: State) -> bool:
    for frame in reversed(state.stack):
        if isinstance(frame, (frames.Do, frames.Resume, frames.ShedBig)):
            return True
        if is_open(frame):
            break
    return False


def _is_ready(state: State, window: frames.Window) -> bool:
    """Whether the game stops at this window. If not, the window has been moved on."""
    if isinstance(window, frames.Combat):
        return fight.take_stock(state)
    if (isinstance(window, frames.Charity) and charity.excess(state) <= 0) or (
        isinstance(window, frames.BeforeRun) and state.seats[window.seat].dead
    ):
        state.stack.pop()
        return False
    return True


def _yet_to_pass(state: State) -> int:
    """One bit a seat."""
    top = state.stack[-1]
    if top is not state.last_top:
        state.last_top = top
        state.last_awaited = _passers(state, top) & ~top.passed if isinstance(top, frames.Window) else 0
    return state.last_awaited


def _passers(state: State, window: frames.Window) -> int:
    if isinstance(window, frames.Turn):
        rivals = 0
        for seat in state.seats:
            rivals |= 0 if seat.dead or seat.number == state.turn else 1 << seat.number
        return 0 if state.phase == "explore" else rivals
    if isinstance(window, frames.BeforeDraw):
        return 1 << window.seat
    return 0 if isinstance(window, frames.Charity) else (1 << len(state.seats)) - 1


def may_pass(state: State, seat: Seat) -> bool:
    return bool(_yet_to_pass(state) >> seat.number & 1)


def pass_for(state: State, seat: Seat) -> None:
    window = state.stack[-1]
    assert isinstance(window, frames.Window)
    passed = window.passed | 1 << seat.number
    awaited = _yet_to_pass(state)
    state.stack[-1] = state.last_top = replace(window, passed=passed)
    state.last_awaited = awaited & ~passed
    if isinstance(window, frames.Turn):
        return
    if state.library.stacks_in_turn:
        state.forget()
    state.tell(_PASSES[type(window)][seat.number])
    if isinstance(window, frames.BeforeDraw) or passed == (1 << len(state.seats)) - 1:
        run_top(state)
        advance(state)


def waiting(state: State) -> tuple[int, ...]:
    if not state.stack:
        return ()
    top = state.stack[-1]
    if isinstance(top, frames.Asking):
        return (top.seat,)
    if isinstance(top, (frames.Turn, frames.Charity)):
        needed = [state.turn]
    else:
        awaited = _yet_to_pass(state)
        needed = [seat.number for seat in state.around(state.turn) if awaited >> seat.number & 1]
    if not state.offers or not state.is_open():
        return tuple(needed)
    return tuple(dict.fromkeys([offer.to for offer in state.offers] + needed))


def to_ask(state: State) -> int:
    if not state.stack:
        return NONE
    if state.offers and state.is_open():
        return state.offers[0].to
    awaited = _yet_to_pass(state)
    for seat in state.around(state.turn):
        if awaited >> seat.number & 1:
            return seat.number
    top = state.stack[-1]
    return top.seat if isinstance(top, frames.Asking) else state.turn
