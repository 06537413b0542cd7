"""The forms that combine effects: fallback, condition, choice, roll, each player, and delay."""

from msgspec.structs import replace

from doorkick.cards import effects as fx
from doorkick.engine.events import Event
from doorkick.engine.faces import Step
from doorkick.engine.moves import NONE, Move
from doorkick.rules import lasting, losses, phrases, rolls, triggers
from doorkick.rules.asked import Asked
from doorkick.rules.conditions import holds, players
from doorkick.rules.frames import PickOption, Resume, Together
from doorkick.rules.records import Cause
from doorkick.rules.selection import count_is_public
from doorkick.rules.state import State


def enter(state: State, step: Step, number: int, cause: Cause) -> None:
    effect = step.effect
    you = state.seats[cause.you]
    if isinstance(effect, fx.If):
        state.run(step.blocks[0 if holds(state, you, effect.condition, step.helps) else 1], cause)
    elif isinstance(effect, fx.Each):
        # One within another multiplies the work by the number of players.
        if cause.origin != NONE and not triggers.may_chain(state):
            return
        state.push(Together())
        for seat in reversed(players(state, you, effect.players, cause.seat, step.helps)):
            state.run(step.blocks[0], replace(cause, you=seat.number, origin=cause.you, gold=state.lost_gold))
    elif isinstance(effect, fx.Fallback):
        state.push(Resume(number, cause))
        state.run(step.blocks[0], cause)
    elif isinstance(effect, fx.RollDie):
        state.push(Resume(number, cause))
        rolls.throw(state, cause.you, "card", cause.card)
    elif isinstance(effect, fx.NextTurn):
        if state.is_turn_of(you):
            state.run(step.blocks[0], cause)
        else:
            lasting.settle_on(state, you, cause.card, number)
    elif isinstance(effect, fx.May) and _is_plainly_pointless(state, effect, cause):
        state.outcome = 0
    else:
        state.push(PickOption(cause.you, number, cause, id=state.new_id()))


def _is_plainly_pointless(state: State, effect: fx.May, cause: Cause) -> bool:
    """Whether everyone can see that the answer has to be no."""
    price = effect.price
    if price is not None and not price.gold and count_is_public(state.seats[cause.you], price.cards):
        return not losses.can_lose(state, price, cause)
    only = effect.effects[0] if len(effect.effects) == 1 else None
    return isinstance(only, fx.Take) and not losses.has_anything_to_take(state, only, cause)


def resume(state: State, frame: Resume) -> None:
    step = state.step(frame.cause.card, frame.step)
    effect = step.effect
    if isinstance(effect, fx.RollDie):
        pips = min(6, max(1, state.outcome))
        for place, branch in enumerate(effect.branches):
            if branch.low <= pips <= branch.high:
                state.run(step.blocks[place], replace(frame.cause, amount=max(0, state.outcome)))
    elif not state.outcome:
        state.run(step.blocks[1], frame.cause)


def ask_option(state: State, frame: PickOption) -> Asked:
    cause = frame.cause
    effect = state.step(cause.card, frame.step).effect
    if isinstance(effect, fx.Choose):
        options = tuple([option.text for option in effect.options])
        return Asked("branch", "Choose one.", card=cause.card, options=options)
    assert isinstance(effect, fx.May)
    short = effect.price is not None and not losses.can_lose(state, effect.price, cause)
    prompt = phrases.as_question(effect.text, cause.origin not in (NONE, cause.you))
    return Asked(
        "may",
        prompt,
        card=cause.card,
        other=cause.origin,
        options=("Yes", "No"),
        barred=int(short),
        default=1 if effect.price is None else 2,
    )


def answer_option(state: State, frame: PickOption, move: Move) -> None:
    cause = frame.cause
    step = state.step(cause.card, frame.step)
    effect = step.effect
    if isinstance(effect, fx.Choose):
        state.tell(Event("option", cause.you, card=cause.card, word=effect.options[move.option - 1].text))
        state.run(step.blocks[move.option - 1], cause)
    elif move.option == 1:
        state.run(step.blocks[0], cause)
        state.run(step.blocks[1], replace(cause, harm=False))
    else:
        state.outcome = 0
