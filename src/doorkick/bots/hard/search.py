"""Choosing among courses by trying each in the same imagined games."""

from math import sqrt
from random import Random
from typing import Final

from doorkick.bots.hard.effort import Effort
from doorkick.bots.hard.model import chances
from doorkick.bots.hard.rollout import Course, play_on, world
from doorkick.engine.views import View

_SCORING: Final = 8
"""The work in scoring a position. `rollout` sets the unit."""
_HOPE: Final = 1.0
"""A course is dropped once it trails by this many standard errors."""
_GRAIN: Final = 100_000
"""Scores are whole numbers, so that the last digits of a float cannot change a choice."""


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
    def __init__(self, course: Course, chance: float, instead: float) -> None:
        self.course: Final = course
        self.chance: Final = chance
        self.instead: Final = instead
        """The chance of winning by the first course."""


def search(view: View, courses: list[Course], effort: Effort, rng: Random) -> Verdict:
    """The first course, unless the evidence is for another. A world left half tried is not counted."""
    seat = view.seat
    alive = [Tally(course, effort.noise) for course in courses[1:]]
    work = worlds = usual = 0
    while worlds < effort.worlds and not _is_settled(alive, effort, worlds):
        imagined = world(view, rng)
        scores: list[int] = []
        for course in [courses[0]] + [each.course for each in alive]:
            if work < effort.work:
                game = imagined.copy()
                work += play_on(game, seat, course, rng) + _SCORING
                scores.append(int(_GRAIN * chances(game.open_view(), view.cards)[seat]))
        if len(scores) <= len(alive):
            break
        worlds += 1
        usual += scores[0]
        for place, each in enumerate(alive):
            each.add(scores[place + 1] - scores[0])
        bar = max([effort.margin] + [each.gain(-_HOPE) for each in alive])
        alive = [each for each in alive if each.gain(_HOPE) > bar]
    best, gain, bar = courses[0], 0.0, effort.margin
    for each in alive if worlds else []:
        if each.gain(-effort.doubt) > bar:
            best, gain, bar = each.course, each.gain(), each.gain(-effort.doubt)
    instead = usual / max(1, worlds) / _GRAIN
    return Verdict(best, max(0.0, min(1.0, instead + gain)), instead)


def _is_settled(alive: list[Tally], effort: Effort, worlds: int) -> bool:
    return not alive or (worlds > 0 and len(alive) == 1 and alive[0].gain(-2.0) > effort.margin)
