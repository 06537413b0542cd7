"""Telling, with no view, that the bot will let its chance go by in another's turn.

Such chances are over a third of a game's decisions. This only spares a simulation from asking, and tells the
bot nothing. It must allow for every move that `bot.decide` could pick there, which a test checks.
"""

from doorkick.bots.normal.appraisal import appraise
from doorkick.bots.normal.errands import is_fleeting, steals_levels
from doorkick.engine.faces import Face, Power
from doorkick.engine.moves import NONE
from doorkick.rules import abilities, gear, playing, selling
from doorkick.rules.frames import Turn
from doorkick.rules.state import Seat, State


def is_sure_to_pass(state: State, seat: Seat) -> bool:
    """For the seat that is to be asked."""
    if seat.number == state.turn or type(state.stack[-1]) is not Turn:
        return False
    if state.offers or state.fight is not None or not selling.why_not_now(state, seat):
        return False
    for card in seat.hand:
        face = state.faces[card]
        if face.stays and not playing.why_not_placed(state, seat, card):
            return False
        if face.spent and _is_tempted(state, seat, card):
            return False
    for card in seat.play:
        is_carried = state.faces[card].kind == "item" and card not in seat.active
        if (is_carried and not gear.why_not_equip(state, seat, card)) or _is_tempted(state, seat, card):
            return False
    return seat.room == NONE or not _is_tempted(state, seat, seat.room)


def _is_tempted(state: State, seat: Seat, card: int) -> bool:
    face = state.faces[card]
    return any(
        _will_not_wait(face, power) and not abilities.why_not_ready(state, seat, card, power)
        for power in face.powers
    )


def _will_not_wait(face: Face, power: Power) -> bool:
    if power.needs_fight:
        return False
    return power.gives_level or steals_levels(power) or is_fleeting(power) or appraise(face).moves_seals
