"""The `random` bot."""

from random import Random

from msgspec.structs import replace

from doorkick.engine.moves import Move, Pick, Terms
from doorkick.engine.views import View
from doorkick.rules.imagine import imagine


class RandomBot:
    """Picks any listed move, and then any selection that the move allows."""

    def choose(self, view: View, rng: Random) -> Move:
        listed = rng.choice(view.moves)
        faces = view.cards.faces
        if listed.pick is not None:
            move = listed.picking(_any_selection(view, listed.pick, rng))
            # A sale that answers having too many Big Items must include one.
            doubtful = move.kind == "sell" and view.question is not None and view.question.kind == "cards"
        elif listed.terms is not None:
            move = _any_deal(listed, listed.terms, rng)
            if move.kind == "trade" and not move.cards and not move.taking and not move.gold:
                return listed
            doubtful = any(faces[card].big or faces[card].retinue for card in move.cards + move.taking)
        else:
            return listed
        return listed if doubtful and imagine(view, rng).refusal(view.seat, move) else move


def _any_selection(view: View, pick: Pick, rng: Random) -> list[int]:
    count = rng.randint(pick.least, pick.most)
    if not pick.gold:
        return rng.sample(pick.cards, count)
    prices = {card: view.cards.faces[card].gold for card in pick.cards}
    # On the table, an Item's enhancers add to its price.
    prices.update({each.card: each.gold for each in view.seats[view.seat].play})
    order = rng.sample(pick.cards, len(pick.cards))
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
    return tuple(rng.sample(cards, rng.randint(0, len(cards))))


def _any_deal(listed: Move, terms: Terms, rng: Random) -> Move:
    treasures = rng.randint(0, terms.treasures)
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
