"""The cards of one game, numbered. Which cards exist is public; where they are is not."""

from collections.abc import Iterable
from typing import Any, Final

from doorkick.cards.card import Card
from doorkick.engine.faces import Face


class Library:
    """`library[n]` is card number n. Copies of a card have a number each."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.all: Final[tuple[Card, ...]] = tuple(cards)
        shared: dict[Card, Face] = {}
        faces: list[Face] = []
        for card in self.all:
            face = shared.get(card)
            if face is None:
                face = shared[card] = Face(card)
            faces.append(face)
        self.faces: Final = faces
        self.encoded = b""
        """Its stored form, once known. Games name it by hash, so it is never encoded a second time."""

    def __len__(self) -> int:
        return len(self.all)

    def __getitem__(self, number: int) -> Card:
        if number < 0:
            raise IndexError(f"There is no card number {number}.")
        return self.all[number]

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Library) and self.all == other.all)

    def __hash__(self) -> int:
        return len(self.all)

    def __repr__(self) -> str:
        return f"<Library of {len(self.all)} cards>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Library, (self.all,)
