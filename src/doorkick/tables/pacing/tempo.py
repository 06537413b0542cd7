"""How long bots take, and the clocks of a person alone among them, in seconds."""

from collections.abc import Sequence
from typing import Final

from doorkick import COMPILED
from doorkick.engine.events import Event, EventKind
from doorkick.tables.messages import BotSpeed, Pace
from doorkick.tables.table import Table

ANSWER: Final = 0.7
"""A bot's pause over a person's offer."""
SUSPENSE: Final = (0.25, 0.6)
"""Bots interfere within this part of a clock. In a person's fight, they pass at its start."""
SEARCH: Final = 0.4 if COMPILED else 1.3
"""From the last move to that of a bot that searches. It covers the longest search, on an idle machine."""
LONGEST_SEARCH: Final = 4.0
"""For a person alone who hurries the bots, and so does not sit out `SEARCH`."""

_COUNTDOWN: Final[dict[Pace, float]] = {"relaxed": 6.0, "brisk": 2.6, "no_clock": 6.0}
_BEAT: Final = 1.2
_INSTANT_COUNTDOWN: Final = 0.04
_INSTANT_BEAT: Final = 0.02
_SCALE: Final[dict[BotSpeed, float]] = {"normal": 1.0, "fast": 1 / 3, "instant": 0.0}

_LAYOUT: Final = 0.15
_ORDINARY: Final = 1.0
_EACH_MORE: Final = 0.2
_LONGEST: Final = 2.0
_SEALS: Final[dict[EventKind, float]] = {"seal_opens": 4.5, "seal_closes": 2.5}
"""The page holds each up over the stage for this long."""
_ON_THE_BOARD: Final[dict[EventKind, float]] = {"walk": 0.35, "explore": 1.0, "monster": 0.6}
"""The page plays these out one after another."""
_COMBAT_DICE: Final = 1.0
_PROWL: Final = 0.5
"""For each room that a monster walks on to. They all walk at once."""
_READING: Final[dict[EventKind, float]] = {
    "link": 0.3,
    "walk": 0.4,
    "prowl": 0.4,
    "gold": 0.7,
    "moves": 0.7,
    "pass": 0.0,
    "ready": 0.0,
    "lapse": 0.0,
    "shuffle": 0.3,
    "equip": 0.35,
    "unequip": 0.35,
    "entrust": 0.5,
    "draw": 0.6,
    "loot": 0.6,
    "discard": 0.7,
    "transfer": 0.8,
    "turn": 0.8,
    "decline": 0.8,
    "play": 1.1,
    "use": 1.2,
    "roll": 1.2,
    "offer": 1.3,
    "kick": 1.3,
    "trouble": 1.3,
    "curse": 1.3,
    "win_fight": 1.3,
    "caught": 1.3,
    "overruled": 1.5,
    "die": 1.8,
    "survive": 1.8,
}


def scaled(table: Table, seconds: float) -> float:
    """A delay at the table's bot speed."""
    return seconds * _SCALE[table.bot_speed]


def countdown(table: Table) -> float:
    """This time is the person's, so fast bots do not shorten it."""
    return _INSTANT_COUNTDOWN if table.bot_speed == "instant" else _COUNTDOWN[table.pace]


def beat(table: Table) -> float:
    return _INSTANT_BEAT if table.bot_speed == "instant" else scaled(table, _BEAT)


def watching(table: Table, events: Sequence[Event]) -> float:
    """How long the page takes to play one move's events out, before there is anything to read or answer."""
    seconds = sum(_SEALS.get(event.kind) or _ON_THE_BOARD.get(event.kind, 0.0) for event in events)
    seconds += _COMBAT_DICE * any(event.kind == "roll" and event.word == "combat" for event in events)
    seconds += _PROWL * max((len(event.path) for event in events if event.kind == "prowl"), default=0)
    return scaled(table, seconds)


def reading(table: Table, events: Sequence[Event]) -> float:
    """The time to take in one move's events: that of the weightiest, and a little for each other kind."""
    times = [time for kind in {event.kind for event in events} if (time := _READING.get(kind, _ORDINARY))]
    if not times:
        return 0.0
    if table.game.turn_number == 0:
        return scaled(table, _LAYOUT)
    seconds = min(max(times) + _EACH_MORE * (len(times) - 1), _LONGEST)
    return scaled(table, seconds) + watching(table, events)
