"""Paying for an ability with discards."""

from doorkick.cards.abilities import Cost
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Pick
from doorkick.rules import drawing, phrases, purse, zones
from doorkick.rules.offers import is_promised
from doorkick.rules.selection import holder_of, on_table, owned
from doorkick.rules.state import Seat, State


def _paid_key(seat: Seat, power: Power) -> str:
    return f"{seat.number}:{power.key}:paid"


def _allowance(state: State, seat: Seat, power: Power, cost: Cost) -> int:
    """How many cards may still be paid."""
    most = cost.most or len(state.faces)
    if cost.most > cost.least:
        most -= state.fight_uses.get(_paid_key(seat, power), 0)
    return min(most, len(drawing.replaceable(state))) if power.replaces_draw else most


def pick_for(state: State, seat: Seat, source: int, power: Power) -> Pick | None:
    """What the move may name as its payment; None if it names nothing."""
    cost = power.cost
    if cost is None or cost.cards is None or cost.what not in ("pick", "anyones"):
        return None
    if cost.what == "anyones":
        cards = [card for other in state.seats for card in on_table(state, other, cost.cards)]
    else:
        cards = owned(state, seat, (cost.cards,))
    barred = NONE if power.ability.d10 and not state.faces[source].spent else source
    spare = tuple([card for card in cards if card != barred and not is_promised(state, card)])
    return Pick(spare, cost.least, min(len(spare), _allowance(state, seat, power, cost)))


def why_not_affordable(state: State, seat: Seat, source: int, power: Power, pick: Pick | None) -> str | None:
    cost = power.cost
    if power.gold and power.gold > purse.spare(state, seat):
        return f"It costs {power.gold:,} gold, and you have {purse.spare(state, seat):,} to spend."
    if cost is None:
        return None
    if cost.what == "hand":
        hand = [card for card in seat.hand if card != source]
        if len(hand) < cost.least:
            return f"It takes a hand of {cost.least} or more cards."
        return (
            "You have promised a card to your helper."
            if any(is_promised(state, card) for card in hand)
            else None
        )
    if pick is None or cost.cards is None:
        return "You have promised it to your helper." if is_promised(state, source) else None
    if len(pick.cards) < pick.least:
        return phrases.needs_discards(cost.cards, pick.least)
    return "You have paid all that it allows in one fight." if pick.most < pick.least else None


def why_not_payment(
    state: State, seat: Seat, source: int, power: Power, cards: tuple[int, ...]
) -> str | None:
    """The mistakes that deserve a reason of their own."""
    if source in cards and not power.ability.d10:
        return "A card cannot pay for its own ability."
    if any(card in seat.play and state.faces[card].is_curse for card in cards):
        return "A Curse on you cannot be spent."
    return None


def pay(state: State, seat: Seat, source: int, power: Power, named: tuple[int, ...]) -> int:
    """Discard the cost, and return how many cards it was."""
    cost = power.cost
    cards = list(named)
    purse.change(state, seat, -power.gold, "cost")
    if cost is not None and cost.what == "hand":
        cards = sorted(seat.hand)
    elif cost is not None and cost.what == "this":
        cards = [source] if source in seat.play else []
    elif cost is not None and cost.most > cost.least:
        key = _paid_key(seat, power)
        state.fight_uses[key] = state.fight_uses.get(key, 0) + len(cards)
    for owner in state.around(seat.number):
        theirs = [card for card in cards if _is_held_by(state, owner, card)]
        zones.discard(state, owner, theirs, "cost", with_loads=cost is not None and cost.what == "this")
    return len(cards)


def _is_held_by(state: State, seat: Seat, card: int) -> bool:
    return card in seat.hand or holder_of(state, card) == seat.number
