"""The bot itself: `normal`'s move, unless a search shows a better one."""

from random import Random
from typing import Final

from doorkick.bots.hard.courses import courses
from doorkick.bots.hard.search import Effort, Verdict, search
from doorkick.bots.normal.bot import NormalBot
from doorkick.bots.normal.mind import Mind
from doorkick.bots.reasons.advice import Advice, looked_ahead
from doorkick.bots.temperaments import EVEN, Temperament
from doorkick.engine.moves import Move
from doorkick.engine.views import View

AT_LEISURE: Final = Effort(work=800, worlds=3, noise=0.004, margin=0.003)
"""For trades, sales and the like, which hardly depend on what is hidden."""
IN_A_FIGHT: Final = Effort(work=1200, worlds=12, noise=0.02, margin=0.002)
FOR_THE_GAME: Final = Effort(work=2000, worlds=24, noise=0.08, margin=0.004)


class HardBot:
    """Its choice depends on the view and on `rng`, which deals the games that it imagines."""

    def __init__(self, temperament: Temperament = EVEN) -> None:
        self.temperament: Final = temperament
        self._normal: Final = NormalBot(temperament)

    def choose(self, view: View, rng: Random) -> Move:
        dealer = Random(rng.getrandbits(64)) if _has_a_choice(view) else rng
        usual = self._normal.choose(view, rng)
        verdict = self.weigh(view, usual, dealer)
        return usual if verdict is None else verdict.course.move

    def explain(self, view: View, rng: Random) -> Advice:
        # Working out a reason may draw on `rng`, and that must not change the search.
        dealer = Random(rng.getrandbits(64)) if _has_a_choice(view) else rng
        usual = self._normal.explain(view, rng)
        verdict = self.weigh(view, usual.move, dealer)
        if verdict is None or verdict.course.move == usual.move:
            return usual
        return looked_ahead(view, verdict.course.move, self.temperament, verdict.chance, verdict.instead)

    def weigh(self, view: View, usual: Move, rng: Random) -> Verdict | None:
        """None where nothing else is worth trying."""
        if view.question is None or not _has_a_choice(view):
            return None
        found = courses(Mind(view, rng, self.temperament), view.question, usual)
        return search(view, found, _effort(view), rng) if len(found) > 1 else None


def _has_a_choice(view: View) -> bool:
    return len(view.moves) > 1 or view.moves[0].pick is not None


def _effort(view: View) -> Effort:
    if view.fight is not None:
        return FOR_THE_GAME if view.fight.would_win else IN_A_FIGHT
    if view.phase != "explore":
        return AT_LEISURE
    return FOR_THE_GAME if view.seats[view.turn].level + 1 >= view.winning_level else IN_A_FIGHT
