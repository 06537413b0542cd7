"""What a server's tables can be dealt from."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Final

from doorkick.cards.card import Pack
from doorkick.engine import house_rules
from doorkick.engine.game import HostedGame
from doorkick.packs import load_pack, load_packs, shipped_packs
from doorkick.rules.card_game import FEWEST_PLAYERS
from doorkick.rules.setup import new_game
from doorkick.tables.table import Record, TableError

SEAL_RULES: Final = ("restless-seals",)
"""The house rules that do nothing without Seals."""


def has_seals(pack: Pack) -> bool:
    return any(card.kind == "seal" for card in pack.cards)


def idle_rules(packs: Iterable[Pack], rules: Iterable[str]) -> list[str]:
    return [] if any(map(has_seals, packs)) else [name for name in rules if name in SEAL_RULES]


class Box:
    """The packs and rules that tables start with. Raises `PackError`, or `ValueError` if they make no game.

    With a `seed`, every game is dealt from it; otherwise each has a secret one.
    """

    def __init__(self, names: Sequence[str], seed: int | None = None, rules: Sequence[str] = ()) -> None:
        self.seed = seed
        self._given: dict[str, Pack] = {}
        for name, pack in zip(names, load_packs(names), strict=True):
            # A path would tell guests about the host's disk.
            key = name if name in shipped_packs() else pack.name
            # A host's own pack may not pass for a shipped one.
            while key in self._given or (key != name and key in shipped_packs()):
                key += "+"
            self._given[key] = pack
        self.usual = tuple(self._given)
        self.usual_rules = house_rules.checked(rules)
        new_game(FEWEST_PLAYERS, self._given.values(), seed=0)
        for name in idle_rules(self._given.values(), self.usual_rules):
            raise ValueError(f"The house rule {name!r} needs a pack with Seals, such as `apocalypse`.")

    @cached_property
    def packs(self) -> dict[str, Pack]:
        """All that a host may pick from."""
        return self._given | {name: load_pack(name) for name in shipped_packs() if name not in self._given}

    def choose(
        self, packs: Collection[str] | None, rules: Collection[str] | None
    ) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The packs and rules in order, less any rule that would do nothing. None stands for the usual."""
        packs = self.usual if packs is None else packs
        if not packs:
            raise TableError("Pick at least one pack.")
        for name in packs:
            if name not in self.packs:
                raise TableError(f"This server has no pack called {name!r}. It has: {', '.join(self.packs)}.")
        try:
            wanted = house_rules.checked(self.usual_rules if rules is None else rules)
        except ValueError as error:
            raise TableError(str(error)) from error
        chosen = {name: pack for name, pack in self.packs.items() if name in packs}
        idle = idle_rules(chosen.values(), wanted)
        return tuple(chosen), tuple(name for name in wanted if name not in idle)

    def deal(self, table: Record) -> HostedGame:
        sexes = [player.sex for player in table.players]
        try:
            return new_game(
                len(sexes), [self.packs[name] for name in table.packs], self.seed, sexes, table.rules
            )
        except ValueError as error:
            raise TableError(str(error)) from error
