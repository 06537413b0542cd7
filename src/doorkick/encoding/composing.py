"""Putting a move together, one action at a time."""

from typing import Final

from msgspec.structs import replace

from doorkick.encoding import completion
from doorkick.encoding.actions import CARDS, COINS, HELP, MOVE, NUMBERS, TRADE, Actions
from doorkick.engine.moves import Move, Pick, Terms
from doorkick.rules import legality
from doorkick.rules.frames import PickBig
from doorkick.rules.state import Seat, State


class Composer:
    """Every action in `legal` leads to a legal move, and there are always two or more: any other is taken."""

    def __init__(self, actions: Actions, state: State, seat: Seat, listed: list[Move]) -> None:
        self._actions: Final = actions
        self._state: Final = state
        self._seat: Final = seat
        self.stage = MOVE
        self.candidates = listed
        """The listed moves that fit the actions so far."""
        self._next = [actions.opening(state, seat.number, move) for move in listed]
        """The next action of each."""
        self._depth = 0
        self.legal = self._next
        """An action may be here more than once."""
        self.cards: list[int] = []
        self.treasures = 0
        self.gold = 0
        self.first = False
        self.skipped = 0
        """How often `more` has been taken."""
        self.move: Move | None = None
        """Once it is whole."""
        self._take_forced()

    def take(self, action: int) -> None:
        """The action must be in `legal`."""
        self._take(action)
        self._take_forced()

    def _take_forced(self) -> None:
        while self.move is None and self._is_forced():
            self._take(self.legal[0])

    def _is_forced(self) -> bool:
        first = self.legal[0]
        return all(action == first for action in self.legal)

    def _take(self, action: int) -> None:
        if self.stage < CARDS:
            self._narrow(action)
        elif action == self._actions.done:
            self.move = self._filled()
        else:
            self._add(action)
            self._offer_details()

    # Telling listed moves apart

    def _narrow(self, action: int) -> None:
        self.skipped += int(action == self._actions.more)
        moves = [move for place, move in enumerate(self.candidates) if self._next[place] == action]
        self.candidates = moves
        if len(moves) > 1:
            sequels = [self._actions.sequel(self._state, self._seat.number, move) for move in moves]
            # Two ways through Portals may be listed as the same move.
            if self._depth < len(sequels[0]):
                self.stage = sequels[0][self._depth][0]
                self.legal = self._next = [sequel[self._depth][1] for sequel in sequels]
                self._depth += 1
                return
        move = moves[0]
        if move.pick is None and move.terms is None:
            self.move = move
        else:
            self.stage = CARDS if move.terms is None else TRADE if move.kind == "trade" else HELP
            self._offer_details()

    # Filling one in

    def _add(self, action: int) -> None:
        actions = self._actions
        if action >= actions.card:
            self.cards.append(action - actions.card)
        elif action >= actions.charge:
            self.gold -= COINS[action - actions.charge]
        elif action >= actions.pay:
            self.gold += COINS[action - actions.pay]
        elif action == actions.first:
            self.first = True
        else:
            self.treasures += action - actions.number + 1

    def _offer_details(self) -> None:
        move = self.candidates[0]
        pick, terms = move.pick, move.terms
        if pick is not None:
            self.legal = self._for_pick(pick)
        elif terms is not None:
            self.legal = (
                self._for_trade(move, terms) if self.stage == TRADE else self._for_help(move, terms)
            ) + self._coins(terms)

    def _as_actions(self, cards: list[int]) -> list[int]:
        start = self._actions.card
        return [start + card for card in cards]

    def _for_pick(self, pick: Pick) -> list[int]:
        state = self._state
        cards = completion.for_pick(state, pick, self.cards)
        legal = self._as_actions(cards)
        if not completion.is_paid(state, pick, self.cards):
            # When every card is needed, their order is not worth asking.
            needs_all = len(self.cards) + len(cards) == pick.least or (
                pick.gold > 0 and self._needs_all(pick, cards)
            )
            return legal[:1] if needs_all else legal
        # A sale that answers having too many Big Items must include one.
        doubtful = isinstance(state.stack[-1], PickBig)
        if not doubtful or legality.refusal(state, self._seat, self._filled()) is None:
            legal.append(self._actions.done)
        return legal

    def _needs_all(self, pick: Pick, cards: list[int]) -> bool:
        for spare in cards:
            if completion.is_paid(self._state, pick, self.cards + [card for card in cards if card != spare]):
                return False
        return True

    def _for_trade(self, move: Move, terms: Terms) -> list[int]:
        state, chosen = self._state, self.cards
        swap = completion.Swap(state, self._seat, state.seats[move.seat], terms.giving, terms.taking)
        cards = [
            card for card in terms.giving + terms.taking if card not in chosen and swap.can_add(card, chosen)
        ]
        legal = self._as_actions(cards)
        if (chosen or self.gold) and swap.is_balanced(chosen):
            legal.append(self._actions.done)
        return legal

    def _for_help(self, move: Move, terms: Terms) -> list[int]:
        actions = self._actions
        helper = self._state.seats[move.seat] if move.kind == "ask" else self._seat
        items = [card for card in self.cards if card in terms.giving]
        cards = completion.for_help(self._state, helper, terms.giving, items)
        legal = self._as_actions(cards + [card for card in terms.playing if card not in self.cards])
        if self.treasures % NUMBERS == 0:
            legal += [actions.number + each for each in range(min(NUMBERS, terms.treasures - self.treasures))]
        if self.treasures and not self.first:
            legal.append(actions.first)
        legal.append(actions.done)
        return legal

    def _coins(self, terms: Terms) -> list[int]:
        legal: list[int] = []
        if self._actions.has_gold:
            for place, coin in enumerate(COINS):
                if 0 <= self.gold <= terms.gold - coin:
                    legal.append(self._actions.pay + place)
                if 0 <= -self.gold <= terms.their_gold - coin:
                    legal.append(self._actions.charge + place)
        return legal

    def _filled(self) -> Move:
        move = self.candidates[0]
        terms = move.terms
        if terms is None:
            return replace(move, cards=tuple(self.cards))
        return replace(
            move,
            cards=self._among(terms.giving),
            taking=self._among(terms.taking),
            playing=self._among(terms.playing),
            treasures=self.treasures,
            first=self.first,
            gold=self.gold,
        )

    def _among(self, cards: tuple[int, ...]) -> tuple[int, ...]:
        return tuple([card for card in self.cards if card in cards])
