"""Reading the position that a scenario starts from."""

from collections.abc import Collection, Mapping
from typing import Any, Final

from doorkick.cards.card import Card
from doorkick.cards.dungeon import GameName
from doorkick.cards.stacking import Stacking
from doorkick.engine.house_rules import of_game, winning_level
from doorkick.quest.position import BoardSetup
from doorkick.rules.position import Position, SeatSetup
from doorkick.scenarios.faults import BadWords, unknown
from doorkick.scenarios.source import Span
from doorkick.scenarios.words import SEATS, name_key

BLANK_DOOR: Final = Card(pack="scenario", name="Blank Door", kind="door")
BLANK_TREASURE: Final = Card(pack="scenario", name="Blank Treasure", kind="treasure")

_PILES: Final = {
    "doors": "door",
    "treasures": "treasure",
    "door_discards": "door",
    "treasure_discards": "treasure",
    "seals": "seal",
    "open_seals": "seal",
}
_OF_SEALS: Final = ("seals", "open_seals")
_KEYS: Final = (
    "title",
    "script",
    "dice",
    "blanks",
    "rules",
    *(k for k in _PILES if k not in _OF_SEALS),
    *SEATS,
)
_MOST_BLANKS: Final = 1000


class QuestPosition(Position, frozen=True, kw_only=True):
    board: BoardSetup
    names: tuple[tuple[str, int], ...]
    """The places that the map gives a letter or a digit."""


class PositionReader:
    """Reads on past a fault, so that one run reports them all."""

    game: GameName = "cards"
    fewest_seats = 3
    highest_die = 6
    more_of_a_seat: tuple[str, ...] = ()

    def __init__(self, catalogue: Mapping[str, Card], stacking: tuple[Stacking, ...]) -> None:
        self._stacking = stacking
        self._catalogue = catalogue
        self.faults: list[tuple[int, str]] = []

    def fault(self, at: Span, message: str | BadWords) -> None:
        if (at.first, str(message)) not in self.faults:
            self.faults.append((at.first, str(message)))

    def position(self, table: dict[str, Any], span: Span) -> Position:
        return self._shared(table, span, _OF_SEALS)

    def _shared(self, table: dict[str, Any], span: Span, more_keys: Collection[str]) -> Position:
        """What a position has in either game."""
        self._check_keys(table, span, (*_KEYS, *more_keys))
        seats = SEATS[: max(self.fewest_seats, *(n * (name in table) for n, name in enumerate(SEATS, 1)))]
        blanks = self._blanks(table, span)
        dice = self._list(table, span, "dice", "[4, 1]")
        piles = {key: self._cards(table, span, key, deck) for key, deck in _PILES.items()}
        rules = self._rules(table, span)
        top = winning_level(rules) - (self.game == "cards")
        return Position(
            seats=tuple(self._seat(name, table.get(name, {}), span.key(name), top) for name in seats),
            doors=piles["doors"] + (BLANK_DOOR,) * blanks,
            treasures=piles["treasures"] + (BLANK_TREASURE,) * blanks,
            door_discards=piles["door_discards"],
            treasure_discards=piles["treasure_discards"],
            dice=tuple(self._number(face, span.key("dice"), "A die", 1, self.highest_die) for face in dice),
            rules=rules,
            seals=piles["seals"],
            open_seals=piles["open_seals"],
            stacking=self._stacking,
        )

    def _blanks(self, table: dict[str, Any], span: Span) -> int:
        return self._number(table.get("blanks", 20), span.key("blanks"), '"blanks"', 0, _MOST_BLANKS)

    def _rules(self, table: dict[str, Any], span: Span) -> tuple[str, ...]:
        names = [str(name) for name in self._list(table, span, "rules", '["quick"]')]
        for name in names:
            if name not in of_game(self.game):
                self.fault(span.key("rules").text(name), unknown("house rule", name, of_game(self.game)))
        return tuple(names)

    def _check_keys(self, table: dict[str, Any], span: Span, keys: Collection[str]) -> None:
        for key in table:
            if key not in keys:
                self.fault(span.key(key), unknown("key", key, keys))

    def _seat(self, name: str, table: object, span: Span, top_level: int) -> SeatSetup:
        if not isinstance(table, dict):
            self.fault(span, f'"{name}" must be a table, such as {{ level = 3 }}.')
            return SeatSetup()
        self._check_keys(table, span, (*SeatSetup.__struct_fields__, *self.more_of_a_seat))
        sex = table.get("sex", "male")
        if sex not in ("male", "female"):
            self.fault(span.key("sex"), unknown("sex", str(sex), ("male", "female")))
        return SeatSetup(
            level=self._number(
                table.get("level", 1), span.key("level"), f"{name}'s level", 1, max(9, top_level)
            ),
            sex=sex,
            hand=self._cards(table, span, "hand"),
            play=self._cards(table, span, "play"),
            carried=self._cards(table, span, "carried"),
        )

    def _number(self, value: object, at: Span, what: str, least: int, most: int) -> int:
        if type(value) is int and least <= value <= most:
            return value
        self.fault(at, f"{what} must be a whole number from {least} to {most}, not {value!r}.")
        return least

    def _list(self, table: dict[str, Any], span: Span, key: str, example: str) -> list[object]:
        value = table.get(key, [])
        if isinstance(value, list):
            return value
        self.fault(span.key(key), f'"{key}" must be a list, such as {example}.')
        return []

    def _cards(self, table: dict[str, Any], span: Span, key: str, deck: str = "") -> tuple[Card, ...]:
        names = map(str, self._list(table, span, key, '["Elf"]'))
        return tuple(filter(None, (self._card(name, span.key(key), key, deck) for name in names)))

    def _card(self, name: str, span: Span, key: str, deck: str) -> Card | None:
        card = self._catalogue.get(name_key(name))
        if card is None:
            self.fault(span.text(name), unknown("card", name, self._catalogue))
        elif deck not in ("", card.deck):
            self.fault(span.text(name), f'"{name}" is a {card.deck.title()}, so not for "{key}".')
        else:
            return card
        return None


def cards_in(position: Position) -> list[Card]:
    cards = [*position.doors, *position.treasures, *position.door_discards, *position.treasure_discards]
    cards += [*position.seals, *position.open_seals]
    for seat in position.seats:
        cards += [*seat.hand, *seat.play, *seat.carried]
    if isinstance(position, QuestPosition):
        board = position.board
        cards += [card for room in board.rooms for card in (room.card, *room.dropped)]
        cards += [*(each.card for each in board.standees), *board.monsters, *board.next_rooms]
    return cards
