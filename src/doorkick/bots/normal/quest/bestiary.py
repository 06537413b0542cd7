"""The monsters of a game, as anyone who has read its cards knows them."""

from functools import lru_cache
from typing import Final

from doorkick.bots.normal.odds import chance_with
from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.engine.faces import Face
from doorkick.engine.harm import harm
from doorkick.engine.library import Library

CAUGHT: Final = 0.6
"""How often a flight fails."""
_FATAL: Final = 99


class Menace:
    """What a monster does to anyone."""

    def __init__(self, face: Face) -> None:
        bad_stuff = face.card.program.bad_stuff
        rules = face.foe_traits.dice
        self.dice: Final = max(0, 1 + sum([rule.amount for rule in rules if rule.monsters]))
        self.hits: Final = sum([_hits(effect) for effect in bad_stuff])
        """Of its Bad Stuff, whose other effects come to `harm`."""
        self.harm: Final = harm(tuple([effect for effect in bad_stuff if not _hits(effect)]))


def _hits(effect: fx.Effect) -> int:
    if isinstance(effect, bx.Hit):
        return effect.amount if isinstance(effect.amount, int) else _FATAL
    return _FATAL if isinstance(effect, fx.Die) else 0


@lru_cache(maxsize=1024)
def menace(face: Face) -> Menace:
    return Menace(face)


class Draw:
    """What a fight with a monster off the deck comes to, on average."""

    def __init__(self, library: Library, strength: int, dice: int, boss_level: int) -> None:
        monsters = [face for face in library.faces if face.is_monster]
        self.wins = 0.0
        self.treasures = 0.0
        self.harm = 0.0
        self.hits: Final[dict[int, float]] = {}
        """The chance of taking so many."""
        share = 1 / len(monsters)
        for face in monsters:
            foe = menace(face)
            wins = share * chance_with(strength - (boss_level or face.level), dice, foe.dice)
            caught = (share - wins) * CAUGHT
            self.wins += wins
            self.treasures += wins * face.card.treasures
            self.harm += caught * foe.harm
            self.hits[1] = self.hits.get(1, 0.0) + share - wins - caught
            self.hits[1 + foe.hits] = self.hits.get(1 + foe.hits, 0.0) + caught


@lru_cache(maxsize=1024)
def unseen(library: Library, strength: int, dice: int, boss_level: int) -> Draw:
    """With a `boss_level`, every monster has that."""
    return Draw(library, strength, dice, boss_level)
