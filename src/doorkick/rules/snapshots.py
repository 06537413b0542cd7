"""The stored form of a game, in two halves: what everyone knows, and the secrets.

Unknown fields are refused, so that an older release cannot drop part of a newer game by opening it.
"""

from typing import Any, Generic, TypeVar

from msgspec import Raw, Struct

from doorkick.cards.card import Card
from doorkick.cards.dungeon import Link
from doorkick.cards.stacking import Stacking
from doorkick.engine.moves import NONE, Offer
from doorkick.engine.views import Phase, Sex
from doorkick.rules.records import Fight, Lasting, News

F = TypeVar("F")
"""A game's frames."""
B = TypeVar("B")
"""A game's board."""


class OpenSeat(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    level: int
    sex: Sex
    sex_changed: bool
    dead: bool
    undealt: bool
    play: tuple[int, ...]
    active: tuple[int, ...]
    freed: tuple[tuple[int, int], ...]
    lasting: tuple[Lasting, ...]
    offers_made: int
    gear_changes: int
    gold: int = 0
    room: int = NONE


class Open(Struct, Generic[F, B], frozen=True, gc=False, forbid_unknown_fields=True):
    seats: tuple[OpenSeat, ...]
    middle: tuple[int, ...]
    pot: tuple[int, ...]
    stack: tuple[F, ...]
    fight: Fight | None
    offers: tuple[Offer, ...]
    refused: tuple[Offer, ...]
    turn: int
    turn_number: int
    phase: Phase
    may_loot: bool
    after_combat: bool
    turn_uses: dict[str, int]
    fight_uses: dict[str, int]
    last_id: int
    outcome: int
    lost_gold: int
    untidy: int
    winners: tuple[int, ...]
    ending: str
    rules: tuple[str, ...]
    winning_level: int
    seals: tuple[int, ...] = ()
    mourned: int = NONE
    attached: tuple[tuple[int, int], ...] = ()
    news: tuple[News, ...] = ()
    board: B | None = None


class Secrets(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    decks: tuple[tuple[int, ...], ...]
    discards: tuple[tuple[int, ...], ...]
    hands: tuple[tuple[int, ...], ...]
    fresh: tuple[int, ...]
    seen: tuple[int, ...]
    seed: str
    rolls: int = 0
    picks: int = 0
    shuffles: int = 0
    loaded_dice: tuple[int, ...] | None = None
    seal_deck: tuple[int, ...] = ()


class Recall(Struct, frozen=True, gc=False):
    """What a view carries for `imagine`, beyond what it shows."""

    open: Open[Any, Any]
    discards: tuple[tuple[int, ...], ...]
    """Top card last, with NONE for each card that the seat never saw."""
    fresh: tuple[int, ...]
    seal_deck: tuple[int, ...]
    """Likewise: a closed Seal goes to the bottom in full view."""


class Catalog(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Card number n is `cards[numbers[n]]`."""

    format: int
    cards: tuple[Card, ...]
    numbers: tuple[int, ...]
    stacking: tuple[Stacking, ...] = ()
    """The types that the packs declared."""
    links: tuple[Link, ...] = ()


class Header(Struct, frozen=True, gc=False):
    format: int


class Cover(Header, frozen=True):
    """Enough to tell which game it is."""

    catalog: Raw


class Save(Cover, Generic[F, B], frozen=True, forbid_unknown_fields=True):
    open: Open[F, B]
    secrets: Secrets


def save_type(frames: Any, board: Any) -> Any:
    return Save[frames, board]
