"""Follows the decks from their shuffles, to see that every card drawn was the one on top."""

from collections import deque
from collections.abc import Iterable, Sequence

from doorkick.replays.facts import NOTHING, Draw, Facts, Happening, Layout, Pile, Seals
from doorkick.replays.recording import Plain


class Misdeal(Exception):
    """The cards did not come as the shuffles say. Nothing after this can be followed."""


def _in_order(some: Iterable[int], whole: Iterable[int]) -> bool:
    rest = iter(whole)
    return all(card in rest for card in some)


class _Deck:
    def __init__(self, title: str, shuffle: Draw) -> None:
        self.title = title
        self.owns = frozenset(shuffle.before)
        self.left = deque(reversed(shuffle.after))
        """Top first."""
        self.stale = 0
        """A reshuffle is told before the draw that ran the deck out. This many old cards are still on top."""
        self.tops: dict[int, None] = {}
        """The discards that have been seen on top of the pile, in that order."""


class Decks:
    """Give it each step in turn. Its methods raise `Misdeal`."""

    def __init__(self, cards: Sequence[Plain]) -> None:
        self._cards = cards
        self._decks: dict[str, _Deck] = {}
        self._seals = _Deck("Seal", Draw("shuffle", 0))
        self._open_seals: list[int] = []
        self._fetched: set[int] = set()
        self.drawn = 0

    def deal(self, opening: Facts) -> None:
        shuffles, picks, table = opening.draws("shuffle"), opening.draws("pick"), opening.table
        if len(shuffles) < 2 or not picks or table is None:
            raise Misdeal("The deal does not record a shuffle of each deck and a pick of who starts.")
        doors, treasures = shuffles[0].before, shuffles[1].before
        seals, rooms = self._numbers("kind", "seal"), self._numbers("kind", "room")
        monsters = self._numbers("deck", "monster")
        if seals:
            if len(shuffles) < 3 or shuffles[2].before != seals:
                raise Misdeal("The third shuffle does not start from the game's Seals, in number order.")
            self._seals = _Deck("Seal", shuffles.pop(2))
        self._decks = {"door": _Deck("Door", shuffles[0]), "treasure": _Deck("Treasure", shuffles[1])}
        if table.board is not None:
            if len(shuffles) < 3 or shuffles[2].before != monsters:
                raise Misdeal("The third shuffle does not start from the Monster deck, in number order.")
            self._decks["monster"] = _Deck("Monster", shuffles.pop(2))
        whole = sorted(doors + treasures + seals + monsters + rooms) == list(range(len(self._cards)))
        if not whole or list(doors) != sorted(doors) or list(treasures) != sorted(treasures):
            raise Misdeal(
                "The first two shuffles do not start from all of the game's cards, in number order."
            )
        first, seats = picks[0].result, len(table.seats)
        if (first, picks[0].among) != (table.turn, seats):
            raise Misdeal(
                f"Seat {table.turn} of {seats} starts, but the pick was seat {first} of {picks[0].among}."
            )
        for shuffle in shuffles[2:]:
            self._reshuffle(self._decks["door" if set(shuffle.before) <= set(doors) else "treasure"], shuffle)
        hands = [card for seat in table.seats[first:] + table.seats[:first] for card in seat.hand]
        for deck, pile in self._piles(table):
            dealt = [self._pop(deck) for _ in range(min(len(deck.left) - pile.deck, len(deck.left)))]
            if not _in_order((card for card in hands if card in deck.owns), dealt):
                raise Misdeal(f"The opening hands are not the top of the {deck.title} deck, seat by seat.")
        self._compare(table)

    def follow(self, step: Facts) -> None:
        shuffles = step.draws("shuffle")
        if [len(it.before) for it in shuffles] != [it.amount for it in step.told("shuffle")]:
            raise Misdeal("The shuffles that the log tells of are not the recorded ones.")
        coming = iter(shuffles)
        for event in step.events:
            if event.kind == "shuffle" and event.cards:
                self._shuffle_in(self._named(event), event.cards, next(coming))
            elif event.kind in ("seal_opens", "seal_closes"):
                self._turn_seal(event)
            elif event.kind == "shuffle":
                self._reshuffle(self._named(event), next(coming))
            elif event.kind in ("draw", "draw_face_up"):
                self._take(self._named(event), event.cards)
            elif event.kind == "kick":
                self._kick(event.card)
            elif event.kind == "fetch":
                self._fetched = set(event.cards)
                self._undiscard(event.cards)
            elif event.kind == "correction":
                self._undiscard([event.card])
        if step.table is not None:
            self._compare(step.table)

    def _kick(self, card: int) -> None:
        """A card dug out of the discards may stand in for the top of the deck."""
        if card != NOTHING and card not in self._fetched:
            self._take(self._decks["door"], [card])
        self._fetched = set()

    def _take(self, deck: _Deck, cards: Iterable[int]) -> None:
        for card in cards:
            top = self._pop(deck) if deck.left else NOTHING
            if card != top or top == NOTHING:
                raise Misdeal(f"{self._name(card)} is drawn, but the top {deck.title} was {self._name(top)}.")

    def _pop(self, deck: _Deck) -> int:
        self.drawn += 1
        deck.stale = max(0, deck.stale - 1)
        return deck.left.popleft()

    def _reshuffle(self, deck: _Deck, shuffle: Draw) -> None:
        cards = set(shuffle.before)
        if len(cards) != len(shuffle.before) or not cards <= deck.owns or not cards.isdisjoint(deck.left):
            raise Misdeal(f"The new {deck.title} deck holds a card that cannot have been among its discards.")
        if not _in_order(deck.tops, shuffle.before):
            raise Misdeal(f"The shuffle does not start from the {deck.title} discards as they lay.")
        deck.stale = len(deck.left)
        deck.left.extend(reversed(shuffle.after))
        deck.tops.clear()
        self._fetched -= cards

    def _shuffle_in(self, deck: _Deck, cards: tuple[int, ...], shuffle: Draw) -> None:
        fresh = set(cards) <= deck.owns and set(cards).isdisjoint(deck.left)
        if not fresh or shuffle.before != (*reversed(deck.left), *cards):
            raise Misdeal(f"The shuffle does not start from the {deck.title} deck and the cards put back.")
        deck.left = deque(reversed(shuffle.after))
        self._undiscard(cards)
        self._fetched -= set(cards)

    def _turn_seal(self, event: Happening) -> None:
        if event.kind == "seal_opens":
            self._take(self._seals, [event.card])
            self._open_seals.append(event.card)
        elif self._open_seals[-1:] == [event.card]:
            self._seals.left.append(self._open_seals.pop())
        else:
            raise Misdeal(f"{self._name(event.card)} is closed, but it is not the Seal on top.")

    def _undiscard(self, cards: Sequence[int]) -> None:
        for deck in self._decks.values():
            for card in cards:
                deck.tops.pop(card, None)

    def _compare(self, table: Layout) -> None:
        out = table.out()
        if len(set(out)) != len(out):
            raise Misdeal("The table shows one card in two places.")
        if (table.seals or Seals()) != Seals(tuple(self._open_seals), len(self._seals.left)):
            raise Misdeal("The table shows other Seals than those that were opened and closed.")
        self._undiscard(out)
        for deck, pile in self._piles(table):
            if deck.stale:
                raise Misdeal(f"The {deck.title} discards are shuffled before the deck has run out.")
            if pile.deck != len(deck.left):
                raise Misdeal(
                    f"The {deck.title} deck has {pile.deck} cards, and should have {len(deck.left)}."
                )
            if early := {*out, pile.top}.intersection(deck.left):
                raise Misdeal(f"{self._name(min(early))} is out, and should be in the {deck.title} deck.")
            if pile.deck + pile.discards + len(deck.owns.intersection(out)) != len(deck.owns):
                raise Misdeal(f"The table does not account for all {len(deck.owns)} {deck.title} cards.")
            if pile.top != NOTHING:
                self._undiscard([pile.top])
                deck.tops[pile.top] = None

    def _piles(self, table: Layout) -> list[tuple[_Deck, Pile]]:
        piles = {"door": table.doors, "treasure": table.treasures}
        if table.board is not None:
            piles["monster"] = table.board.monster_deck
        if piles.keys() != self._decks.keys():
            raise Misdeal("The table shows other decks than those that were dealt.")
        return [(self._decks[name], pile) for name, pile in piles.items()]

    def _numbers(self, field: str, value: str) -> tuple[int, ...]:
        return tuple(number for number, card in enumerate(self._cards) if card.get(field) == value)

    def _named(self, event: Happening) -> _Deck:
        if event.word not in self._decks:
            raise Misdeal(f"There is no deck called {event.word!r}.")
        return self._decks[event.word]

    def _name(self, card: int) -> str:
        if not 0 <= card < len(self._cards):
            return "no card"
        return f"{self._cards[card].get('name')!r} (card {card})"
