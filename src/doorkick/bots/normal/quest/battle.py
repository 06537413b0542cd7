"""A fight before its dice are rolled, from whichever seat."""

from typing import Final

from doorkick.bots.normal import fighting, helping
from doorkick.bots.normal.appraisal import VICTORY
from doorkick.bots.normal.meddling import Arsenal, has_been_spoiled, hoped_for
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.odds import chance, is_favorable, surplus
from doorkick.bots.normal.perils import risk
from doorkick.bots.normal.plans import every_plan
from doorkick.bots.normal.stakes import stake
from doorkick.bots.normal.tactics import Tactics, raise_the_stakes
from doorkick.engine.moves import Move
from doorkick.engine.views import FightView

_NO_THREAT: Final = 0.15
"""A rival with no better chance than this against the Boss is left to the dice."""
_KEPT_FOR_THE_BOSS: Final = 2.0
"""How many times its price a card must do, to be spent on any other fight of a rival's."""


def in_fight(mind: Mind, fight: FightView) -> Move | None:
    if mind.seat == fight.fighter:
        return raise_the_stakes(mind, fight) if fight.winning else fighting.turn_it(mind, fight)
    if mind.seat == fight.helper:
        is_idle = fight.winning or (fight.forced and not fight.would_win)
        return None if is_idle else Tactics(mind, fight).alone()
    if fight.would_win:
        return _stop_the_win(mind, fight) or (None if is_favorable(fight) else helping.volunteer(mind, fight))
    return _hinder(mind, fight) if is_favorable(fight) else helping.volunteer(mind, fight)


def setback(mind: Mind, fight: FightView) -> float:
    """What it is worth to a bystander that the munchkins lose; nothing, unless they are in front."""
    view = mind.view
    if fight.would_win:
        return VICTORY
    level = view.seats[fight.fighter].level
    if level < max(view.winning_level // 2, view.seats[mind.seat].level, view.seats[mind.leader()].level - 1):
        return 0.0
    fighter = mind.character(fight.fighter)
    return (
        mind.temperament.spite
        * mind.envy(fight.fighter)
        * (stake(fighter, fight) + risk(fighter, fight.monsters))
        / _KEPT_FOR_THE_BOSS
    )


def _is_armed(mind: Mind) -> bool:
    return any(move.ability for move in mind.moves)


def _stop_the_win(mind: Mind, fight: FightView) -> Move | None:
    """Cards that fall short by themselves go in too, if the rest of the table may make up the difference."""
    if chance(fight) <= _NO_THREAT or not _is_armed(mind):
        return None
    return mind.because(_spoil(Arsenal(mind, fight), VICTORY, hoped_for(mind, fight) // 4), "aid_the_boss")


def _hinder(mind: Mind, fight: FightView) -> Move | None:
    if not _is_armed(mind) or has_been_spoiled(fight):
        return None
    if not mind.whim(f"hinder {fight.played[:1]}", mind.temperament.spite * (0.2 + mind.envy(fight.fighter))):
        return None
    prize = setback(mind, fight)
    return mind.because(_spoil(Arsenal(mind, fight), prize, 0), "hinder") if prize > 0.3 else None


def _spoil(arsenal: Arsenal, prize: float, hoped: int) -> Move | None:
    fight = arsenal.fight
    best = Best(0.0)
    if arsenal.stopper.move is not None:
        best.consider(arsenal.stopper.move, chance(fight) * prize + arsenal.stopper.value)
    for plan in every_plan(arsenal.plays, surplus(fight)):
        alone = chance(fight) - chance(fight, -plan.swing)
        together = chance(fight, -hoped) - chance(fight, -hoped - plan.swing)
        best.consider(plan.opening(), max(alone, 0.5 * together) * prize - plan.cost)
    return best.move
