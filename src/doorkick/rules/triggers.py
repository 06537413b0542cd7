"""Finding and firing triggers."""

from doorkick.engine.events import Event
from doorkick.engine.faces import Hook
from doorkick.rules.conditions import holds
from doorkick.rules.records import Cause
from doorkick.rules.state import Seat, State


def uses_for(state: State, per: str) -> dict[str, int]:
    """Where uses are counted. They go by name, so that a new copy of a card resets nothing."""
    return state.turn_uses if per == "turn" else state.fight_uses


def _key(hook: Hook, seat: Seat, monster: int) -> str:
    per_monster = hook.on == "meets" or hook.trigger.once_per == "monster"
    return f"{seat.number}:{hook.key}:{monster if per_monster else ''}"


def _is_limited(hook: Hook) -> bool:
    return hook.on == "meets" or bool(hook.trigger.once_per)


def due(state: State, seat: Seat, card: int, on: str, monster: int) -> list[Hook]:
    """The card's triggers of this kind that would fire for the seat now."""
    return [
        hook
        for hook in state.faces[card].hooks
        if hook.on == on
        and holds(state, seat, hook.trigger.condition, hook.helps)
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
