"""Which cards a view or an event shows."""

from typing import Final

from doorkick.engine.events import Event
from doorkick.engine.views import Question, TableView

_CARD_FIELDS: Final = frozenset(
    (
        "active",
        "attached",
        "boss",
        "card",
        "cards",
        "discards",
        "enhancers",
        "face",
        "fought",
        "freed",
        "freed_by",
        "fresh",
        "giving",
        "hand",
        "middle",
        "monster",
        "monsters",
        "on",
        "open",
        "partner",
        "play",
        "played",
        "playing",
        "pot",
        "room",
        "seal_deck",
        "seals",
        "taking",
        "top",
    )
)


def mentioned(shown: TableView | Event) -> set[int]:
    found: set[int] = set()
    _collect(shown, False, found)
    return found


def _collect(value: object, holds_cards: bool, found: set[int]) -> None:
    if isinstance(value, int):
        if holds_cards and not isinstance(value, bool) and value >= 0:
            found.add(value)
    elif isinstance(value, tuple):
        for each in value:
            _collect(each, holds_cards, found)
    else:
        for name in getattr(value, "__struct_fields__", ()):
            field = getattr(value, name)
            # A die has a face and a pile has a count of discards, and neither is a card.
            is_number = (isinstance(value, Question) and name == "face") or (
                name == "discards" and isinstance(field, int)
            )
            _collect(field, name in _CARD_FIELDS and not is_number, found)
