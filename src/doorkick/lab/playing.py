"""Playing one game between bots, and recording what a simulation wants to know of it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Final

from msgspec import Struct

from doorkick.bots import make_bot
from doorkick.bots.randomly import RandomBot, choose_in
from doorkick.cards.card import Card, Pack
from doorkick.engine.game import Game
from doorkick.engine.library import Library
from doorkick.engine.moves import Move
from doorkick.lab.guests import Guest
from doorkick.lab.roster import Makers
from doorkick.rules.setup import new_game

MOST_TURNS: Final = 2000
MOST_MOVES_IN_A_TURN: Final = 20_000
"""A turn that never ends is a stall too."""

_NOT_CHOICES: Final = frozenset(
    ["equip", "unequip", "entrust", "trade", "ask", "offer", "withdraw", "decline", "drop"]
)
_USES: Final = frozenset(
    ["play", "use", "entrust", "curse", "fight", "join", "trigger", "seal_opens", "explore"]
)
"""The events whose card has been used. Drawing, selling and discarding are no use of a card."""
_A_JUMP: Final = 3
"""The places in the path of a `walk` event that has an exit."""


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
    board = game.view(0).board
    # Every other room is explored before anyone stands in it.
    used = set() if board is None else {room.card for room in board.rooms}
    jumps = 0
    decisions = choices = turn = turn_began = 0
    forced = False
    while not game.over and turn <= MOST_TURNS and decisions - turn_began < MOST_MOVES_IN_A_TURN:
        seat = game.to_ask
        # Forced moves come in runs, and listing moves is cheaper than building a view.
        if isinstance(bots[seat], RandomBot):
            forced = is_forced(moves := game.moves(seat))
            move = moves[0] if forced else choose_in(game, seat, moves, rngs[seat])
        elif forced and is_forced(moves := game.moves(seat)):
            move = moves[0]
        else:
            view = game.view(seat)
            forced = is_forced(view.moves)
            move = view.moves[0] if forced else bots[seat].choose(view, rngs[seat])
        decisions += 1
        choices += is_choice(move, forced)
        for event in game.apply(seat, move):
            if event.kind in _USES:
                used.add(event.card)
            elif event.kind == "walk":
                jumps += len(event.path) == _A_JUMP
            elif event.kind == "turn":
                turn, turn_began = event.amount, decisions
    return _outcome(deal, game, decisions, choices, used, jumps)


def is_choice(move: Move, forced: bool) -> bool:
    """Whether making this move counts among `choices`. `forced` is `is_forced` of the seat's moves."""
    return not forced and move.kind not in _NOT_CHOICES


def is_forced(moves: Sequence[Move]) -> bool:
    """Whether there is only one legal move, counting each selection as a move."""
    if len(moves) > 1 or moves[0].terms is not None:
        return False
    pick = moves[0].pick
    return pick is None or pick.most == 0 or pick.least == len(pick.cards)


def _outcome(deal: Deal, game: Game, decisions: int, choices: int, used: set[int], jumps: int) -> Outcome:
    names = _labels_of(game.cards)
    return Outcome(
        deal,
        game.over,
        min(game.turn_number, MOST_TURNS),
        decisions,
        choices,
        game.winners,
        game.ending,
        frozenset(names[card] for card in used),
        jumps,
    )
