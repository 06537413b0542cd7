"""Reasons in words."""

from random import Random

from doorkick.bots.reasons.deeds import deed
from doorkick.bots.reasons.naming import Namer
from doorkick.bots.reasons.reason import Reason
from doorkick.bots.temperaments import Temperament
from doorkick.engine.moves import Move


def hint(name: Namer, move: Move, reason: Reason) -> str:
    return f"{deed(name, move)}."


def remark(name: Namer, move: Move, reason: Reason, temperament: Temperament, rng: Random) -> str | None:
    if move.kind == "ask" and rng.random() < 0.3 * temperament.talk:
        return f"{name.seat(move.seat)}, there is {name.fee(move)} in this for you."
    return None
