"""OpenSkill ratings, from games that have winners and no second place."""

import math
import statistics
from collections.abc import Collection, Sequence
from typing import Final

from openskill.models import BradleyTerryFull

Z: Final = 1.96
"""Standard errors to each side, for 95%."""


class Ratings:
    """Entrants are numbers. A winner beats each loser, and losers tell nothing of each other."""

    def __init__(self, entrants: int, players: int) -> None:
        # The defaults keep sigma high for people, whose skill drifts. A bot's does not.
        self._model = BradleyTerryFull(tau=0.0, gamma=lambda *_: 1.0)
        self._ratings = [self._model.rating() for _ in range(entrants)]
        self._widening = math.sqrt(players / 2)
        """The pairs of one game share their winner, so they are worth 2/players of independent ones."""

    def add(self, seated: Sequence[int], winners: Collection[int]) -> None:
        """`seated` has the entrant in each seat, and `winners` are seats."""
        ratings = self._ratings
        losers = [entrant for seat, entrant in enumerate(seated) if seat not in winners]
        for winner in [seated[seat] for seat in winners]:
            for loser in losers:
                if loser != winner:
                    pair = self._model.rate([[ratings[winner]], [ratings[loser]]])
                    ratings[winner], ratings[loser] = pair[0][0], pair[1][0]

    def of(self, entrant: int) -> tuple[float, float, float]:
        """The rating, and the low and high ends of its interval."""
        rating = self._ratings[entrant]
        reach = Z * self._widening * rating.sigma
        # Only differences are known, so the field's mean is held where it began.
        mu = rating.mu - statistics.fmean(each.mu for each in self._ratings) + self._model.mu
        return mu, mu - reach, mu + reach
