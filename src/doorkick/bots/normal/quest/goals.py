"""Where to go next: what each place is worth, less the time and trouble of getting there."""

from typing import Final, Literal

from doorkick.bots.normal.appraisal import DOOR
from doorkick.bots.normal.damage import recovery
from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.quest.forecast import Forecast, board_of
from doorkick.bots.normal.quest.pickings import Searches, best_deal, pile_value, set_off
from doorkick.bots.normal.quest.trails import A_MOVE, Tracker, Trail
from doorkick.engine.board import ENTRANCE
from doorkick.quest.movement import Walker

Deed = Literal["explore", "fight", "boss", "search", "gather", "deal", "rest"]

_A_NEW_ROOM: Final = 0.3
"""Beyond its card and its monster: somewhere to search, and more ways to go."""
_STILL_THERE: Final = 0.6
"""The chance that a monster which is a turn away will be found."""
_WORTH_A_MOVE: Final = 0.1
_A_RICH_FIND: Final = 3.0
"""It looks no further than a goal of this value would pay for. Nor further than the Boss would."""
_DESPERATE: Final = 3.0
"""A goal that does more harm than good comes after any that does not, and before standing about."""
_NOWHERE: Final = -20.0
"""The score of having no goal at all."""


class Goal:
    def __init__(self, deed: Deed, value: float, trail: Trail, moves: int = 0) -> None:
        """`moves` are what the deed takes on arrival."""
        self.deed: Final = deed
        self.value: Final = value
        self.trail: Final = trail
        self.time: Final = trail.time + moves
        self.score: Final = value - trail.cost - A_MOVE * moves - (_DESPERATE if value <= trail.toll else 0.0)


class Planner:
    def __init__(self, mind: Mind) -> None:
        board = board_of(mind.view)
        self.mind: Final = mind
        self.forecast: Final = Forecast(mind.me)
        self.tracker: Final = Tracker(self.forecast, Walker(mind.board.state, mind.me.body))
        self._searches: Final = Searches(self.forecast)
        self._rooms: Final = {room.place: room for room in board.rooms}
        self._piles: Final = {pile.place: pile for pile in board.piles}
        self._occupied: Final = {each.place for each in board.standees}
        self._errands: Final[dict[int, list[tuple[Deed, float]]]] = {}
        self._goal: Goal | None = None
        self._ceiling: Final = (
            max(_A_RICH_FIND, self.forecast.boss()) if self.tracker.is_due else _A_RICH_FIND
        )

    @property
    def goal(self) -> Goal | None:
        """The best on foot."""
        if self._goal is None:
            self._goal = self.best([self.tracker.start()])
        return self._goal

    def gain(self, other: Goal | None) -> float:
        """From having that goal in place of the best on foot."""
        return _score(other) - _score(self.goal)

    def best(self, starts: list[Trail], tracker: Tracker | None = None) -> Goal | None:
        best: Goal | None = None
        for trail in (tracker or self.tracker).trails(starts):
            if best is not None and self._ceiling - trail.cost < best.score:
                break
            for goal in self._goals(trail):
                if best is None or goal.score > best.score:
                    best = goal
        return best

    def _goals(self, trail: Trail) -> list[Goal]:
        place, forecast, tracker = trail.place, self.forecast, self.tracker
        wasted = trail.left if tracker.fights_end_turns else 0
        if place not in self._rooms:
            return [Goal("explore", forecast.stranger() + DOOR + _A_NEW_ROOM, trail, wasted)]
        if place == ENTRANCE and tracker.is_due:
            return [Goal("boss", forecast.boss(), trail)]
        if place in forecast.foes:
            value = forecast.fight(place)
            is_far = trail.time > tracker.moves and value > 0
            goals = [Goal("fight", value * _STILL_THERE if is_far else value, trail, wasted)]
            if place in self._piles and value > 0:
                goals.append(
                    Goal("fight", value + pile_value(self.mind.me, self._piles[place]), trail, wasted + 1)
                )
            return goals
        goals = [Goal(deed, value, trail, 1) for deed, value in self.errands(place)]
        if place in (ENTRANCE, tracker.here) and place not in self._occupied:
            healed = recovery(self.mind.me, 99 if place == ENTRANCE else 1)
            is_ready = place == tracker.here and self.mind.listed("rest") is not None
            if healed:
                healed -= set_off(self.mind.me, self._rooms[place].card, "rest")
                goals.append(Goal("rest", healed, trail, tracker.full + (0 if is_ready else trail.left)))
        return goals

    def errands(self, place: int) -> list[tuple[Deed, float]]:
        """What is worth a Move in a room with no foe in it."""
        if place not in self._errands:
            room = self._rooms[place]
            found: list[tuple[Deed, float]] = []
            if place not in self._occupied:
                found.append(("search", self._searches.value(room)))
            if place in self._piles:
                found.append(("gather", pile_value(self.mind.me, self._piles[place])))
            if self.mind.faces[room.card].powers:
                found.append(("deal", best_deal(self.mind, room.card).value))
            self._errands[place] = [each for each in found if each[1] > _WORTH_A_MOVE]
        return self._errands[place]


def _score(goal: Goal | None) -> float:
    return _NOWHERE if goal is None else goal.score
