"""Which part of the bot answers which moment."""

from random import Random
from typing import Any, Final

from doorkick.bots.normal import answers, dressing, errands, fighting, idling, omens, replies, trading, turns
from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.quest import battle, moments, turn
from doorkick.bots.normal.stakes import foreseen
from doorkick.bots.reasons.advice import Advice
from doorkick.bots.reasons.reason import Reason
from doorkick.bots.temperaments import EVEN, Temperament
from doorkick.engine.faces import OPEN_WINDOWS
from doorkick.engine.moves import Move
from doorkick.engine.views import Question, View


class NormalBot:
    """Plays like a sensible person. Its choice depends on the view alone: `rng` only fills in trials."""

    def __init__(self, temperament: Temperament = EVEN) -> None:
        self.temperament: Final = temperament

    def __reduce__(self) -> tuple[Any, ...]:
        return NormalBot, (self.temperament,)

    def choose(self, view: View, rng: Random) -> Move:
        return decide(Mind(view, rng, self.temperament))

    def explain(self, view: View, rng: Random) -> Advice:
        return advise(Mind(view, rng, self.temperament))


def advise(mind: Mind) -> Advice:
    notes: list[tuple[Move | None, Reason]] = []
    mind.notes = notes
    move = decide(mind)
    reasons = [reason for noted, reason in notes if noted == move]
    if not reasons and move == mind.moves[0]:
        reasons = [reason for noted, reason in notes if noted is None] or [idling.why(mind, move)]
    return Advice(mind.view, move, reasons[-1] if reasons else Reason("unexplained"), mind.temperament)


def decide(mind: Mind) -> Move:
    moves = mind.moves
    question = mind.view.question
    if (len(moves) == 1 and moves[0].pick is None) or question is None:
        return moves[0]
    # The first move listed is the one that lets the game go on.
    return _decide(mind, question) or errands.take_the_chance(mind) or moves[0]


def _decide(mind: Mind, question: Question) -> Move | None:
    kind = question.kind
    mine = question.seat == mind.seat
    if mind.view.board is not None and moments.is_of_the_board(mind, question):
        return moments.answer(mind, question)
    if kind in OPEN_WINDOWS:
        return _move_seals(mind) or _level_up(mind) or _answer_offers(mind) or _act_freely(mind, question)
    if kind == "roll" and mine:
        return replies.own_roll(mind, question)
    if kind in ("roll", "got_away"):
        return None if mine else replies.rivals_escape(mind, question)
    if kind == "curse":
        return replies.arriving_curse(mind, question)
    if kind == "layout":
        return dressing.dress(mind, True)
    if kind == "draw":
        return replies.face_up_draw(mind)
    if kind == "cards":
        return answers.pick_cards(mind, question)
    return answers.pick_seat(mind, question) if kind == "seat" else answers.pick_option(mind, question)


def _move_seals(mind: Mind) -> Move | None:
    return None if mind.view.seals is None else omens.move_seals(mind)


def _level_up(mind: Mind) -> Move | None:
    """It can wait until somebody else's fight is over."""
    fight = mind.view.fight
    return errands.level_up(mind) if fight is None or mind.seat in (fight.fighter, fight.helper) else None


def _answer_offers(mind: Mind) -> Move | None:
    for offer in mind.view.offers:
        if offer.to == mind.seat:
            fight = foreseen(mind.view)
            if offer.kind == "help" and fight is not None:
                return fighting.answer_offer(mind, fight, offer)
            return trading.answer_trade(mind, offer)
    return None


def _act_freely(mind: Mind, question: Question) -> Move | None:
    view = mind.view
    if question.kind == "before_run":
        return replies.before_run(mind, question)
    fight = foreseen(view)
    if fight is not None:
        return fighting.in_fight(mind, fight) if fight.odds is None else battle.in_fight(mind, fight)
    if view.turn != mind.seat:
        return turns.between_turns(mind)
    if view.board is not None:
        return turn.charity(mind, question) if question.kind == "charity" else turn.own_turn(mind)
    return turns.charity(mind, question) if question.kind == "charity" else turns.own_turn(mind)
