"""Changing a link: for a shorter way of one's own, or a longer one for a rival who is bound for the Boss."""

from typing import Final

from msgspec.structs import replace

from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.quest.forecast import Forecast
from doorkick.bots.normal.quest.goals import Planner
from doorkick.bots.normal.quest.trails import A_MOVE, Tracker
from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.cards.dungeon import PORTALS
from doorkick.engine.board import ENTRANCE, SIDES, LaidLink
from doorkick.engine.moves import NONE
from doorkick.quest.board import set_link
from doorkick.quest.movement import Walker
from doorkick.rules.state import State

_MOST_TRIED: Final = 6
_LONGEST_DELAY: Final = 6
_NEVER: Final = 99
_A_PORTAL: Final = 0.2
"""What one of an unknown color in the seat's own room is hoped to open up."""


def homing_rival(mind: Mind) -> int:
    """The leader, if they are within a level of the top; otherwise NONE."""
    leader = mind.leader()
    return (
        leader
        if leader != mind.seat and mind.view.seats[leader].level + 1 >= mind.view.winning_level
        else NONE
    )


class Change:
    def __init__(self, place: int, gain: float) -> None:
        self.place: Final = place
        self.gain: Final = gain


class Mason:
    def __init__(self, planner: Planner) -> None:
        mind = planner.mind
        self.planner: Final = planner
        self.state: Final = mind.board.state
        self.links: Final = planner.tracker.walker.dungeon.links
        rival = homing_rival(mind)
        self._rival: Final = None if rival == NONE else Forecast(mind.character(rival))
        self._way_home: Final = self._homeward(self.state)

    def _homeward(self, state: State) -> tuple[int, list[int]]:
        """The rival's time to the Entrance, and the rooms on the way."""
        rival = self._rival
        if rival is None:
            return 0, []
        tracker = Tracker(rival, Walker(state, rival.who.body))
        for trail in tracker.trails([tracker.start()]):
            if trail.place == ENTRANCE:
                return trail.time, trail.places()
        return _NEVER, []

    def _telling(self, places: list[int]) -> list[int]:
        """The few links that could matter: those of the seat's room, and of the rooms on either's way."""
        goal = self.planner.goal
        rooms = [
            self.planner.tracker.here,
            *self._way_home[1],
            *([] if goal is None else goal.trail.places()),
        ]
        near = dict.fromkeys([room + side for room in rooms for side in SIDES])
        return [place for place in near if place in places][:_MOST_TRIED]

    def _gain(self, links: list[LaidLink]) -> float:
        planner, mind = self.planner, self.planner.mind
        state = self.state.copy()
        for link in links:
            set_link(state, link)
        tracker = Tracker(planner.forecast, Walker(state, mind.me.body))
        gain = planner.gain(planner.best([tracker.start()], tracker))
        if self._rival is not None:
            delay = max(-_LONGEST_DELAY, min(_LONGEST_DELAY, self._homeward(state)[0] - self._way_home[0]))
            gain += mind.envy(self._rival.who.seat) * A_MOVE * delay
        return gain

    def _relinking(self, effect: bx.Relink, link: LaidLink) -> float:
        """A random link is taken for a plain way through."""
        becomes = effect.becomes
        if becomes == "flipped":
            return 0.0 if link.back == link.face else self._gain([replace(link, face=link.back)])
        if becomes == "portal" or becomes == "ordinary":
            is_mine = link.place - self.planner.tracker.here in SIDES and link.face not in PORTALS
            return self._gain([replace(link, face="open")]) + (
                _A_PORTAL if is_mine and becomes == "portal" else 0.0
            )
        return self._gain([replace(link, face=becomes)])

    def _swapping(self, first: int, second: int) -> float:
        one, other = self.links[first], self.links[second]
        return self._gain([replace(one, place=second), replace(other, place=first)])

    def _partner(self, first: int, places: list[int]) -> Change:
        """One link of each other face is tried."""
        best = Change(NONE, -1000.0)
        others = {self.links[place].face: place for place in places if place != first}
        for face, place in others.items():
            gain = 0.0 if face == self.links[first].face else self._swapping(first, place)
            if gain > best.gain:
                best = Change(place, gain)
        return best

    def best(self, effect: fx.Effect, places: list[int], first: int = NONE) -> Change:
        """Which of these links to pick. `first` is that already picked for a swap."""
        if first != NONE:
            return self._partner(first, places)
        telling = self._telling(places)
        idle = [place for place in places if place not in telling]
        best = Change(idle[0], 0.0) if idle else Change(NONE, -1000.0)
        for place in telling if isinstance(effect, bx.Relink) else telling[:2]:
            if isinstance(effect, bx.Relink):
                gain = self._relinking(effect, self.links[place])
            else:
                gain = self._partner(place, places).gain
            if gain > best.gain:
                best = Change(place, gain)
        return best
