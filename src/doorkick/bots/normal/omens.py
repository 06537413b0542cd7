"""Opening and closing Seals on purpose."""

from typing import Final

from doorkick.bots.normal.appraisal import VICTORY, appraise
from doorkick.bots.normal.cursing import curse_gain
from doorkick.bots.normal.doom import Doom
from doorkick.bots.normal.errands import benefit, could_go_on_for_ever
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.trials import winners_after
from doorkick.engine.faces import Power
from doorkick.engine.moves import Move

_WORTH_IT: Final = 0.25
_NEAR: Final = 2
"""With so few Seals to go, it does not wait for its own turn."""


def move_seals(mind: Mind) -> Move | None:
    """A card or an ability that is worth playing for its Seals alone."""
    moves = [move for move in mind.moves if move.ability and appraise(mind.face(move)).moves_seals]
    doom = mind.board.doom if moves else None
    if doom is None:
        return None
    at_leisure = mind.view.turn == mind.seat and mind.view.fight is None
    if not at_leisure and doom.left > _NEAR:
        return None
    best = Best(_WORTH_IT)
    for move in moves:
        power = mind.power(move)
        if power is not None and not could_go_on_for_ever(mind, move, power):
            paid = mind.paid(move)
            best.consider(paid, _gain(mind, doom, paid, power) - mind.price(paid))
    return mind.because(best.move, "last_seal" if best.value > 0.5 * VICTORY else "move_seals")


def _gain(mind: Mind, doom: Doom, move: Move, power: Power) -> float:
    # The card's other effects, or its cost, may change who leads.
    winners = winners_after(mind, move) if doom.left <= _NEAR else ()
    if winners:
        return VICTORY if mind.seat in winners else -VICTORY
    fallout = mind.fallout(move)
    if fallout > -_WORTH_IT:
        return 0.0
    fight = mind.view.fight
    if power.needs_fight or (fight is not None and mind.seat in (fight.fighter, fight.helper)):
        return -fallout if fallout < -0.25 * VICTORY else 0.0
    return curse_gain(mind, move) if power.aim == "victim" else benefit(mind, move, power)
