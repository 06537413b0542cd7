"""How a fight stands: by its totals, and in Quest by the dice to come."""

from functools import lru_cache

from doorkick.engine.harm import PIPS
from doorkick.engine.views import FightView
from doorkick.quest.clash import chance_to_lead


def _lead(fight: FightView) -> int:
    return fight.munchkin_strength - fight.monster_strength + (1 if fight.wins_ties else 0)


def margin(fight: FightView) -> int:
    """How much strength the munchkins would have to lose in order to lose; 0 or less if they are losing.

    Dice that have yet to be rolled count as average.
    """
    odds = fight.odds
    if odds is None or odds.rolled:
        return _lead(fight)
    return _lead(fight) + int(PIPS * (odds.munchkin_dice - odds.monster_dice))


def shortfall(fight: FightView) -> int:
    """The strength that would make the munchkins sure to win."""
    odds = fight.odds
    return 1 - _lead(fight) + (0 if odds is None else 6 * odds.monster_dice - odds.munchkin_dice)


def surplus(fight: FightView) -> int:
    """The strength whose loss would make them sure to lose."""
    odds = fight.odds
    return _lead(fight) + (0 if odds is None else 6 * odds.munchkin_dice - odds.monster_dice)


@lru_cache(maxsize=4096)
def chance_with(lead: int, ours: int, theirs: int) -> float:
    return chance_to_lead(lead, ours, theirs)


def chance(fight: FightView, swing: int = 0) -> float:
    """That the munchkins win, with so much more strength."""
    odds = fight.odds
    if odds is None:
        return 1.0 if _lead(fight) + swing > 0 else 0.0
    return chance_with(_lead(fight) + swing, odds.munchkin_dice, odds.monster_dice)


def is_favorable(fight: FightView) -> bool:
    return fight.winning if fight.odds is None else fight.odds.chance > 0.55
