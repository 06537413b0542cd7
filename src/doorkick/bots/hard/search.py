"""Choosing among courses by trying each in the same imagined games."""

from math import sqrt
from random import Random
from typing import Final

from doorkick.bots.hard.model import chances
from doorkick.bots.hard.rollout import Course, play_on, world
from doorkick.engine.views import View

_SCORING: Final = 8
"""The work in scoring a position. `rollout` sets the unit."""
_ON_A_BOARD: Final = 2
"""How many times dearer all work is in Quest."""
_GRAIN: Final = 100_000
"""Scores are whole numbers, so that the last digits of a float cannot change a choice."""


class Effort:
    """How long to look, and how sure to be before leaving the first course. Chances run from 0 to 1."""

    def __init__(self, work: int, worlds: int, noise: float, margin: float) -> None:
        self.work = work
        self.worlds = worlds
        self.noise = noise
        """What a course's gain is taken to vary by, besides what its own results show."""
        self.margin = margin
        """The least gain worth having, since the model errs too."""
        self.hope = 1.0
        """A course is dropped once it trails by this many standard errors."""
        self.doubt = 0.5
        """And it is taken only if it leads by this many."""


class Tally:
    """A course's results, each against the first course's in the same world."""

    def __init__(self, course: Course, noise: float) -> None:
        self.course: Final = course
        self._noise: Final = noise
        self._count = self._total = self._squares = 0

    def add(self, gain: int) -> None:
        self._count += 1
        self._total += gain
        self._squares += gain * gain

    def gain(self, errors: float = 0.0) -> float:
        """The mean, and so many standard errors."""
        count = self._count
        scatter = (self._squares * count - self._total * self._total) / count / _GRAIN / _GRAIN
        return (self._total / _GRAIN + errors * sqrt(scatter + self._noise * self._noise)) / count


class Verdict:
    def __init__(self, course: Course, chance: float, instead: float, work: int) -> None:
        self.course: Final = course
        self.chance: Final = chance
        self.instead: Final = instead
        """The chance of winning by the first course."""
        self.work: Final = work


def search(view: View, courses: list[Course], effort: Effort, rng: Random) -> Verdict:
    """The first course, unless the evidence is for another. A world left half tried is not counted."""
    seat, price = view.seat, 1 if view.board is None else _ON_A_BOARD
    alive = [Tally(course, effort.noise) for course in courses[1:]]
    work = worlds = usual = 0
    while worlds < effort.worlds and not _is_settled(alive, effort, worlds):
        imagined = world(view, rng)
        scores: list[int] = []
        for course in [courses[0]] + [each.course for each in alive]:
            if work < effort.work:
                game = imagined.copy()
                work += price * (play_on(game, seat, course, rng) + _SCORING)
                scores.append(int(_GRAIN * chances(game.open_view(), view.cards)[seat]))
        if len(scores) <= len(alive):
            break
        worlds += 1
        usual += scores[0]
        for place, each in enumerate(alive):
            each.add(scores[place + 1] - scores[0])
        bar = max([effort.margin] + [each.gain(-effort.hope) for each in alive])
        alive = [each for each in alive if each.gain(effort.hope) > bar]
    best, gain, bar = courses[0], 0.0, effort.margin
    for each in alive if worlds else []:
        if each.gain(-effort.doubt) > bar:
            best, gain, bar = each.course, each.gain(), each.gain(-effort.doubt)
    instead = usual / max(1, worlds) / _GRAIN
    return Verdict(best, max(0.0, min(1.0, instead + gain)), instead, work)


def _is_settled(alive: list[Tally], effort: Effort, worlds: int) -> bool:
    return not alive or (worlds > 0 and len(alive) == 1 and alive[0].gain(-2.0) > effort.margin)
