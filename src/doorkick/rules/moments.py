"""When an ability may be used."""

from doorkick.cards import effects as fx
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE
from doorkick.rules import curses, drawing, escape, levels, losses, phrases, rolls
from doorkick.rules.conditions import permits, pursuer
from doorkick.rules.frames import (
    BeforeDraw,
    BeforeRun,
    Clash,
    Combat,
    CurseArrives,
    Frame,
    GotAway,
    Layout,
    Roll,
    Turn,
)
from doorkick.rules.state import Seat, State
from doorkick.rules.triggers import uses_for


def why_closed(state: State) -> str | None:
    """Why the plays that are allowed at any time are not allowed just now."""
    if state.is_open():
        return None
    top = state.stack[-1]
    if isinstance(top, Layout):
        return "The game has not started yet."
    if isinstance(top, CurseArrives):
        return "A Curse is arriving, and only a card that answers it can be played."
    if isinstance(top, (Roll, Clash)):
        return "A die has been rolled, and only a card that answers it can be played."
    return "Something else has to be settled first."


def why_not_arranging(state: State) -> str | None:
    """Characters may be arranged at any time, and also before the first turn."""
    return None if isinstance(state.stack[-1], Layout) else why_closed(state)


def use_key(state: State, seat: Seat, power: Power, victim: int) -> str:
    scope = victim if power.once_per == "victim" else pursuer(state) if power.once_per == "monster" else NONE
    return f"{seat.number}:{power.key}:{scope}"


def is_used_up(state: State, seat: Seat, power: Power, victim: int) -> bool:
    return bool(power.once_per) and use_key(state, seat, power, victim) in uses_for(state, power.once_per)


def why_not_now(state: State, seat: Seat, power: Power) -> str | None:
    reason = _why_not_moment(state, seat, power)
    if reason:
        return reason
    condition = power.condition
    if condition is not None and not permits(state, seat, condition):
        return phrases.requirement(condition)
    if power.once_per != "victim" and is_used_up(state, seat, power, NONE):
        return f"It can be used only once per {power.once_per}."
    if power.gives_level and not power.aim and not levels.room_to_rise(state, seat):
        return levels.needs_kill(state)
    if len(power.effects) == 1 and isinstance(power.effects[0], fx.CloseSeals) and not state.seals:
        return "No Seal is open."
    if len(power.effects) == 1 and isinstance(power.effects[0], fx.OpenSeals) and not state.seal_deck:
        return "There is no Seal to open."
    for effect in power.effects:
        if isinstance(effect, fx.Fetch) and not losses.fetchable(state, effect):
            return "There is nothing in the discards to take."
        if isinstance(effect, fx.Escape) and not effect.anyone and state.fight is not None:
            return escape.why_not_slip_away(state, seat, effect.every, effect.sacrifice)
    return None


def _why_not_moment(state: State, seat: Seat, power: Power) -> str | None:
    top = state.stack[-1]
    when = power.when
    if when in ("any", "your_combat", "others_combat", "out_of_combat", "after_combat"):
        return _why_not_open(state, seat, power, top)
    if when == "cursed":
        return None if curses.threatens(state, seat) else "It is for a Curse that is about to hit you."
    if when == "before_run":
        for_both = power.aim == "runners" or (power.sacrifices and state.in_combat(seat))
        if isinstance(top, BeforeRun) and (top.seat == seat.number or for_both):
            return None
        return "It is for the moment before a roll to Run Away."
    if when == "face_up_draw":
        kicking = isinstance(top, Turn) and state.phase == "kick" and state.is_turn_of(seat)
        if not kicking and not (isinstance(top, BeforeDraw) and top.seat == seat.number):
            return "It stands in for a face-up draw of your own."
        return (
            "That discard pile is empty." if power.replaces_draw and not drawing.replaceable(state) else None
        )
    return _why_not_reply(state, seat, when, top)


def _why_not_open(state: State, seat: Seat, power: Power, top: Frame) -> str | None:
    if power.needs_fight:
        if state.fight is None:
            return "It is for a fight."
        if state.fight.fleeing:
            return "Too late: the fight is lost."
        if not isinstance(top, Combat):
            return why_closed(state)
    if power.when == "your_combat" and not state.in_combat(seat):
        return "It is for a fight that you are in."
    if power.when in ("out_of_combat", "others_combat") and state.in_combat(seat):
        return "It cannot be used while you are in a fight."
    if power.when == "after_combat" and not state.after_combat:
        return "It is for the moment just after a fight."
    return None if power.answers_curse and isinstance(top, CurseArrives) else why_closed(state)


def _why_not_reply(state: State, seat: Seat, when: str, top: Frame) -> str | None:
    if when == "after_dice":
        return None if isinstance(top, Clash) else "It is for the moment after the combat dice are rolled."
    if isinstance(top, Clash) and when == "after_roll":
        rolled = any(die.seat == seat.number for die in state.the_fight().dice)
        return None if rolled else "None of these dice is yours."
    running = isinstance(top, Roll) and top.reason == "run"
    cleared = isinstance(top, Roll) and running and rolls.total(state, top) >= rolls.ESCAPE
    if when == "after_escape":
        return None if cleared or isinstance(top, GotAway) else "It is for the moment after someone escapes."
    own = isinstance(top, Roll) and top.seat == seat.number
    if when == "after_roll":
        return None if own else "It is for the moment after you roll a die."
    if when == "after_run_roll":
        return None if own and running else "It is for the moment after you roll to Run Away."
    return None if own and running and not cleared else "It is for the moment after you fail to Run Away."
