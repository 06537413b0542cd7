"""The `random` bot."""

from collections.abc import Callable
from random import Random
from typing import Final

from msgspec.structs import replace

from doorkick.bots.playable import playable
from doorkick.engine.game import Game
from doorkick.engine.library import Library
from doorkick.engine.moves import Move, Pick, Terms
from doorkick.engine.views import View
from doorkick.rules.imagine import imagine

_ANY_DEAL: Final = Random(0)


class RandomBot:
    """Picks any listed move, and then any selection that the move allows."""

    def choose(self, view: View, rng: Random) -> Move:
        moves = playable(view)
        listed = moves[_below(len(moves), rng)]
        move = _varied(listed, lambda: view, rng)
        return listed if _is_doubtful(move, listed, view.cards) and _is_refused(view, move) else move


def choose_in(game: Game, seat: int, moves: list[Move], rng: Random) -> Move:
    """What `RandomBot` would choose, for a simulation that would rather not build it a view."""
    if game.cards.has_manual:
        moves = list(playable(game.view(seat)))
    listed = moves[_below(len(moves), rng)]
    if listed.pick is None and listed.terms is None:
        return listed
    move = _varied(listed, lambda: game.view(seat), rng)
    return listed if _is_doubtful(move, listed, game.cards) and game.refusal(seat, move) else move


def _below(count: int, rng: Random) -> int:
    """`Random`'s own ways to pick are interpreted, and cost more than a move."""
    return int(rng.random() * count)


def _varied(listed: Move, view: Callable[[], View], rng: Random) -> Move:
    if listed.pick is not None:
        return listed.picking(_any_selection(view, listed.pick, rng))
    if listed.terms is None:
        return listed
    move = _any_deal(listed, listed.terms, rng)
    return listed if move.kind == "trade" and not move.cards and not move.taking and not move.gold else move


def _is_doubtful(move: Move, listed: Move, cards: Library) -> bool:
    """A deal may break a limit on carrying, and a sale that answers a broken one must mend it."""
    if move is listed or move.terms is None:
        return move.kind == "sell"
    return any(cards.faces[card].group for card in move.cards + move.taking)


def _is_refused(view: View, move: Move) -> bool:
    # A refusal depends on nothing hidden, so any deal of the unseen cards will do.
    return imagine(view, _ANY_DEAL).refusal(view.seat, move) is not None


def _shuffled(cards: tuple[int, ...], rng: Random) -> list[int]:
    order = list(cards)
    for place in range(len(order) - 1, 0, -1):
        other = _below(place + 1, rng)
        order[place], order[other] = order[other], order[place]
    return order


def _any_selection(look: Callable[[], View], pick: Pick, rng: Random) -> list[int]:
    count = pick.least + _below(pick.most - pick.least + 1, rng)
    order = _shuffled(pick.cards, rng)
    if not pick.gold:
        return order[:count]
    view = look()
    prices = {card: view.cards.faces[card].gold for card in pick.cards}
    # On the table, an Item's enhancers add to its price.
    prices.update({each.card: each.gold for each in view.seats[view.seat].play})
    while _gold(prices, order[:count], pick) < pick.gold and count < len(order):
        count += 1
    chosen = order[:count]
    for card in order[:count] if pick.no_spare else []:
        if _gold(prices, chosen, pick) - prices[card] >= pick.gold:
            chosen.remove(card)
    return chosen


def _gold(prices: dict[int, int], cards: list[int], pick: Pick) -> int:
    each = [prices[card] for card in cards]
    return sum(each) + (max(each) if pick.doubles and each else 0)


def _any_of(cards: tuple[int, ...], rng: Random) -> tuple[int, ...]:
    return tuple(_shuffled(cards, rng)[: _below(len(cards) + 1, rng)]) if cards else ()


def _any_deal(listed: Move, terms: Terms, rng: Random) -> Move:
    treasures = _below(terms.treasures + 1, rng) if terms.treasures else 0
    return replace(
        listed,
        cards=_any_of(terms.giving, rng),
        taking=_any_of(terms.taking, rng),
        playing=_any_of(terms.playing, rng),
        treasures=treasures,
        first=treasures > 0 and rng.random() < 0.5,
        gold=100 * rng.randint(-(terms.their_gold // 100), terms.gold // 100)
        if terms.gold or terms.their_gold
        else 0,
    )
