"""What a server's tables can be dealt from."""

from collections.abc import Sequence
from functools import cached_property

from doorkick.cards.card import Pack
from doorkick.engine.game import HostedGame
from doorkick.packs import load_pack, load_packs, shipped_packs
from doorkick.rules.setup import FEWEST_PLAYERS, new_game
from doorkick.tables.table import Record, TableError


class Box:
    """The packs that tables start with. Raises `PackError`, or `ValueError` if they make no game.

    With a `seed`, every game is dealt from it; otherwise each has a secret one.
    """

    def __init__(self, names: Sequence[str], seed: int | None = None) -> None:
        self.seed = seed
        self._given: dict[str, Pack] = {}
        for name, pack in zip(names, load_packs(names), strict=True):
            # A path would tell guests about the host's disk.
            key = name if name in shipped_packs() else pack.name
            while key in self._given:
                key += "+"
            self._given[key] = pack
        self.usual = tuple(self._given)
        new_game(FEWEST_PLAYERS, self._given.values(), seed=0)

    @cached_property
    def packs(self) -> dict[str, Pack]:
        """All that a host may pick from."""
        return self._given | {name: load_pack(name) for name in shipped_packs() if name not in self._given}

    def deal(self, table: Record) -> HostedGame:
        sexes = [player.sex for player in table.players]
        try:
            return new_game(
                len(sexes), [self.packs[name] for name in table.packs], self.seed, sexes, table.rules
            )
        except ValueError as error:
            raise TableError(str(error)) from error
