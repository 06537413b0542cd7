"""Trades and gifts: proposing them, and answering with yes, no or other terms."""

from typing import Final

from msgspec.structs import replace

from doorkick.bots.normal.appraisal import appraise
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.dressing import blocking_big_item
from doorkick.bots.normal.fees import answer, refused
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.worth import coin_value, exchange_gain, might, might_after, total_worth, worth
from doorkick.engine.moves import NONE, Move, Offer

_WORTH_PROPOSING: Final = 0.2
_SPITE: Final = 0.7
"""How much of its envy counts against a partner's gain."""
_AN_INSULT: Final = -0.25
"""It makes no counter-offer that leaves the other worse off than this."""
_OFFERS_EACH: Final = 2
_ROUNDS_APART: Final = 3
"""It goes to one rival at most this often, since it cannot remember whom it has asked."""
_MOST_SPARES: Final = 5
_SUMS: Final = (100, 200, 300, 400, 600, 800, 1000)


class Payment:
    def __init__(self, cards: list[int], gold: int = 0) -> None:
        self.cards: Final = cards
        self.gold: Final = gold


def _their_gain(mind: Mind, trade: Move) -> float:
    rival = mind.character(trade.seat)
    return exchange_gain(rival, list(trade.cards), list(trade.taking)) + coin_value(rival, trade.gold)


def _net_gain(mind: Mind, trade: Move) -> float:
    """From the trade as this seat would propose it."""
    mine = exchange_gain(mind.me, list(trade.taking), list(trade.cards)) - coin_value(mind.me, trade.gold)
    return mine - _SPITE * mind.envy(trade.seat) * max(0.0, _their_gain(mind, trade))


def _arms_a_winner(mind: Mind, trade: Move) -> bool:
    """Whether it makes a rival stronger who has only to win one fight, or to last to the Seventh Seal."""
    rival = mind.character(trade.seat)
    if not rival.is_at_the_brink() and trade.seat != mind.bonus_leader():
        return False
    gain = might_after(rival, list(trade.cards), list(trade.taking)) - might(rival)
    gain += sum([appraise(mind.faces[card]).spent for card in trade.cards], 0.0)
    return gain - sum([appraise(mind.faces[card]).spent for card in trade.taking], 0.0) > 0.1


def _payments(payer: Character, payee: Character, cards: list[int], purse: int) -> list[Payment]:
    """One or two of the cards that the payer would miss least for their worth to the payee, or gold."""
    ranked = sorted([(worth(payer, card) - worth(payee, card), card) for card in cards])
    spares = [card for _, card in ranked[:_MOST_SPARES]]
    payments = [Payment([card]) for card in spares]
    payments += [Payment([card, other]) for place, card in enumerate(spares) for other in spares[:place]]
    return payments + [Payment([], gold) for gold in _SUMS if gold <= purse]


# Answering


def answer_trade(mind: Mind, offer: Offer) -> Move:
    trade = Move("trade", seat=offer.by, cards=offer.taking, taking=offer.giving, gold=-offer.gold)
    if _arms_a_winner(mind, trade):
        return answer(mind, offer, False, "", "trade_arms_a_winner")
    if _net_gain(mind, trade) > mind.temperament.profit:
        return answer(mind, offer, True, "trade_is_good" if trade.cards or trade.gold > 0 else "a_gift", "")
    counter = _counter(mind, trade)
    return mind.because(counter, "trade_counter") or answer(mind, offer, False, "", "trade_is_bad")


def _counter(mind: Mind, trade: Move) -> Move | None:
    """The kindest change that makes it pay: more from them, something else, or less from this seat."""
    made = refused(mind, "trade", mind.seat, trade.seat)
    if len(made) >= _OFFERS_EACH or not (trade.cards or trade.gold > 0):
        return None
    best = Best(_AN_INSULT)
    for counter in _variations(mind, trade):
        theirs = _their_gain(mind, counter)
        if theirs <= best.value or _net_gain(mind, counter) <= max(0.02, mind.temperament.profit):
            continue
        is_new = not any(_is_repeated(counter, offer) for offer in made)
        if is_new and not _arms_a_winner(mind, counter) and not mind.refuses(counter):
            best.consider(counter, theirs)
    return best.move


