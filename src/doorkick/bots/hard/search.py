"""Choosing among courses by trying each in the same imagined games."""

from math import sqrt
from random import Random
from typing import Final

from doorkick.bots.hard.model import chances
from doorkick.bots.hard.rollout import Course, play_on, world
from doorkick.engine.views import View

_SCORING: Final = 8
"""The work in scoring a position. `rollout` sets the unit."""
_GRAIN: Final = 100_000
"""Scores are whole numbers, so that the last digits of a float cannot change a choice."""


class Effort:
    """How long to look, and how sure to be before going against the first course. Chances are from 0 to 1."""

    def __init__(self) -> None:
        self.work = 1500
        self.most_worlds = 16
        self.noise = 0.02
        """What the gain of a course is assumed to vary by, until its own results say."""
        self.hope = 1.0
        """A course is dropped once it trails by this many standard errors."""
        self.doubt = 0.5
        self.margin = 0.002


class Tally:
    """A course's results, each against the first course's in the same world."""

    def __init__(self, course: Course) -> None:
        self.course: Final = course
        self.count = self.total = self.squares = 0

    def add(self, gain: int) -> None:
        self.count += 1
        self.total += gain
        self.squares += gain * gain

    def mean(self) -> float:
        return self.total / self.count / _GRAIN

    def error(self, noise: float) -> float:
        scatter = (self.squares * self.count - self.total * self.total) / self.count / _GRAIN / _GRAIN
        return sqrt((scatter + noise * noise) / self.count / self.count)


class Verdict:
    def __init__(self, course: Course, chance: float, instead: float, work: int) -> None:
        self.course: Final = course
        self.chance: Final = chance
        self.instead: Final = instead
        """The chance of winning by the first course."""
        self.work: Final = work


def search(view: View, courses: list[Course], effort: Effort, rng: Random) -> Verdict:
    """The first course, unless the evidence is for another."""
    seat = view.seat
    alive = [Tally(course) for course in courses[1:]]
    work = worlds = usual = 0
    while alive and work < effort.work and worlds < effort.most_worlds:
        imagined = world(view, rng)
        scores: list[int] = []
        for course in [courses[0]] + [each.course for each in alive]:
            game = imagined.copy()
            work += play_on(game, seat, course, rng) + _SCORING
            scores.append(int(_GRAIN * chances(game.open_view(), view.cards)[seat]))
        worlds += 1
        usual += scores[0]
        for place, each in enumerate(alive):
            each.add(scores[place + 1] - scores[0])
        bar = max([effort.margin] + [each.mean() - each.error(effort.noise) for each in alive])
        alive = [each for each in alive if each.mean() + effort.hope * each.error(effort.noise) > bar]
        if len(alive) == 1 and alive[0].mean() - 2 * alive[0].error(effort.noise) > effort.margin:
            break
    instead = usual / worlds / _GRAIN
    best, gain, bar = courses[0], 0.0, effort.margin
    for each in alive:
        sure = each.mean() - effort.doubt * each.error(effort.noise)
        if sure > bar:
            best, gain, bar = each.course, each.mean(), sure
    return Verdict(best, max(0.0, min(1.0, instead + gain)), instead, work)
