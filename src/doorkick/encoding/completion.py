"""Which cards may join a selection or a deal, such that it can still be made legal."""

from doorkick.engine.moves import Pick
from doorkick.rules import carrying
from doorkick.rules.selection import price, worth
from doorkick.rules.state import Seat, State


def for_pick(state: State, pick: Pick, chosen: list[int]) -> list[int]:
    if len(chosen) >= pick.most:
        return []
    left = [card for card in pick.cards if card not in chosen]
    if not pick.no_spare:
        return left
    short = pick.gold - worth(state, chosen)
    if short <= 0:
        return []
    paid = [price(state, card) for card in chosen]
    prices = [price(state, card) for card in left]
    return [
        card
        for place, card in enumerate(left)
        if _can_pay(short - prices[place], min([*paid, prices[place]]), prices[:place] + prices[place + 1 :])
    ]


def _can_pay(short: int, cheapest: int, prices: list[int]) -> bool:
    """Whether some of these prices make up the shortfall, and overpay by less than any card is worth."""
    sums = {0}
    for each in prices:
        if each > cheapest:
            sums |= {total + each for total in sums if total < short}
    # The cheap ones, added dearest first, can never overpay by too much.
    cheap = sum([each for each in prices if each <= cheapest])
    return any(short - cheap <= total < short + cheapest for total in sums)


def is_paid(state: State, pick: Pick, chosen: list[int]) -> bool:
    return len(chosen) >= pick.least and (not pick.gold or worth(state, chosen, pick.doubles) >= pick.gold)


def is_limited(state: State, card: int) -> bool:
    face = state.faces[card]
    return face.big or bool(face.retinue)


def for_help(state: State, helper: Seat, items: tuple[int, ...], chosen: list[int]) -> list[int]:
    return [
        card
        for card in items
        if card not in chosen
        and (not is_limited(state, card) or carrying.can_carry(state, helper, (*chosen, card)))
    ]


class Swap:
    """The limits on a trade. One Big Item too many is no dead end while another can go the other way."""

    def __init__(
        self, state: State, seat: Seat, other: Seat, giving: tuple[int, ...], taking: tuple[int, ...]
    ) -> None:
        self._state = state
        self._seat = seat
        self._other = other
        self._giving = giving
        self._taking = taking

    def can_add(self, card: int, chosen: list[int]) -> bool:
        if not is_limited(self._state, card):
            return True
        group = carrying.group_of(self._state, card)
        return self._can_balance(group, [*self._of(group, chosen), card])

    def is_balanced(self, chosen: list[int]) -> bool:
        limited = [card for card in chosen if is_limited(self._state, card)]
        return not limited or self._overloaded(limited) is None

    def _of(self, group: str, cards: list[int]) -> list[int]:
        return [card for card in cards if carrying.group_of(self._state, card) == group]

    def _overloaded(self, chosen: list[int]) -> Seat | None:
        given = tuple([card for card in chosen if card in self._giving])
        taken = tuple([card for card in chosen if card not in self._giving])
        if not carrying.can_carry(self._state, self._seat, taken, given):
            return self._seat
        return None if carrying.can_carry(self._state, self._other, given, taken) else self._other

    def _can_balance(self, group: str, chosen: list[int]) -> bool:
        seat = self._overloaded(chosen)
        if seat is None:
            return True
        theirs = self._of(group, list(self._giving if seat is self._seat else self._taking))
        return any(
            self._can_balance(group, [*chosen, card])
            for card in theirs
            if card not in chosen and card not in seat.freed
        )
