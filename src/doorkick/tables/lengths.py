"""How long a game usually takes: a product of factors, fitted to simulated games by benchmarks/lengths.py."""

import math
from collections.abc import Collection
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct

from doorkick.cards.dungeon import GameName
from doorkick.engine.house_rules import of_game
from doorkick.tables.box import SEAL_RULES, Variant, seats_of
from doorkick.tables.messages import Lengths

FILES: Final[dict[GameName, Path]] = {
    "cards": Path(__file__).with_name("lengths.json"),
    "quest": Path(__file__).with_name("lengths-quest.json"),
}
ENDING_RULES: Final = ("epic", "quick", *SEAL_RULES)
"""These decide which ending comes first, so each set of them has a factor of its own with each mix."""


class Check(Struct, frozen=True):
    """A choice that the fit never saw: the `median` of its games, against the `estimate`."""

    packs: tuple[str, ...]
    rules: tuple[str, ...]
    seats: int
    median: float
    estimate: int


class Model(Struct, frozen=True):
    command: str
    packs: tuple[str, ...]
    packs_with_seals: tuple[str, ...]
    factors: dict[str, float]
    checks: tuple[Check, ...] = ()

    def terms(self, packs: Collection[str], rules: Collection[str], seats: int) -> list[str]:
        """The keys of a choice's factors. The first factor is in turns."""
        seals = any(name in self.packs_with_seals for name in packs)
        rules = sorted(name for name in rules if seals or name not in SEAL_RULES)
        # Where Seals end the game, more seats add fewer turns.
        pressure = ["Seals", *(name for name in rules if name in SEAL_RULES)] if seals else []
        return [
            ", ".join([" + ".join(sorted(packs)), *(name for name in rules if name in ENDING_RULES)]),
            ", ".join([f"{seats} seats", *pressure]),
            *(name for name in rules if name not in ENDING_RULES),
        ]

    def turns(self, packs: Collection[str], rules: Collection[str], seats: int) -> int:
        """0 if any part of the choice was not simulated."""
        if not set(packs) <= set(self.packs):
            return 0
        return round(math.prod(self.factors.get(term, 0) for term in self.terms(packs, rules, seats)))


@cache
def shipped(game: GameName = "cards") -> Model:
    return msgspec.json.decode(FILES[game].read_bytes(), type=Model)


def _nearest_seats(game: GameName, players: int) -> int:
    return min(seats_of(game), key=lambda seats: abs(seats - players))


@lru_cache(maxsize=256)
def forecast(chosen: Variant, players: int, bases: tuple[tuple[GameName, tuple[str, ...]], ...]) -> Lengths:
    """With too few players or too many, it is for the nearest game that can be dealt."""
    game, packs, rules = chosen
    model, seats = shipped(game), _nearest_seats(game, players)
    by_pack = {name: model.turns({*packs} ^ {name}, rules, seats) for name in (*model.packs, *packs)}
    by_rule = {name: model.turns(packs, {*rules} ^ {name}, seats) for name in of_game(game)}
    by_game: dict[str, int] = {
        other: shipped(other).turns(base, {*rules} & {*of_game(other)}, _nearest_seats(other, players))
        for other, base in (*bases, (game, packs))
    }
    return Lengths(seats, by_game[game], _known(by_pack), _known(by_rule), _known(by_game))


def _known(figures: dict[str, int]) -> dict[str, int]:
    return {name: turns for name, turns in figures.items() if turns}
