"""The fields of a step that the check of fairness reads. They belong to the file format, not the engine."""

from typing import Final

import msgspec
from msgspec import Struct

from doorkick.replays.recording import Step

NOTHING: Final = -1
STREAMS: Final = ("die", "pick", "shuffle")
_KINDS: Final = (
    "roll",
    "shuffle",
    "kick",
    "draw",
    "draw_face_up",
    "fetch",
    "correction",
    "seal_opens",
    "seal_closes",
    "explore",
    "link",
)


class Draw(Struct, frozen=True):
    stream: str
    n: int
    result: int = 0
    among: int = 0
    before: tuple[int, ...] = ()
    after: tuple[int, ...] = ()


class Happening(Struct, frozen=True):
    kind: str
    card: int = NOTHING
    cards: tuple[int, ...] = ()
    amount: int = 0
    word: str = ""
    place: int = NOTHING


class Laid(Struct, frozen=True):
    card: int


class Holdings(Struct, frozen=True):
    hand: tuple[int, ...]
    play: tuple[Laid, ...]


class Pile(Struct, frozen=True):
    deck: int
    discards: int
    top: int


class Seals(Struct, frozen=True):
    open: tuple[int, ...] = ()
    deck: int = 0


class LaidRoom(Struct, frozen=True):
    place: int
    card: int
    arrows: tuple[int, ...]


class LaidLink(Struct, frozen=True):
    place: int
    face: str
    back: str
    piece: int = NOTHING


class Standee(Struct, frozen=True):
    card: int
    enhancers: tuple[int, ...]


class Dropped(Struct, frozen=True):
    cards: tuple[int, ...] = ()


class Board(Struct, frozen=True):
    standees: tuple[Standee, ...]
    piles: tuple[Dropped, ...]
    monster_deck: Pile
    rooms: tuple[LaidRoom, ...] | None = None
    links: tuple[LaidLink, ...] | None = None


class TileSide(Struct, frozen=True):
    card: int
    arrows: tuple[int, ...]


class Box(Struct, frozen=True):
    tiles: tuple[tuple[TileSide, ...], ...]
    links: tuple[tuple[str, str], ...]


class Layout(Struct, frozen=True):
    turn: int
    turn_number: int
    phase: str
    seats: tuple[Holdings, ...]
    doors: Pile
    treasures: Pile
    middle: tuple[int, ...]
    seals: Seals | None = None
    board: Board | None = None

    def out(self) -> list[int]:
        """The cards that are in neither a deck nor a discard pile."""
        held = [card for seat in self.seats for card in (*seat.hand, *(laid.card for laid in seat.play))]
        if self.board is None:
            return [*held, *self.middle]
        # A monster in a fight has its cards in the middle.
        idle = [each for each in self.board.standees if each.card not in self.middle]
        standing = [card for each in idle for card in (each.card, *each.enhancers)]
        return [*held, *self.middle, *standing, *(card for pile in self.board.piles for card in pile.cards)]


class Facts(Struct, frozen=True):
    chances: tuple[Draw, ...]
    events: tuple[Happening, ...]
    table: Layout | None
    box: Box | None

    def draws(self, stream: str) -> list[Draw]:
        return [draw for draw in self.chances if draw.stream == stream]

    def told(self, kind: str) -> list[Happening]:
        return [event for event in self.events if event.kind == kind]


def facts_of(step: Step) -> Facts:
    """Raises `msgspec.ValidationError`. Unchecked streams and kinds of event may have any shape."""
    known = {
        "chances": [draw for draw in step.chances if draw.get("stream") in STREAMS],
        "events": [event for event in step.events if event.get("kind") in _KINDS],
        "table": step.table,
        "box": step.box,
    }
    return msgspec.convert(known, Facts)
