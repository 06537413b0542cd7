"""Playing the games of a balance report, and noting each one's opening deal."""

import time
import traceback
from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from doorkick.cards.card import Pack, Program
from doorkick.engine.dice import Dice
from doorkick.engine.game import HostedGame
from doorkick.lab.playing import Deal, Outcome, play_out
from doorkick.lab.simulation import GameCrashed, deal_for
from doorkick.rules.setup import new_game

DEALT_DECKS: Final = ("door", "treasure")
PLAIN_EVERY: Final = 4
"""With a base pack, one game in this many is dealt as usual. The others pick among `_CANDIDATES` shuffles."""
_CANDIDATES: Final = 24
_CANDIDATE_STRIDE: Final = 1 << 80


class Played(Struct, frozen=True):
    """All but the outcome is in the order of play, and cards are numbers."""

    outcome: Outcome
    deals: list[list[int]]
    wins: list[float]
    characters: list[list[int]]
    """The character enhancers in play at the end."""
    plain: bool
    """Its shuffle was not picked, so its length and its ending are typical."""
    cpu_seconds: float


class Setting(NamedTuple):
    """What a run's games have in common."""

    packs: tuple[Pack, ...]
    players: int
    rules: tuple[str, ...]
    seed: int
    hand: int
    """How many cards of each deck a seat is dealt."""
    wanted: tuple[list[int], ...] = ()
    """From `wanted_cards`. Without it, every game is plain."""

    def deal(self, number: int) -> tuple[Deal, bool]:
        """And whether it is plain."""
        deal = deal_for(number, ("normal",) * self.players, self.seed, self.rules)
        plain = not self.wanted or number % PLAIN_EVERY == 0
        if not plain:
            seeds = [deal.seed + candidate * _CANDIDATE_STRIDE for candidate in range(_CANDIDATES)]
            deal = replace(deal, seed=max(seeds, key=self._wanted_dealt))
        return deal, plain

    def play(self, number: int) -> Played:
        began = time.process_time()
        deal, plain = self.deal(number)
        try:
            game = new_game(self.players, self.packs, deal.seed, rules=self.rules)
            order, deals = opening(game, self.hand)
            outcome = play_out(game, deal)
        except Exception:
            raise GameCrashed(deal, traceback.format_exc(), number) from None
        seats, winners = game.open_view().seats, outcome.winners
        return Played(
            outcome,
            deals,
            [1 / len(winners) if seat in winners else 0.0 for seat in order],
            [[each.card for each in seats[seat].play if game.cards[each.card].role] for seat in order],
            plain,
            time.process_time() - began,
        )

    def _wanted_dealt(self, seed: int) -> int:
        """Shuffles as a new game does. Only which cards are dealt counts, so who gets them is chance."""
        dice, count = Dice(f"{seed:x}"), 0
        for marks in self.wanted:
            deck = marks[:]
            dice.shuffle(deck)
            count += sum(deck[-self.players * self.hand :])
        return count


def wanted_cards(base: Sequence[Pack], pack: Pack) -> tuple[list[int], ...]:
    """For each deck before its shuffle, a 1 for each card that is to be measured, and a 0 for the others."""
    marked = [(card, 0) for each in base for card in each.cards]
    marked += [(card, int(not card.manual)) for card in pack.cards]
    decks = tuple(
        [mark for card, mark in marked if card.deck == deck for _ in range(card.copies)]
        for deck in DEALT_DECKS
    )
    return decks if base and any(map(any, decks)) else ()


def hand_size(base: Pack, players: int, rules: Sequence[str]) -> int:
    """As the rules deal it from a whole pack, when no card does anything on being drawn."""
    inert = replace(base, cards=tuple(replace(card, program=Program()) for card in base.cards))
    return new_game(players, [inert], 0, rules=rules).open_view().seats[0].doors


def opening(game: HostedGame, hand: int) -> tuple[list[int], list[list[int]]]:
    """The seats of a new game in the order of play, and the first cards that each drew from each deck.

    These are not quite the hands. A card that draws more when it is dealt has gone already, and the cards
    that it drew are its doing, not the deal's.
    """
    view = game.open_view()
    order = [(view.turn + place) % game.players for place in range(game.players)]
    shuffles = [chance.after for chance in game.chances() if chance.stream == "shuffle" and chance.after]
    deals: list[list[int]] = [[] for _ in order]
    for name in DEALT_DECKS:
        deck = next(cards for cards in shuffles if game.cards[cards[0]].deck == name)[::-1]
        start = 0
        for place, seat in enumerate(order):
            # Extra draws can empty a small deck. Those at its bottom then stand in.
            start = min(start, len(deck) - hand * (game.players - place))
            deals[place] += deck[start : start + hand]
            held = [deck.index(card) for card in view.seats[seat].hand if game.cards[card].deck == name]
            start = max(start + hand, max(held, default=0) + 1)
    return order, deals
