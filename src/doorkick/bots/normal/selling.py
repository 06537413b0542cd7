"""Raising gold: for levels, or because a card demands it."""

from typing import Final

from doorkick.bots.normal.character import Character
from doorkick.bots.normal.dressing import blocking_big_item
from doorkick.bots.normal.fallout import seals_cost
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.worth import exchange_gain, worth
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.rules.seals import LEVELS_TO_CLOSE


class Bundle:
    """One card more than the bundle `before` it. The first has none."""

    def __init__(self, before: "Bundle | None", card: int, gold: int, cost: float) -> None:
        self.before: Final = before
        self.card: Final = card
        self.gold: Final = gold
        self.cost: Final = cost

    @property
    def cards(self) -> list[int]:
        cards = [] if self.before is None else self.before.cards
        if self.before is not None:
            cards.append(self.card)
        return cards


def bundles_of(who: Character, pick: Pick, most: int, burden: int) -> dict[int, Bundle]:
    """For each sum of gold up to `most`, the cards least missed that raise it."""
    bundles = {0: Bundle(None, NONE, 0, 0.0)}
    # Dearest first, so that the first card of a bundle is the one that may count twice.
    for gold, card in sorted([(who.gold(card), card) for card in pick.cards], reverse=True):
        cost = -0.5 if card == burden else worth(who, card)
        for bundle in list(bundles.values()):
            total = min(most, bundle.gold + (2 * gold if bundle.before is None and pick.doubles else gold))
            rival = bundles.get(total)
            if total and (rival is None or bundle.cost + cost < rival.cost):
                bundles[total] = Bundle(bundle, card, total, bundle.cost + cost)
    return bundles


def sell(mind: Mind, sale: Move, burden: int = NONE) -> Move | None:
    """The sale whose levels most outweigh what is sold. Being rid of `burden` counts as a gain."""
    me = mind.me
    pick = sale.pick
    assert pick is not None
    if burden == NONE:
        burden = blocking_big_item(me)
    room = me.room_to_rise()
    cheapest: dict[int, Bundle] = {}
    for bundle in bundles_of(me, pick, room * pick.gold, burden).values():
        levels = bundle.gold // pick.gold
        if levels and (levels not in cheapest or bundle.cost < cheapest[levels].cost):
            cheapest[levels] = bundle
    best = Best(0.0)
    for levels, bundle in cheapest.items():
        # Two Items that could stand in for each other are missed more together than apart.
        cards = bundle.cards
        loss = -exchange_gain(me, [], cards) - (0.5 if burden in cards else 0.0)
        if levels >= LEVELS_TO_CLOSE:
            loss += seals_cost(me, -1)
        if levels - loss > best.value:
            best.consider(sale.picking(cards), levels - loss)
    move = best.move
    return mind.because(move, "sell_a_burden" if move is not None and burden in move.cards else "sell")


def least_missed(who: Character, pick: Pick) -> list[int]:
    """Cards worth the gold that a loss demands, with none to spare."""
    cards = bundles_of(who, pick, pick.gold, NONE)[pick.gold].cards
    for card in cards[::-1]:
        if sum([who.gold(other) for other in cards if other != card]) >= pick.gold:
            cards.remove(card)
    return cards
