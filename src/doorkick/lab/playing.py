"""Playing one game between bots, and recording what a simulation wants to know of it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Final

from msgspec import Struct

from doorkick.bots import make_bot
from doorkick.bots.sitting import Sitting
from doorkick.bots.sitting import is_choice as is_choice
from doorkick.bots.sitting import is_forced as is_forced
from doorkick.cards.card import Card, Pack
from doorkick.engine.game import Game
from doorkick.engine.library import Library
from doorkick.lab.guests import Guest
from doorkick.lab.roster import Makers
from doorkick.rules.game import RunningGame
from doorkick.rules.setup import new_game

MOST_TURNS: Final = 2000
MOST_MOVES_IN_A_TURN: Final = 20_000
"""A turn that never ends is a stall too."""


class Deal(Struct, frozen=True):
    """All that decides a game, given its packs."""

    seed: int
    bots: tuple[str, ...]
    """By seat."""
    rules: tuple[str, ...] = ()


class Outcome(Struct, frozen=True):
    deal: Deal
    finished: bool
    turns: int
    decisions: int
    choices: int
    winners: tuple[int, ...]
    ending: str
    used: frozenset[str]
    """The `labels` of the cards played, fought, triggered, opened or explored."""
    jumps: int = 0
    """Through Portals, by munchkins."""


def labels(cards: Sequence[Card]) -> list[str]:
    """Each card's name, with its pack's where several packs have a card of that name."""
    packs = Counter(name for name, _ in {(card.name, card.pack) for card in cards})
    return [card.name if packs[card.name] == 1 else f"{card.name} ({card.pack})" for card in cards]


@lru_cache(maxsize=4)
def _labels_of(library: Library) -> list[str]:
    return labels(library.all)


def play(deal: Deal, packs: Sequence[Pack], own: Makers | None = None) -> Outcome:
    """`own` has the classes of the bots that are not shipped."""
    return play_out(new_game(len(deal.bots), packs, deal.seed, rules=deal.rules), deal, own)


def play_out(game: Game, deal: Deal, own: Makers | None = None) -> Outcome:
    """Plays a game that was dealt elsewhere. The deal gives its bots, and seeds them."""
    bots = [Guest(name, own[name](), game) if own and name in own else make_bot(name) for name in deal.bots]
    rngs = [Random(f"{deal.seed} bot {seat}") for seat in range(len(bots))]
    assert isinstance(game, RunningGame)
    sitting = Sitting(game, bots, rngs)
    # A turn at a time, since compiled code heeds neither Ctrl-C nor other threads.
    while not game.over and game.turn_number <= MOST_TURNS and sitting.play_turn(MOST_MOVES_IN_A_TURN):
        pass
    names = _labels_of(game.cards)
    return Outcome(
        deal,
        game.over,
        min(game.turn_number, MOST_TURNS),
        sitting.decisions,
        sitting.choices,
        game.winners,
        game.ending,
        frozenset(names[card] for card in sitting.used),
        sitting.jumps,
    )
