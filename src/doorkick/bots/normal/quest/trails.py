"""The quickest way to every place, over as many turns as it takes."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Final

from doorkick.bots.normal.damage import damage
from doorkick.bots.normal.quest.forecast import Forecast
from doorkick.cards import board_effects as bx
from doorkick.engine.board import ENTRANCE
from doorkick.quest.movement import Walker

A_MOVE: Final = 0.3
"""What the time that a Move takes is worth."""
_SENT_AWAY: Final = 3.0
"""The toll of a room that nobody can be sure to stay in."""
_IN_THE_WAY: Final = 0.2


class Trail:
    """A way to `place`. It has taken `time` in Moves, those wasted at the ends of turns included."""

    def __init__(self, place: int, time: int, left: int, toll: float, before: "Trail | None") -> None:
        self.place: Final = place
        self.time: Final = time
        self.left: Final = left
        """The Moves that remain of the turn in which it arrives."""
        self.toll: Final = toll
        """What the rooms and fights on the way cost."""
        self.before: Final = before
        self.cost: Final = A_MOVE * time + toll

    def places(self) -> list[int]:
        """From its start."""
        return [self.place] if self.before is None else [*self.before.places(), self.place]


class Tracker:
    """Finds one munchkin's trails. `walker` may see another map than the real one."""

    def __init__(self, forecast: Forecast, walker: Walker) -> None:
        who = forecast.who
        pawn = forecast.board.pawns[who.seat]
        self.forecast: Final = forecast
        self.walker: Final = walker
        self.here: Final = pawn.place
        self.moves: Final = pawn.moves
        self.full: Final = pawn.full_moves
        self.is_due: Final = who.level >= who.view.winning_level
        """Whether the Boss waits in the Entrance."""
        self.fights_end_turns: Final = "breather" in who.view.rules
        self._tolls: Final[dict[int, float]] = {}

    def toll(self, place: int) -> float:
        """What entering the room does to them. A gift is no reason to go in and out."""
        if place not in self._tolls:
            who, total = self.forecast.who, 0.0
            for hook in who.faces[self.forecast.rooms[place]].hooks if place in self.forecast.rooms else []:
                if hook.on == "enter" and who.holds(hook.trigger.condition, hook.helps):
                    effects = hook.trigger.effects
                    sends = any(isinstance(each, bx.Teleport) and each.to != "any" for each in effects)
                    total += _SENT_AWAY if sends else damage(who, effects)
            self._tolls[place] = max(0.0, total)
        return self._tolls[place]

    def start(self, extra_moves: int = 0) -> Trail:
        return Trail(self.here, -extra_moves, self.moves + extra_moves, 0.0, None)

    def landing(self, place: int, cost: int = 0) -> Trail:
        """A start that is reached by magic, or in flight."""
        return Trail(place, cost, max(0, self.moves - cost), self.toll(place), None)

    def trails(self, starts: list[Trail]) -> Iterator[Trail]:
        """The cheapest to each place, nearest first."""
        known = starts[:]
        waiting = sorted([(trail.cost, number) for number, trail in enumerate(known)])
        found: dict[int, Trail] = {}
        while waiting:
            trail = known[heappop(waiting)[1]]
            if trail.place not in found:
                found[trail.place] = trail
                yield trail
                for onward in self._onward(trail, found):
                    heappush(waiting, (onward.cost, len(known)))
                    known.append(onward)

    def _onward(self, trail: Trail, found: dict[int, Trail]) -> list[Trail]:
        place, forecast = trail.place, self.forecast
        if place not in forecast.rooms or (place == ENTRANCE and self.is_due):
            return []
        toll = trail.toll
        moves = trail.left
        if place in forecast.foes:
            toll += _IN_THE_WAY + max(0.0, -forecast.fight(place))
            moves = 0 if self.fights_end_turns else moves
        onward: list[Trail] = []
        for step in self.walker.crossings(place):
            if step.to in found or step.cost > max(moves, self.full):
                continue
            fits = step.cost <= moves
            time = trail.time + step.cost + (0 if fits else trail.left)
            left = (trail.left if fits else self.full) - step.cost
            onward.append(Trail(step.to, time, left, toll + self.toll(step.to), trail))
        return onward
