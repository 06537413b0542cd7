"""The bot itself: `normal`'s move, unless a search shows a better one."""

from random import Random
from typing import Final

from doorkick.bots.hard.courses import courses
from doorkick.bots.hard.effort import effort_for
from doorkick.bots.hard.search import Verdict, search
from doorkick.bots.normal.bot import NormalBot
from doorkick.bots.normal.mind import Mind
from doorkick.bots.reasons.advice import Advice, looked_ahead
from doorkick.bots.temperaments import EVEN, Temperament
from doorkick.engine.moves import Move
from doorkick.engine.views import View


class HardBot:
    """Its choice depends on the view and on `rng`, which deals the games that it imagines."""

    def __init__(self, temperament: Temperament = EVEN) -> None:
        self.temperament: Final = temperament
        self._normal: Final = NormalBot(temperament)

    def choose(self, view: View, rng: Random) -> Move:
        dealer = Random(rng.getrandbits(64)) if _has_a_choice(view) else rng
        usual = self._normal.choose(view, rng)
        verdict = self._weigh(view, usual, dealer)
        return usual if verdict is None else verdict.course.move

    def explain(self, view: View, rng: Random) -> Advice:
        # Working out a reason may draw on `rng`, and that must not change the search.
        dealer = Random(rng.getrandbits(64)) if _has_a_choice(view) else rng
        usual = self._normal.explain(view, rng)
        verdict = self._weigh(view, usual.move, dealer)
        if verdict is None or verdict.course.move == usual.move:
            return usual
        return looked_ahead(view, verdict.course.move, self.temperament, verdict.chance, verdict.instead)

    def _weigh(self, view: View, usual: Move, rng: Random) -> Verdict | None:
        """None where nothing else is worth trying."""
        if view.question is None or not _has_a_choice(view):
            return None
        found = courses(Mind(view, rng, self.temperament), view.question, usual)
        return search(view, found, effort_for(view), rng) if len(found) > 1 else None


def _has_a_choice(view: View) -> bool:
    return len(view.moves) > 1 or view.moves[0].pick is not None
