"""A pack as the workshop keeps it: a draft whose entries have ids, so that they can be saved one by one."""

from typing import Final

from msgspec import json
from msgspec.structs import replace

from doorkick.cards.dungeon import GameName
from doorkick.packs.drafts import Draft, Entry
from doorkick.packs.tables import TABLES
from doorkick.tables.table import TableError
from doorkick.workshop.messages import Document, DraftCard, PackChanges, PackSummary, Scalar, Value

MOST_BYTES: Final = 5_000_000
MOST_ENTRIES: Final = 6000
"""More than a pack may have in play, so that one that has gone over can still be saved, and cut down."""
LONGEST_HEADING: Final = 1000
_ICONS_SHOWN: Final = 3


def as_draft(document: Document) -> Draft:
    entries = [Entry(card.table, card.values) for card in document.cards]
    return Draft(name=document.name, about=document.about, game=document.game, entries=entries)


def from_draft(draft: Draft) -> Document:
    """An entry's id is its index."""
    cards = tuple(
        DraftCard(index, entry.table, {key: _value(value) for key, value in entry.values.items()})
        for index, entry in enumerate(draft.entries)
    )
    game: GameName = "quest" if draft.game.strip().casefold() == "quest" else "cards"
    return Document(draft.name, draft.about, game, cards)


def _value(value: object) -> Value:
    return [_scalar(each) for each in value] if isinstance(value, list | tuple) else _scalar(value)


def _scalar(value: object) -> Scalar:
    """What no key can hold, such as a date, is kept as text for its author to mend."""
    if isinstance(value, str) or (isinstance(value, int | float) and abs(value) < 2**53):
        return value
    return "a huge number" if isinstance(value, int) else str(value)


def changed(document: Document, changes: PackChanges) -> Document:
    cards = {card.id: card for card in (*document.cards, *changes.put)}
    for gone in changes.remove:
        cards.pop(gone, None)
    return replace(
        document,
        name=document.name if changes.name is None else changes.name,
        about=document.about if changes.about is None else changes.about,
        cards=tuple(cards[number] for number in sorted(cards)),
    )


def ordered(document: Document) -> Document:
    if len({card.id for card in document.cards}) < len(document.cards):
        raise TableError("Two of these cards have the same id.")
    return changed(document, PackChanges(0))


def encoded(document: Document) -> bytes:
    """Raises `TableError` if it is too large to keep."""
    if len(document.cards) > MOST_ENTRIES:
        raise TableError(
            f"The workshop keeps {MOST_ENTRIES:,} cards in a pack at most, not {len(document.cards):,}."
        )
    if max(len(document.name), len(document.about)) > LONGEST_HEADING:
        raise TableError(f"A pack's name and description may not pass {LONGEST_HEADING:,} characters.")
    data = json.encode(document)
    if len(data) > MOST_BYTES:
        raise TableError(
            f"The workshop keeps {MOST_BYTES:,} bytes in a pack at most, and this has {len(data):,}."
        )
    return data


def summary(pack: str, document: Document, now: float) -> PackSummary:
    cards = [card for card in document.cards if card.table in TABLES]
    named = (card.values.get("icon") for card in cards)
    icons = [icon for icon in named if isinstance(icon, str) and 0 < len(icon) < 100][:_ICONS_SHOWN]
    copies = (card.values.get("copies") for card in cards)
    count = sum(each if isinstance(each, int) and 0 < each < 100 else 1 for each in copies)
    seals = any(card.table == "seal" for card in cards)
    return PackSummary(pack, document.name, document.about, document.game, count, seals, tuple(icons), now)
