"""A Quest map as a picture in text: reading one, naming its places, and drawing it again."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Final

from doorkick.cards.dungeon import LinkFace
from doorkick.engine.board import ENTRANCE, ROW, SIDES
from doorkick.scenarios.faults import BadWords, unknown

THE_ENTRANCE: Final = "E"
EMPTY: Final = tuple("123456789")
"""These name places that have no room yet."""
COMPASS: Final = dict(zip(("north", "east", "south", "west"), SIDES, strict=True))

_SIGNS: Final[dict[str, LinkFace]] = {
    "|": "open",
    "-": "open",
    "d": "door",
    "k": "locked",
    "h": "hidden",
    "#": "wall",
    "r": "red",
    "b": "blue",
    "g": "green",
    "y": "yellow",
    "o": "orange",
    "p": "purple",
    "w": "wild",
}
_SIGN_OF: Final = {face: sign for sign, face in _SIGNS.items()}
_WIDEST: Final = 200
"""In lines or columns. It keeps a picture well inside the grid."""


@dataclass
class Sketch:
    """What a picture shows. Each fault has its line, counted from 0."""

    names: dict[str, int] = field(default_factory=dict)
    links: dict[int, LinkFace] = field(default_factory=dict)
    faults: list[tuple[int, str]] = field(default_factory=list)

    @property
    def rooms(self) -> dict[str, int]:
        return {name: place for name, place in self.names.items() if name not in EMPTY}


def read_map(text: str) -> Sketch:
    """Everything is placed from the Entrance: a line, or two columns, is half the way to the next room."""
    sketch = Sketch()
    marks = [
        (y, x, sign) for y, row in enumerate(text.split("\n")) for x, sign in enumerate(row) if sign != " "
    ]
    origin = next(((y, x) for y, x, sign in marks if sign == THE_ENTRANCE), None)
    if origin is None:
        sketch.faults.append((0, f'The map has no Entrance. Mark it with "{THE_ENTRANCE}".'))
    elif any(max(y, x) >= _WIDEST for y, x, _ in marks):
        sketch.faults.append((0, f"A map has at most {_WIDEST} lines, of {_WIDEST} characters."))
    else:
        # Rooms first, so that each link can look for one beside it.
        for y, x, sign in sorted(marks, key=lambda mark: mark[2] in _SIGNS):
            try:
                _mark(sketch, sign, y - origin[0], x - origin[1])
            except BadWords as error:
                sketch.faults.append((y, str(error)))
    return sketch


def _mark(sketch: Sketch, sign: str, down: int, across: int) -> None:
    place = ENTRANCE + down * ROW + across // 2
    if sign in _SIGNS:
        if across % 2 or (down + across // 2) % 2 == 0:
            raise BadWords(
                f'The link "{sign}" must be two columns beside a room, or just above or below one.'
            )
        if not any(place + side in sketch.rooms.values() for side in SIDES):
            raise BadWords(f'The link "{sign}" touches no room.')
        if place - ENTRANCE in SIDES and _SIGNS[sign] != "open":
            raise BadWords(f'The links of the Entrance are open passages, so none can be "{sign}".')
        sketch.links[place] = _SIGNS[sign]
    elif sign not in ascii_uppercase and sign not in EMPTY:
        raise BadWords(
            f"A map cannot hold {sign!r}. Use a capital for a room, 1 to 9 for an empty place, "
            f"and for a link one of: {' '.join(_SIGNS)}"
        )
    elif sign in sketch.names:
        raise BadWords(f'"{sign}" is on the map twice.')
    elif across % 4 or down % 2:
        raise BadWords(f'"{sign}" is out of line with the Entrance. Rooms are 4 columns and 2 lines apart.')
    else:
        sketch.names[sign] = place


class Chart:
    """The names of a map's places. A link goes by a place and a side of it, as in `A.north`."""

    def __init__(self, names: Iterable[tuple[str, int]]) -> None:
        self.places: Final = dict(sorted(names, key=lambda each: (each[0] in EMPTY, each[0])))
        self._names: Final = {place: name for name, place in self.places.items()}
        for name, place in self.places.items():
            for word, side in COMPASS.items():
                self._names.setdefault(place + side, f"{name}.{word}")

    def room(self, word: str) -> int:
        if word not in self.places:
            raise unknown("room", word, self.places)
        return self.places[word]

    def link(self, word: str) -> int:
        room, dot, side = word.partition(".")
        if not dot:
            raise BadWords(f'Expected a link, such as "A.north", not "{word}".')
        if side not in COMPASS:
            raise unknown("side", side, COMPASS)
        return self.room(room) + COMPASS[side]

    def name(self, place: int) -> str:
        return self._names.get(place, "?")

    def listing(self, places: Iterable[int]) -> str:
        return " ".join(sorted(self.name(place) for place in set(places))) or "none"

    def drawn(self, rooms: Iterable[int], links: Mapping[int, LinkFace]) -> Iterator[str]:
        """The picture of a map as it now stands."""
        signs = {place: self.name(place) for place in (*self.places.values(), *rooms)}
        signs |= {
            place: "|" if face == "open" and place % 2 == 0 else _SIGN_OF[face]
            for place, face in links.items()
        }
        columns = range(min(place % ROW for place in signs), max(place % ROW for place in signs) + 1)
        for row in range(min(signs) // ROW, max(signs) // ROW + 1):
            yield " ".join(signs.get(row * ROW + column, " ") for column in columns).rstrip()
