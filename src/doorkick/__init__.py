"""Doorkick: play, extend and study the Munchkin family of games.

These names, and `doorkick.bots`, are the public Python interface. Everything else may change.
"""

from doorkick.cards.card import Card
from doorkick.engine.compiled import COMPILED
from doorkick.engine.events import SPECTATOR, Event, seen_by
from doorkick.engine.game import Game
from doorkick.engine.moves import NONE, IllegalMove, Move
from doorkick.engine.views import View
from doorkick.packs import PackError, load_pack
from doorkick.rules.game import loads
from doorkick.rules.imagine import imagine
from doorkick.rules.setup import new_game

__all__ = [
    "COMPILED",
    "NONE",
    "SPECTATOR",
    "Card",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "PackError",
    "View",
    "imagine",
    "load_pack",
    "loads",
    "new_game",
    "seen_by",
]
