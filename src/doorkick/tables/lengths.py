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
from doorkick.tables.box import SEAL_RULES, seats_of
from doorkick.tables.messages import Lengths

FILE: Final = Path(__file__).with_suffix(".json")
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
def shipped() -> Model:
    return msgspec.json.decode(FILE.read_bytes(), type=Model)


@lru_cache(maxsize=256)
def forecast(game: GameName, packs: tuple[str, ...], rules: tuple[str, ...], players: int) -> Lengths:
    """With too few players or too many, it is for the nearest game that can be dealt."""
    model, seats = shipped(), min(seats_of(game), key=lambda seats: abs(seats - players))
    by_pack = {name: model.turns({*packs} ^ {name}, rules, seats) for name in (*model.packs, *packs)}
    by_rule = {name: model.turns(packs, {*rules} ^ {name}, seats) for name in of_game(game)}
    return Lengths(seats, model.turns(packs, rules, seats), _known(by_pack), _known(by_rule))


def _known(figures: dict[str, int]) -> dict[str, int]:
    return {name: turns for name, turns in figures.items() if turns}
