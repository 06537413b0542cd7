"""Moving a monster: away from harm, within reach, or in on a rival."""

from typing import Final

from doorkick.bots.normal.quest.forecast import Forecast
from doorkick.bots.normal.quest.goals import Planner
from doorkick.cards import board_effects as bx
from doorkick.engine.board import Standee
from doorkick.engine.moves import NONE
from doorkick.quest.places import places_for


class Drive:
    def __init__(self, card: int, place: int, gain: float) -> None:
        self.card: Final = card
        self.place: Final = place
        self.gain: Final = gain


def _presence(planner: Planner, monster: Standee, place: int) -> float:
    """What it is worth to this seat that the monster stands there."""
    mind, tracker = planner.mind, planner.tracker
    value = 0.0
    for seat, pawn in enumerate(planner.forecast.board.pawns):
        if seat in monster.ignores or mind.view.seats[seat].dead:
            continue
        if seat != mind.seat:
            if pawn.place == place:
                value -= 0.7 * mind.envy(seat) * Forecast(mind.character(seat)).against([monster], place)
        elif place == tracker.here:
            value += planner.forecast.against([monster], place)
        elif place in tracker.walker.dungeon.adjacent(tracker.here):
            value += 0.6 * max(0.0, planner.forecast.against([monster], place))
    return value


def best_drive(planner: Planner, cards: list[int]) -> Drive:
    """Of one of these monsters."""
    mind = planner.mind
    best = Drive(NONE, NONE, -1000.0)
    for monster in planner.forecast.board.standees:
        if monster.card in cards:
            now = _presence(planner, monster, monster.place)
            for place in places_for(mind.board.state, mind.me.body, bx.Herd(), monster.card):
                gain = _presence(planner, monster, place) - now
                if gain > best.gain:
                    best = Drive(monster.card, place, gain)
    return best
