"""Questions to one seat: how each is put, which answers it takes, and what an answer does."""

from collections.abc import Callable
from typing import Any, Final

from doorkick.engine.moves import NONE, Move
from doorkick.rules import (
    death,
    doors,
    escape,
    forms,
    frames,
    losses,
    manual,
    rewards,
    rolls,
    surplus,
)
from doorkick.rules.asked import Asked
from doorkick.rules.selection import default_selection, why_not_picked
from doorkick.rules.state import Seat, State

_Ask = Callable[[State, Any], Asked]
_Answer = Callable[[State, Any, Move], None]

_QUESTIONS: Final[dict[type, tuple[_Ask, _Answer]]] = {
    frames.PickLoss: (losses.ask_loss, losses.answer_loss),
    frames.PickTake: (losses.ask_take, losses.answer_take),
    frames.PickFetch: (losses.ask_fetch, losses.answer_fetch),
    frames.PickOption: (forms.ask_option, forms.answer_option),
    frames.CarryOut: (manual.ask, manual.answer),
    frames.PickPips: (rolls.ask_pips, rolls.answer_pips),
    frames.PickEscape: (escape.ask_escape, escape.answer_escape),
    frames.PickCompany: (escape.ask_company, escape.answer_company),
    frames.PickSteed: (doors.ask_steed, doors.answer_steed),
    frames.PickCurse: (doors.ask_curse, doors.answer_curse),
    frames.PickMonster: (escape.ask_monster, escape.answer_monster),
    frames.PickRunner: (escape.ask_runner, escape.answer_runner),
    frames.PickShare: (rewards.ask_share, rewards.answer_share),
    frames.PickLoot: (death.ask_loot, death.answer_loot),
    frames.PickBig: (surplus.ask_big, surplus.answer_big),
    frames.PickReceiver: (surplus.ask_receiver, surplus.answer_receiver),
    frames.PickRole: (surplus.ask_role, surplus.answer_role),
}


def asked(state: State, frame: frames.Asking) -> Asked:
    shared = _QUESTIONS.get(type(frame))
    return state.game.ask(state, frame) if shared is None else shared[0](state, frame)


def answers(state: State, frame: frames.Asking) -> list[Move]:
    question = asked(state, frame)
    pick = question.pick
    if pick is not None:
        return [Move("choose", cards=default_selection(state, pick), question=frame.id, pick=pick)]
    moves = [Move("choose", seat=seat, question=frame.id) for seat in question.seats]
    moves += [Move("choose", place=place, question=frame.id) for place in question.places]
    return moves + [
        Move("choose", option=option, question=frame.id)
        for option in range(1, len(question.options) + 1)
        if option != question.barred
    ]


def why_not_choose(state: State, seat: Seat, move: Move) -> str | None:
    frame = state.stack[-1]
    if not isinstance(frame, frames.Asking):
        return "There is nothing to choose just now."
    if frame.seat != seat.number:
        return "That choice is somebody else's."
    question = asked(state, frame)
    if question.places:
        fits = move.place in question.places and move.seat == NONE and not move.cards and not move.option
        return None if fits else "Choose one of the places on offer."
    if move.place != NONE:
        return "This question is not answered with a place."
    if question.pick is not None:
        if move.seat != NONE or move.option:
            return "This question is answered with cards."
        return why_not_picked(state, question.pick, move.cards)
    if question.seats:
        fits = move.seat in question.seats and not move.cards and not move.option
        return None if fits else "Choose one of the players on offer."
    if move.cards or move.seat != NONE or not 1 <= move.option <= len(question.options):
        return f"Choose one of the {len(question.options)} options."
    return "You cannot pay for that." if move.option == question.barred else None


def choose(state: State, move: Move) -> None:
    frame = state.stack.pop()
    assert isinstance(frame, frames.Asking)
    shared = _QUESTIONS.get(type(frame))
    if shared is None:
        state.game.answer(state, frame, move)
    else:
        shared[1](state, frame, move)
