"""A reason, as the bot notes it down. The words come later, if anyone asks."""

from typing import Final

from doorkick.engine.moves import NONE


class Reason:
    """`topic` is a key of hints.toml, whose sentence says what the other fields stand for."""

    def __init__(
        self, topic: str, amount: int = 0, total: int = 0, seat: int = NONE, cards: tuple[int, ...] = ()
    ) -> None:
        self.topic: Final = topic
        self.amount: Final = amount
        self.total: Final = total
        self.seat: Final = seat
        self.cards: Final = cards
