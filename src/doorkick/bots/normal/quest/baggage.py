"""Buying a level, and leaving Big Items behind."""

from doorkick.bots.normal.dressing import blocking_big_item
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.outfit import big_item_limit
from doorkick.bots.normal.selling import bundles_of
from doorkick.bots.normal.worth import cheapest_first, coin_value, exchange_gain
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.quest import buying
from doorkick.rules.selling import GOLD_PER_LEVEL


def buy_level(mind: Mind) -> Move | None:
    """The purchase, or the laying down of an Item that is to be part of it."""
    me = mind.me
    body = me.body.copy()
    body.play += [move.card for move in mind.moves if _lays_down(mind, move)]
    for listed in buying.purchase(mind.board.state, body):
        assert listed.pick is not None
        purchase = _cheapest(mind, listed, listed.pick)
        if purchase is not None:
            unlaid = [card for card in purchase.cards if card in me.hand]
            if unlaid:
                return mind.because(Move("play", unlaid[0]), "lay_down_to_buy")
            return mind.because(purchase, "buy")
    return None


def _lays_down(mind: Mind, move: Move) -> bool:
    return move.kind == "play" and not move.ability and mind.faces[move.card].is_item


def _cheapest(mind: Mind, listed: Move, pick: Pick) -> Move | None:
    me = mind.me
    burden = _burden(mind)
    cheapest = Best(-1000.0)
    for raised, bundle in bundles_of(me, pick, GOLD_PER_LEVEL, burden).items():
        if raised >= pick.gold:
            cheapest.consider(
                listed.picking(bundle.cards), -bundle.cost - coin_value(me, GOLD_PER_LEVEL - raised)
            )
    move = cheapest.move
    if move is None:
        return None
    # Two Items that could stand in for each other are missed more together than apart.
    loss = -exchange_gain(me, [], [card for card in move.cards if card != burden])
    gold = max(0, min(me.purse, GOLD_PER_LEVEL - sum([me.gold(card) for card in move.cards])))
    return move if loss + 0.5 * coin_value(me, gold) < 1.0 else None


def _burden(mind: Mind) -> int:
    """A Big Item that slows the seat too much, or keeps a better one in the hand; or NONE."""
    me = mind.me
    big = [card for card in me.items if mind.faces[card].big and card not in me.freed]
    if len(big) > 1 and len(big) > big_item_limit(me):
        return cheapest_first(me, big)[0]
    return blocking_big_item(me) if big else NONE


def shed(mind: Mind) -> Move | None:
    card = _burden(mind)
    drop = Move("drop", card)
    return mind.because(drop, "shed") if card != NONE and drop in mind.moves else None