def _is_repeated(trade: Move, offer: Offer) -> bool:
    return (set(trade.cards), set(trade.taking), trade.gold) == (
        set(offer.giving),
        set(offer.taking),
        offer.gold,
    )


def _variations(mind: Mind, trade: Move) -> list[Move]:
    listed = _listed(mind, trade.seat)
    if listed is None or listed.terms is None:
        return []
    others = [card for card in listed.terms.taking if card not in trade.taking]
    found: list[Move] = []
    for more in _payments(mind.character(trade.seat), mind.me, others, listed.terms.their_gold + trade.gold):
        found.append(replace(trade, taking=(*trade.taking, *more.cards), gold=trade.gold - more.gold))
        if trade.taking and more.cards:
            found.append(replace(trade, taking=tuple(more.cards)))
    for kept in trade.cards if len(trade.cards) > 1 else ():
        found.append(trade.picking([card for card in trade.cards if card != kept]))
    return [each for each in found if each.cards or each.gold > 0]


def _listed(mind: Mind, rival: int) -> Move | None:
    for move in mind.moves:
        if move.kind == "trade" and move.seat == rival:
            return move
    return None


# Proposing


def propose(mind: Mind) -> Move | None:
    """Payment for idle gear that suits this seat better."""
    listed = _opening(mind)
    # Nobody would arm a seat that is one kill from the win.
    if listed is None or not _has_idle_gear(mind, listed.seat) or mind.me.is_at_the_brink():
        return None
    return _purchase(mind, listed)


def _has_idle_gear(mind: Mind, seat: int) -> bool:
    return any(mind.faces[each.card].is_gear and not each.equipped for each in mind.view.seats[seat].play)


def _opening(mind: Mind) -> Move | None:
    """The listed trade with the rival whose round it is, if it is in the mood and has not tried already."""
    view = mind.view
    seats = len(view.seats)
    step = 1 + (view.turn_number - 1) // seats % max(_ROUNDS_APART, seats - 1)
    listed = _listed(mind, (mind.seat + step) % seats) if step < seats else None
    if listed is None or any(offer.by == mind.seat for offer in view.refused + view.offers):
        return None
    return listed if mind.whim("trade", mind.temperament.trading) else None


def _purchase(mind: Mind, listed: Move) -> Move | None:
    me, other, terms = mind.me, mind.character(listed.seat), listed.terms
    assert terms is not None
    wanted, surplus = NONE, _WORTH_PROPOSING
    for card in other.items:
        is_idle = card not in other.worn and card not in other.freed
        if is_idle and card in terms.taking and mind.faces[card].is_gear and me.can_use(card):
            gap = worth(me, card) - worth(other, card)
            if gap > surplus:
                wanted, surplus = card, gap
    if wanted == NONE:
        return None
    # The rival will want a part of what this seat gains.
    cut = mind.temperament.opening * _SPITE * mind.envy(mind.seat, listed.seat)
    least = worth(other, wanted) + cut * surplus
    best = Best(_WORTH_PROPOSING + max(0.0, mind.temperament.profit))
    for payment in _payments(me, other, list(terms.giving), terms.gold):
        if total_worth(other, payment.cards) + coin_value(other, payment.gold) >= least:
            trade = replace(listed, cards=tuple(payment.cards), taking=(wanted,), gold=payment.gold)
            gain = _net_gain(mind, trade)
            if gain > best.value and not _arms_a_winner(mind, trade) and not mind.refuses(trade):
                best.consider(trade, gain)
    return mind.because(best.move, "trade_for_gear")


def give_away(mind: Mind) -> Move | None:
    """A Big Item that is in the way, and that no sale would take, goes to a straggler."""
    has_big = any(mind.faces[card].big for card in mind.view.seats[mind.seat].hand)
    listed = _opening(mind) if has_big else None
    card = NONE if listed is None else blocking_big_item(mind.me)
    if listed is None or card == NONE or mind.envy(listed.seat) > 0.3:
        return None
    gift = replace(listed, cards=(card,), taking=(), gold=0)
    return None if mind.refuses(gift) else mind.because(gift, "give_away_a_burden")
