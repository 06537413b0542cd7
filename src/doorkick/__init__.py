"""Doorkick: play, extend and study the Munchkin family of games.

The names in `__all__` here and in `doorkick.bots` are the public interface, as docs/python.md describes it.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

from doorkick.cards.card import Card, Pack
from doorkick.engine.compiled import COMPILED
from doorkick.engine.events import SPECTATOR, Event, seen_by
from doorkick.engine.game import Game
from doorkick.engine.moves import NONE, IllegalMove, Move, Offer, Pick, Terms
from doorkick.engine.views import Sex, View
from doorkick.packs import PackError, load_pack
from doorkick.quest.ruleset import QuestRules as _QuestRules
from doorkick.rules import setup as _setup
from doorkick.rules.card_game import CardRules as _CardRules
from doorkick.rules.game import loads
from doorkick.rules.imagine import imagine
from doorkick.rules.ruleset import RULESETS as _RULESETS

_RULESETS.update(cards=_CardRules(), quest=_QuestRules())

__all__ = [
    "COMPILED",
    "NONE",
    "SPECTATOR",
    "Card",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Offer",
    "Pack",
    "PackError",
    "Pick",
    "Terms",
    "View",
    "imagine",
    "load_pack",
    "loads",
    "new_game",
    "seen_by",
]


def new_game(
    players: int = 4,
    packs: Iterable[str | Path | Pack] = ("classic",),
    seed: int | None = None,
    *,
    sexes: Sequence[Sex] | None = None,
    rules: Iterable[str] = (),
) -> Game:
    """Shuffle and deal the game that the packs are for.

    Without a seed the game is unpredictable; without `sexes` they alternate by seat.
    """
    return _setup.new_game(players, packs, seed, sexes, rules)
