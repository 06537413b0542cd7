"""What a page and a table say to each other, as JSON over a WebSocket."""

from typing import Literal

from msgspec import Struct

from doorkick.cards.card import Kind
from doorkick.cards.selectors import Slot
from doorkick.engine.events import Event
from doorkick.engine.moves import Move
from doorkick.engine.views import Sex, TableView

Pace = Literal["relaxed", "brisk"]
BotSpeed = Literal["normal", "fast", "instant"]


class NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/tables`: one person against bots."""

    name: str = ""
    sex: Sex = "male"
    avatar: str = ""
    """An icon's name."""
    bots: int = 3
    pace: Pace = "relaxed"


class Seated(Struct, frozen=True):
    """Its reply. The page then opens `/api/tables/{table}/socket` and says `Hello`."""

    table: str
    token: str


class Problem(Struct, frozen=True):
    """The body of an HTTP error."""

    reason: str


class Message(Struct, frozen=True, tag_field="type"):
    pass


# From the page


class Hello(Message, frozen=True, tag="hello"):
    token: str


class Act(Message, frozen=True, tag="act"):
    """Answered by an `Update` or a `Refused` that carries `ref`."""

    ref: int
    move: Move


class Preview(Message, frozen=True, tag="preview"):
    """Asks what a move would do, an offer being taken as accepted. Answered by an `Outlook`."""

    ref: int
    move: Move


class Hold(Message, frozen=True, tag="hold"):
    """Wait! holds the countdown, and the bots, until it is let go or the seat moves."""

    held: bool


class Settings(Message, frozen=True, tag="settings"):
    pace: Pace
    bot_speed: BotSpeed


FromPage = Hello | Act | Preview | Hold | Settings


# To the page


class AbilityInfo(Struct, frozen=True):
    name: str
    text: str


class CardInfo(Struct, frozen=True):
    """A card's printed face."""

    name: str
    kind: Kind
    rules: str
    flavor: str
    icon: str
    tags: tuple[str, ...]
    level: int
    treasures: int
    levels: int
    bad_stuff: str
    gold: int
    bonus: int
    big: bool
    slot: Slot
    badge: str
    """The figure for its corner, such as `+5` on an enhancer or one-shot; empty if it has none."""
    abilities: tuple[AbilityInfo, ...]
    """A move's `ability` counts these from 1."""


class Player(Struct, frozen=True):
    name: str
    avatar: str
    bot: bool


class Clock(Struct, frozen=True):
    """A window that will pass by itself: a `countdown` to a fight's result, or the `beat` of any other."""

    kind: Literal["countdown", "beat"]
    total_ms: int
    left_ms: int


class Update(Message, frozen=True, tag="update"):
    """The seat's view after a change, and the events that led to it."""

    number: int
    view: TableView
    events: tuple[Event, ...]
    reasons: dict[int, str]
    """Why each of the seat's unlit cards cannot be played."""
    clock: Clock | None
    needed: bool
    """The game is stopped until this seat moves."""
    held: bool
    pace: Pace
    bot_speed: BotSpeed
    ref: int = 0


class Welcome(Message, frozen=True, tag="welcome"):
    """The reply to `Hello`. Its update holds every event that the seat has been told of so far."""

    players: tuple[Player, ...]
    cards: tuple[CardInfo, ...]
    icons: dict[str, str]
    """The SVG body, 512 units square, of each card's icon and each avatar."""
    update: Update


class Refused(Message, frozen=True, tag="refused"):
    ref: int
    reason: str


class Outlook(Message, frozen=True, tag="outlook"):
    """What a previewed move would lead to, worked out from the seat's view alone."""

    ref: int
    refusal: str = ""
    levels: tuple[int, ...] = ()
    strengths: tuple[int, ...] = ()
    munchkin_strength: int | None = None
    monster_strength: int | None = None
    winning: bool = False
    would_win: tuple[int, ...] = ()


class Closed(Message, frozen=True, tag="closed"):
    """There is no such table or seat; reconnecting will not help."""

    reason: str


ToPage = Welcome | Update | Refused | Outlook | Closed
