"""Reading the position that a scenario of Quest starts from."""

from collections.abc import Iterator
from typing import Any, Final, cast

from msgspec import structs

from doorkick.cards.card import Card
from doorkick.cards.dungeon import ENTRANCE_TYPE, Link, LinkFace
from doorkick.engine.board import ENTRANCE, SIDES, Searched
from doorkick.engine.moves import NONE
from doorkick.packs import fields
from doorkick.quest.position import BoardSetup, LinkSetup, MonsterSetup, PawnSetup, RoomSetup
from doorkick.scenarios.faults import BadWords, unknown
from doorkick.scenarios.maps import THE_ENTRANCE, Chart, Sketch, read_map
from doorkick.scenarios.positions import PositionReader, QuestPosition
from doorkick.scenarios.source import Span
from doorkick.scenarios.words import SEATS, name_key

_ARROWS: Final = (0, 1, 2, 3, 0, 2)
"""The Monster Die's 1 to 4 lead north, east, south and west; 5 leads north and 6 south."""

BLANK_ROOM: Final = Card(pack="scenario", name="Blank Room", kind="room", arrows=_ARROWS)
BLANK_ENTRANCE: Final = structs.replace(BLANK_ROOM, name="Blank Entrance", type=ENTRANCE_TYPE)
BLANK_MONSTER: Final = Card(
    pack="scenario", name="Blank Monster", kind="monster", level=1, treasures=1, back="monster"
)

_KEYS: Final = ("map", "backs", "monster_deck", "next_rooms", "next_links")
_OF_A_ROOM: Final = ("room", "monsters", "pile", "gold", "searched")
_SEARCHED: Final = ("ransacked", "looted")
_MOST_GOLD: Final = 1_000_000
_MOST_HITS: Final = 99


