"""Finding and firing triggers."""

from typing import Final

from doorkick.engine.events import Event
from doorkick.engine.faces import Hook
from doorkick.engine.moves import NONE
from doorkick.rules.character import in_force
from doorkick.rules.conditions import holds, holds_of, monster_in_fight
from doorkick.rules.frames import Announce
from doorkick.rules.records import Cause, Monster, News
from doorkick.rules.state import Seat, State

CHAIN_PER_TURN: Final = 100
"""Cards can set each other off for ever. Past this many links in one turn, the chain stops."""


def may_chain(state: State) -> bool:
    """Counts one more link, and says whether it is allowed."""
    state.turn_uses["chain"] = links = state.turn_uses.get("chain", 0) + 1
    return links <= CHAIN_PER_TURN


def listens(state: State, seat: Seat, on: str) -> bool:
    return any(hook.on == on for card in in_force(state, seat) for hook in state.faces[card].hooks)


def note(state: State, seat: Seat, on: str) -> None:
    if listens(state, seat, on):
        state.news += (News(on, seat.number),)


def break_news(state: State) -> None:
    for news in state.news[::-1]:
        state.push(Announce(news.on, news.seat))
    state.news = ()


def announce(state: State, frame: Announce) -> None:
    seat = state.seats[frame.seat]
    if not seat.dead and not state.is_won() and may_chain(state):
        for card in in_force(state, seat)[::-1]:
            fire(state, frame.on, Cause(card, frame.seat))


def uses_for(state: State, per: str) -> dict[str, int]:
    """Where uses are counted. They go by name, so that a new copy of a card resets nothing."""
    return state.turn_uses if per == "turn" else state.fight_uses


def _key(hook: Hook, seat: Seat, monster: int) -> str:
    per_monster = hook.on == "meets" or hook.trigger.once_per == "monster"
    return f"{seat.number}:{hook.key}:{monster if per_monster else ''}"


def _is_limited(hook: Hook) -> bool:
    return hook.on == "meets" or bool(hook.trigger.once_per)


def _is_met(state: State, seat: Seat, hook: Hook, monster: int) -> bool:
    condition = hook.trigger.condition
    if monster == NONE or hook.on == "meets":
        return holds(state, seat, condition, hook.helps)
    # A kill names the monster's face, which may have left the fight already.
    which = monster_in_fight(state, monster) or Monster(monster, monster)
    return holds_of(state, seat, condition, hook.helps, which)


def due(state: State, seat: Seat, card: int, on: str, monster: int) -> list[Hook]:
    """The card's triggers of this kind that would fire for the seat now."""
    if state.faces[card].is_mount and card not in seat.active:
        return []  # A Steed that is being fought does nothing for anyone.
    return [
        hook
        for hook in state.faces[card].hooks
        if hook.on == on
        and _is_met(state, seat, hook, monster)
        and not (_is_limited(hook) and _key(hook, seat, monster) in uses_for(state, hook.trigger.once_per))
    ]


def fire(state: State, on: str, cause: Cause) -> bool:
    """Queue the due triggers of the cause's card, and return whether there were any."""
    seat = state.seats[cause.you]
    hooks = due(state, seat, cause.card, on, cause.monster)
    for hook in hooks:
        if _is_limited(hook):
            uses_for(state, hook.trigger.once_per)[_key(hook, seat, cause.monster)] = 1
        state.tell(Event("trigger", seat.number, card=cause.card, word=hook.trigger.text))
    for hook in reversed(hooks):
        state.run(hook.block, cause)
    return bool(hooks)
