"""What a server's tables can be dealt from."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property
from typing import Final, NamedTuple, Protocol

from msgspec.structs import replace

from doorkick.bots import make_bot
from doorkick.cards.card import Pack
from doorkick.cards.dungeon import GameName
from doorkick.engine import house_rules
from doorkick.engine.game import HostedGame
from doorkick.packs import load_pack, load_packs, shipped_packs
from doorkick.rules.ruleset import RULESETS
from doorkick.rules.setup import game_of, new_game
from doorkick.tables import faces
from doorkick.tables.messages import Choice
from doorkick.tables.table import Loan, Record, Table, TableError

SEAL_RULES: Final = ("restless-seals",)
"""The house rules that do nothing without Seals."""
USUAL_BOT: Final = "normal"
MOST_LOANS: Final = 4
MOST_CARDS: Final = 6000
"""At a table with packs from the workshop. It leaves room for the largest pack and every shipped one."""
_BASES: Final[dict[GameName, tuple[str, ...]]] = {"cards": ("classic",), "quest": ("quest",)}


class Variant(NamedTuple):
    plays: GameName
    packs: tuple[str, ...]
    rules: tuple[str, ...]


class Lender(Protocol):
    """Where authors' own packs come from. `author` is an author's token."""

    async def choices(self, author: str) -> tuple[Choice, ...]: ...

    async def lend(self, name: str, author: str, held: Loan | None) -> tuple[Loan, Pack] | None:
        """The author's pack of that name as it is now; failing that, the one `held`. Raises `TableError`."""


def seats_of(game: GameName) -> range:
    """The numbers of players that it can be dealt to."""
    return range(RULESETS[game].fewest, RULESETS[game].most + 1)


def warm(game: HostedGame) -> None:
    """Work out, off the event loop, all that a table will want of the game's cards. It blocks."""
    game.catalog()
    faces.of_library(game.cards)


def has_seals(pack: Pack) -> bool:
    return any(card.kind == "seal" for card in pack.cards)


def idle_rules(packs: Iterable[Pack], rules: Iterable[str]) -> list[str]:
    return [] if any(map(has_seals, packs)) else [name for name in rules if name in SEAL_RULES]


class Box:
    """The packs, rules and bot that tables start with. Raises `PackError`, or else `ValueError`.

    With a `seed`, every game is dealt from it; otherwise each has a secret one.
    """

    def __init__(
        self, names: Sequence[str], seed: int | None = None, rules: Sequence[str] = (), bot: str = USUAL_BOT
    ) -> None:
        make_bot(bot)
        self.usual_bot = bot
        self.seed = seed
        self.lender: Lender | None = None
        self._loans: tuple[Loan, ...] = ()
        self._given: dict[str, Pack] = {}
        for name, pack in zip(names, load_packs(names), strict=True):
            # A path would tell guests about the host's disk.
            key = name if name in shipped_packs() else pack.name
            # A host's own pack may not pass for a shipped one.
            while key in self._given or (key != name and key in shipped_packs()):
                key += "+"
            self._given[key] = pack
        self.usual = tuple(self._given)
        self.usual_game = game_of(list(self._given.values()))
        self.usual_rules = house_rules.checked(rules, self.usual_game)
        self.bases = _BASES | {self.usual_game: self.usual}
        """The packs that a table starts with when it turns to each game."""
        new_game(seats_of(self.usual_game)[0], self._given.values(), seed=0)
        for name in idle_rules(self._given.values(), self.usual_rules):
            raise ValueError(f"The house rule {name!r} needs a pack with Seals, such as `apocalypse`.")

    @cached_property
    def packs(self) -> dict[str, Pack]:
        """All that a host may pick from, in the order in which their cards are numbered."""
        shipped = {name: load_pack(name) for name in shipped_packs() if name not in self._given}
        added = [
            name for name, pack in shipped.items() if pack.game == "quest" and name not in _BASES["quest"]
        ]
        return self._given | dict(sorted(shipped.items(), key=lambda each: each[0] in added))

    async def borrowing(self, names: Iterable[str] | None, author: str, held: Iterable[Loan] = ()) -> "Box":
        """A box that also has those of the named packs that are the author's, or that a table holds."""
        wanted = sorted({name for name in names or () if name not in self.packs})
        if not wanted or self.lender is None:
            return self
        if len(wanted) > MOST_LOANS:
            raise TableError(f"A table takes {MOST_LOANS} packs from the workshop at most.")
        box, kept = copy(self), {loan.choice.name: loan for loan in held}
        for name in wanted:
            if found := await self.lender.lend(name, author, kept.get(name)):
                box._loans += found[:1]
                box.packs = box.packs | {name: found[1]}
        return box

    def loans(self, names: Collection[str]) -> tuple[Loan, ...]:
        return tuple(loan for loan in self._loans if loan.choice.name in names)

    def lend_to(self, table: Table) -> Table:
        """The table with the loans that its packs name. The new ones are stored when it is."""
        loans = self.loans(table.packs)
        new = tuple(self.packs[loan.choice.name] for loan in loans if loan not in table.loans)
        return replace(table, loans=loans, unsaved_packs=table.unsaved_packs + new)

    def choose(self, packs: Collection[str] | None, rules: Collection[str] | None) -> Variant:
        """The packs and rules in order, less any rule that would do nothing. None stands for the usual."""
        packs = self.usual if packs is None else packs
        if not packs:
            raise TableError("Pick at least one pack.")
        for name in packs:
            if name not in self.packs:
                raise TableError(f"This server has no pack called {name!r}. It has: {', '.join(self.packs)}.")
        chosen = {name: pack for name, pack in self.packs.items() if name in packs}
        self._check_size(chosen)
        try:
            game = game_of(list(chosen.values()))
            usual = [name for name in self.usual_rules if name in house_rules.of_game(game)]
            wanted = house_rules.checked(usual if rules is None else rules, game)
        except ValueError as error:
            raise TableError(str(error)) from error
        idle = idle_rules(chosen.values(), wanted)
        return Variant(game, tuple(chosen), tuple(name for name in wanted if name not in idle))

    def _check_size(self, names: Collection[str]) -> None:
        count = sum(card.copies for name in names for card in self.packs[name].cards)
        if count > MOST_CARDS and self.loans(names):
            raise TableError(
                f"A table takes {MOST_CARDS:,} cards at most, and these packs have {count:,}. "
                "Leave a pack out, or make one smaller."
            )

    def still_offered(self, table: Record) -> tuple[str, ...]:
        """A stored table's packs, on a server that may have been restarted with others."""
        kept = [name for name in table.packs if name in self.packs and self.packs[name].game == table.plays]
        if lent := [loan.choice.name for loan in table.loans]:
            return (*kept, *lent)
        try:
            game_of([self.packs[name] for name in kept])
        except ValueError:
            return self.bases[table.plays]
        return tuple(kept)

    def warm(self, names: Collection[str]) -> None:
        """Do what is slow in a first deal of these packs, which is then remembered. It blocks."""
        # The deal itself will refuse, in its turn.
        with suppress(TableError, ValueError):
            variant = self.choose(names, ())
            warm(new_game(seats_of(variant.plays)[0], [self.packs[name] for name in variant.packs], seed=0))

    def deal(self, table: Record) -> HostedGame:
        self._check_size(table.packs)  # An author's pack may have grown since it was picked.
        sexes = [player.sex for player in table.players]
        try:
            return new_game(
                len(sexes), [self.packs[name] for name in table.packs], self.seed, sexes, table.rules
            )
        except ValueError as error:
            raise TableError(str(error)) from error
