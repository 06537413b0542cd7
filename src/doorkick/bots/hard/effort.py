"""How long to look at each kind of moment, and how sure to be. The figures are in effort.toml."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Final

from doorkick.engine.views import View


class Effort:
    """Chances run from 0 to 1."""

    def __init__(self, work: int, worlds: int, noise: float, doubt: float, margin: float) -> None:
        self.work: Final = work
        """In the units of `rollout`, and never in time, so that a seed repeats."""
        self.worlds: Final = worlds
        self.noise: Final = noise
        """What a course's gain is taken to vary by, besides what its own results show."""
        self.doubt: Final = doubt
        """How many standard errors are taken off its gain."""
        self.margin: Final = margin
        """What must then be left, since the model errs too."""


@cache
def _effort(game: str, moment: str) -> Effort:
    table = tomllib.loads(files("doorkick.bots.hard").joinpath("effort.toml").read_text("utf-8"))
    found = table[game][moment]
    return Effort(found["work"], found["worlds"], found["noise"], found["doubt"], found["margin"])


def effort_for(view: View) -> Effort:
    if view.fight is not None:
        moment = "for_the_game" if view.fight.would_win else "fight"
    elif view.phase == "explore":
        moment = "for_the_game" if view.seats[view.turn].level + 1 >= view.winning_level else "fight"
    else:
        moment = "leisure"
    return _effort(view.cards.game, moment)
