"""An undecided fight, from whichever seat."""

from doorkick.bots.normal import bargaining, meddling
from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.tactics import Tactics, raise_the_stakes
from doorkick.engine.moves import NONE, Move, Offer
from doorkick.engine.views import FightView


def in_fight(mind: Mind, fight: FightView) -> Move | None:
    if fight.would_win and mind.seat not in fight.would_win:
        leave = mind.listed("leave")
        if leave is not None:
            return leave
        if fight.winning:
            return meddling.stop_the_win(mind, fight)
    if mind.seat == fight.fighter:
        return raise_the_stakes(mind, fight) if fight.winning else turn_it(mind, fight)
    if mind.seat == fight.helper:
        return None if fight.winning or fight.forced else Tactics(mind, fight).best.move
    if fight.winning:
        return None if fight.would_win else meddling.hinder(mind, fight)
    return bargaining.volunteer(mind, fight) or _rescue(mind, fight)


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
    if tactics.best.move is not None and _has_begun(mind, fight):
        return tactics.best.move
    return bargaining.seek_help(tactics) or tactics.best.move


def _has_begun(mind: Mind, fight: FightView) -> bool:
    for part in fight.munchkin_parts:
        # A standing bonus goes by the name of its card.
        is_used = part.kind == "ability" and part.card != NONE and part.label != mind.faces[part.card].name
        if is_used or part.kind in ("one_shot", "double"):
            return True
    return any(
        part.amount < 0 and part.kind not in ("versus", "seal", "room") for part in fight.monster_parts
    )


def answer_offer(mind: Mind, fight: FightView, offer: Offer) -> Move:
    if mind.seat == fight.fighter:
        return bargaining.answer_helper(Tactics(mind, fight), offer)
    return bargaining.answer_fighter(mind, fight, offer)
