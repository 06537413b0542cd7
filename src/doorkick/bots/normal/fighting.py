"""An undecided fight, from whichever seat."""

from doorkick.bots.normal import asking, helping, meddling
from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.tactics import Tactics, effort, raise_the_stakes
from doorkick.engine.moves import Move, Offer
from doorkick.engine.views import FightView


def in_fight(mind: Mind, fight: FightView) -> Move | None:
    if fight.would_win and mind.seat not in fight.would_win:
        leave = mind.listed("leave")
        if leave is not None:
            return mind.because(leave, "leave")
        if fight.winning:
            return meddling.stop_the_win(mind, fight)
    if mind.seat == fight.fighter:
        return raise_the_stakes(mind, fight) if fight.winning else turn_it(mind, fight)
    if mind.seat == fight.helper:
        return None if fight.winning or fight.forced else Tactics(mind, fight).alone()
    if fight.winning:
        return None if fight.would_win else meddling.hinder(mind, fight)
    return helping.volunteer(mind, fight) or _rescue(mind, fight)


def _rescue(mind: Mind, fight: FightView) -> Move | None:
    """Only once the fighter has given up."""
    question = mind.view.question
    has_given_up = question is not None and fight.fighter in question.passed
    return meddling.rescue(mind, fight) if has_given_up else None


def turn_it(mind: Mind, fight: FightView) -> Move | None:
    if any(offer.by == mind.seat for offer in mind.view.offers):
        return None
    tactics = Tactics(mind, fight)
    # Each card played wipes the slate of refusals, so one who has begun alone does not go back to asking.
    if tactics.best.move is not None and effort(mind, fight):
        return tactics.alone()
    return asking.seek_help(tactics) or tactics.alone()


def answer_offer(mind: Mind, fight: FightView, offer: Offer) -> Move:
    if mind.seat == fight.fighter:
        return asking.answer_helper(Tactics(mind, fight), offer)
    return helping.answer_fighter(mind, fight, offer)
