"""A live table as plain data. Nothing in one changes: each move or setting makes a new table."""

import hashlib
import hmac
from typing import Literal

from msgspec import Struct

from doorkick.engine.events import Event
from doorkick.engine.game import Game
from doorkick.engine.moves import Move
from doorkick.engine.views import Sex
from doorkick.tables.messages import BotSpeed, Pace, Player

TimerKind = Literal["countdown", "beat"]


class Seat(Struct, frozen=True):
    player: Player
    sex: Sex
    """As the game began."""
    bot: str = ""
    """The bot that plays it, if one does."""
    token_hash: str = ""


class Step(Struct, frozen=True):
    """The move that the table will make by itself at the time `at`: a bot's, or a pass for a person."""

    seat: int
    move: Move
    at: float


class Timer(Struct, frozen=True):
    """The visible clock on one revision of one question."""

    kind: TimerKind
    question: int
    revision: int
    starts: float
    seconds: float

    @property
    def ends(self) -> float:
        return self.starts + self.seconds


class Plan(Struct, frozen=True):
    """What happens next if no person moves first."""

    step: Step | None = None
    timer: Timer | None = None
    needed: tuple[int, ...] = ()
    """The people for whom the game has stopped."""


class Table(Struct, frozen=True):
    """Times are in seconds, on the clock of whoever drives the table."""

    id: str
    seed: int
    packs: tuple[str, ...]
    """Names or paths, as `new_game` takes them."""
    seats: tuple[Seat, ...]
    game: Game
    """Never moved in place, only on a copy."""
    pace: Pace
    bot_speed: BotSpeed = "normal"
    moves: tuple[tuple[int, Move], ...] = ()
    """Each move so far, with its seat."""
    events: tuple[Event, ...] = ()
    plan: Plan = Plan()
    read_by: float = 0.0
    """When a person will have taken in the latest events."""
    present: frozenset[int] = frozenset()
    holding: frozenset[int] = frozenset()
    paused_at: float | None = 0.0
    """Since when time has stood still, because of a hold or because nobody is present."""
    stuck: bool = False
    """A fault kept the table from making its own move."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.bot)

    def seat_of(self, token: str) -> int | None:
        """The seat that this token opens."""
        digest = hash_token(token)
        return next((n for n in self.people if hmac.compare_digest(self.seats[n].token_hash, digest)), None)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
