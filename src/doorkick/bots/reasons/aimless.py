"""The `random` bot, owning up to it."""

from random import Random
from typing import Any

from doorkick.bots.randomly import RandomBot
from doorkick.bots.reasons.advice import Advice
from doorkick.bots.reasons.reason import Reason
from doorkick.bots.temperaments import Temperament
from doorkick.engine.views import View


class AimlessBot(RandomBot):
    def __init__(self, temperament: Temperament) -> None:
        self.temperament = temperament

    def __reduce__(self) -> tuple[Any, ...]:
        return AimlessBot, (self.temperament,)

    def explain(self, view: View, rng: Random) -> Advice:
        return Advice(view, self.choose(view, rng), Reason("at_random"), self.temperament)