class BoardReader(PositionReader):
    game = "quest"
    fewest_seats = 2
    highest_die = 10
    more_of_a_seat = ("room", "hits", "gold")

    def position(self, table: dict[str, Any], span: Span) -> QuestPosition:
        sketch = self._sketch(table.get("map", THE_ENTRANCE), span.key("map"))
        if sketch.faults:
            # The keys of rooms that could not be placed would each be a fault of their own.
            return QuestPosition((), board=BoardSetup((), ()), names=())
        chart = Chart(sketch.names.items())
        shared = self._shared(table, span, (*_KEYS, *sketch.rooms))
        seats = SEATS[: len(shared.seats)]
        keyed = {name: self._room_key(table, span, name) for name in sketch.rooms}
        blanks = self._blanks(table, span)
        board = BoardSetup(
            rooms=tuple(self._room(keyed[name], span.key(name), at) for name, at in sketch.rooms.items()),
            pawns=tuple(self._pawn(name, table.get(name), span.key(name), sketch) for name in seats),
            links=self._links(table.get("backs", {}), span.key("backs"), sketch, chart),
            standees=tuple(
                standee
                for name, place in sorted(sketch.rooms.items())
                for standee in self._standees(keyed[name], span.key(name), place, seats)
            ),
            monsters=self._cards(table, span, "monster_deck", "monster") + (BLANK_MONSTER,) * blanks,
            next_rooms=self._cards(table, span, "next_rooms", "room") + (BLANK_ROOM,) * blanks,
            next_links=(*self._next_links(table, span), *(Link(("open", "open")),) * blanks),
        )
        return QuestPosition(**structs.asdict(shared), board=board, names=tuple(sketch.names.items()))

    def _sketch(self, text: object, span: Span) -> Sketch:
        if not isinstance(text, str):
            self.fault(span, '"map" must be a picture in text, such as "E - A d B".')
            return Sketch(faults=[(0, "")])
        sketch, lines = read_map(text), []
        for row in map(str.strip, text.split("\n")):
            lines.append(span.text(row) if row else span)
            span = lines[-1].rest() if row else span
        for row_number, message in sketch.faults:
            self.fault(lines[row_number], message)
        return sketch

    def _room_key(self, table: dict[str, Any], span: Span, name: str) -> dict[str, Any]:
        key = table.get(name, {})
        if isinstance(key, dict):
            self._check_keys(key, span.key(name), _OF_A_ROOM)
            return key
        self.fault(span.key(name), f'"{name}" must be a table, such as {{ room = "Larder" }}.')
        return {}

    def _room(self, key: dict[str, Any], span: Span, place: int) -> RoomSetup:
        blank = BLANK_ENTRANCE if place == ENTRANCE else BLANK_ROOM
        card = self._card(str(key.get("room", blank.name)), span.key("room"), "room", "room") or blank
        if place == ENTRANCE and card.type != ENTRANCE_TYPE:
            self.fault(span.key("room"), f'E must be an Entrance, and "{card.name}" is not.')
        elif card.type != blank.type:
            self.fault(span.key("room"), f'Only E can be an Entrance, as "{card.name}" is.')
        searched = key.get("searched", "")
        if searched not in ("", *_SEARCHED):
            self.fault(span.key("searched"), unknown("state of a room", str(searched), _SEARCHED))
        gold = self._number(key.get("gold", 0), span.key("gold"), "A pile's gold", 0, _MOST_GOLD)
        return RoomSetup(place, card, cast(Searched, searched), self._cards(key, span, "pile"), gold)

    def _standees(
        self, key: dict[str, Any], span: Span, place: int, seats: tuple[str, ...]
    ) -> Iterator[MonsterSetup]:
        for entry in map(str, self._list(key, span, "monsters", '["Goose", "Blue: Troll"]')):
            at = span.key("monsters").text(entry)
            owner, _, name = entry.partition(":")
            if owner not in SEATS or name_key(entry) in self._catalogue:
                owner, name = "", entry
            card = self._card(name.strip(), at, "monsters", "monster")
            if owner and owner not in seats:
                self.fault(at, f"{owner} is not set up in this scenario.")
            elif card:
                yield MonsterSetup(card, place, seats.index(owner) if owner else NONE)

    def _pawn(self, name: str, table: object, span: Span, sketch: Sketch) -> PawnSetup:
        if not isinstance(table, dict):
            return PawnSetup()
        room = str(table.get("room", THE_ENTRANCE))
        if room not in sketch.rooms:
            self.fault(span.key("room"), unknown("room", room, sketch.rooms))
        return PawnSetup(
            sketch.rooms.get(room, ENTRANCE),
            self._number(table.get("hits", 0), span.key("hits"), f"{name}'s hits", 0, _MOST_HITS),
            self._number(table.get("gold", 0), span.key("gold"), f"{name}'s gold", 0, _MOST_GOLD),
        )

    def _face(self, word: object, at: Span) -> LinkFace:
        try:
            return cast(LinkFace, fields.link_face(word))
        except fields.BadValue as error:
            self.fault(at, f"{word!r} is not a face of a link. {error}")
            return "wall"

    def _links(self, backs: object, span: Span, sketch: Sketch, chart: Chart) -> tuple[LinkSetup, ...]:
        links = {place: LinkSetup(place, face, face) for place, face in sketch.links.items()}
        if not isinstance(backs, dict) or any(isinstance(face, dict) for face in backs.values()):
            self.fault(
                span, '"backs" must be a table with its keys in quotes, such as { "A.north" = "wall" }.'
            )
            return ()
        for name, face in backs.items():
            try:
                place = chart.link(name)
                if place - ENTRANCE in SIDES:
                    raise BadWords("The links of the Entrance are never flipped, so they have no backs.")
                if place not in links:
                    raise BadWords(f"{name} is not drawn on the map.")
                links[place] = LinkSetup(place, links[place].face, self._face(face, span.key(name)))
            except BadWords as error:
                self.fault(span.key(name), error)
        return tuple(links.values())

    def _next_links(self, table: dict[str, Any], span: Span) -> Iterator[Link]:
        for entry in map(str, self._list(table, span, "next_links", '["door", "red portal / wall"]')):
            face, slash, back = entry.partition("/")
            at = span.key("next_links").text(entry)
            front = self._face(face.strip(), at)
            yield Link((front, self._face(back.strip(), at) if slash else front))
