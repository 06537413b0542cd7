"""Running totals of a report's games, and the figures that need no regression."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Final

from doorkick.cards.card import Card, Pack
from doorkick.engine.library import Library
from doorkick.lab.balance.games import Played
from doorkick.lab.balance.intervals import share
from doorkick.lab.balance.report import Curves, Role, Share, Step
from doorkick.lab.playing import labels

NO_ROLE: Final = "None"


class _Wins:
    """By type of character enhancer, and then by name. The empty name is having any of the type."""

    def __init__(self) -> None:
        self.seats: Counter[tuple[str, str]] = Counter()
        self.wins: defaultdict[tuple[str, str], float] = defaultdict(float)

    def add(self, cards: Iterable[Card], won: float) -> None:
        for key in {(card.role, name) for card in cards for name in (card.name, "")}:
            self.seats[key] += 1
            self.wins[key] += won

    def shares(self, role: str, names: list[str], seats: int, wins: float) -> list[Share]:
        compared = len(names) + 1
        shares = [share(name, self.wins[role, name], self.seats[role, name], compared) for name in names]
        without = max(0.0, wins - self.wins[role, ""])
        return [*shares, share(NO_ROLE, without, seats - self.seats[role, ""], compared)]


class Tally:
    def __init__(self, cards: Library, players: int) -> None:
        self.cards = cards
        self.labels = labels(cards.all)
        self.players = players
        self.games = self.stalls = 0
        self.cpu_seconds = 0.0
        self.turns: Counter[int] = Counter()
        self.endings: Counter[str] = Counter()
        self.dealt: Counter[str] = Counter()
        self.played: Counter[str] = Counter()
        self.deals = array("I")
        """Card numbers, by game and then in the order of play."""
        self.wins = array("d")
        self._roles = {number: card for number, card in enumerate(cards.all) if card.role}
        self._dealt_roles, self._ended_roles = _Wins(), _Wins()

    def add(self, game: Played) -> None:
        outcome = game.outcome
        self.games += 1
        self.cpu_seconds += game.cpu_seconds
        self.stalls += not outcome.finished
        if game.plain:
            self.endings[outcome.ending if outcome.finished else "stalled"] += 1
            if outcome.finished:
                self.turns[outcome.turns] += 1
        self.played.update(outcome.used)
        self.dealt.update({self.labels[card] for deal in game.deals for card in deal})
        self.wins.extend(game.wins)
        for deal, characters, won in zip(game.deals, game.characters, game.wins, strict=True):
            self.deals.extend(deal)
            self._dealt_roles.add((self._roles[card] for card in deal if card in self._roles), won)
            self._ended_roles.add((self._roles[card] for card in characters), won)

    @property
    def even_share(self) -> float:
        return sum(self.wins) / len(self.wins)

    def ending_shares(self) -> list[Share]:
        return [
            share(name, count, self.endings.total(), len(self.endings))
            for name, count in self.endings.most_common()
        ]

    def seat_shares(self) -> list[Share]:
        names = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")[: self.players]
        return [
            share(name, sum(self.wins[place :: self.players]), self.games, self.players)
            for place, name in enumerate(names)
        ]

    def role_shares(self) -> list[Role]:
        names: dict[str, set[str]] = {"class": set(), "race": set()}
        for card in self._roles.values():
            names.setdefault(card.role, set()).add(card.name)
        totals = len(self.wins), sum(self.wins)
        return [
            Role(
                role[0].upper() + role[1:],
                self._dealt_roles.shares(role, sorted(each), *totals),
                self._ended_roles.shares(role, sorted(each), *totals),
            )
            for role, each in names.items()
            if each
        ]


def curves(packs: Sequence[Pack]) -> Curves:
    cards = [card for pack in packs for card in pack.cards]
    return Curves(
        " and ".join(pack.name for pack in packs),
        _steps((card.level, card.treasures, card.copies) for card in cards if card.kind == "monster"),
        _steps((card.bonus, card.gold, card.copies) for card in cards if card.kind == "item"),
    )


def _steps(cards: Iterable[tuple[int, int, int]]) -> list[Step]:
    counts: Counter[int] = Counter()
    totals: Counter[int] = Counter()
    for at, worth, copies in cards:
        counts[at] += copies
        totals[at] += worth * copies
    return [Step(at, counts[at], round(totals[at] / counts[at], 2)) for at in sorted(counts)]
