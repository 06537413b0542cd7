"""A live table as plain data. Nothing in one changes: each move or setting makes a new table.

A `Record` is stored as JSON, so a new field needs a default, and no name or default may change.
"""

import hmac
from typing import Any, Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from doorkick.cards.card import Pack
from doorkick.cards.dungeon import GameName
from doorkick.engine.asides import Correction
from doorkick.engine.game import HostedGame
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import Sex
from doorkick.tables.entries import Log
from doorkick.tables.keys import hash_secret
from doorkick.tables.messages import BotSpeed, Choice, Line, Pace, Player, Role, Stage

STAND_IN: Final = "normal"
LINES_KEPT: Final = 100

TimerKind = Literal["countdown", "beat", "limit"]


class TableError(ValueError):
    """A request is refused, and the table is as it was. The message is for the person who asked."""


class Watch(Struct, frozen=True):
    """A stopwatch. Deadlines are readings of one, so stopping it moves them all."""

    reading: float = 0.0
    since: float | None = None
    """When it had that reading, if it is running."""

    def at(self, now: float) -> float:
        return self.reading if self.since is None else self.reading + max(0.0, now - self.since)

    def when(self, reading: float) -> float | None:
        return None if self.since is None else self.since + (reading - self.reading)

    def run(self, running: bool, now: float) -> "Watch":
        if running == (self.since is not None):
            return self
        return Watch(self.at(now), now if running else None)


class Member(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    avatar: str
    sex: Sex
    role: Role = "player"
    bot: str = ""
    inherited: bool = False
    """The bot took this seat from a person who left."""
    token_hash: str = ""
    handover_hash: str = ""
    handover_until: float = 0.0
    present: bool = False
    gone_at: float = 0.0
    """On the `awake` watch."""
    stand_in: bool = False
    auto_pass: bool = False
    spoke_at: tuple[float, ...] = ()
    deeds: tuple[str, ...] = ()
    """The ids of the latest that the log does not show as this member's."""
    temperament: str = "even"
    """Of its bot, or of one that stands in."""
    servers: tuple[str, ...] = ()
    """Those that it is connected to."""


class Seat(Struct, frozen=True, omit_defaults=True):
    """What a seat has used up in one game. Its turn refills the four that follow `holding`."""

    moves: int = 0
    holding: bool = False
    waited: float = 0.0
    undos: int = 0
    proposals: int = 0
    shows: int = 0
    no_pause_until: float = 0.0
    dozing: bool = False
    """It ran out of time and has done nothing since, so its limits are short."""


class Step(Struct, frozen=True, omit_defaults=True):
    """The move that the table will make by itself at the time `at`."""

    seat: int
    move: Move | None
    """None leaves it to the seat's bot, when the time comes."""
    at: float
    timeout: bool = False
    remark: str = ""
    """What its bot says once the move is made."""
    searching: bool = False
    """The move is being searched for. At `at`, it is `normal`'s if none has been found."""
    soonest: float | None = None
    """When the step is due instead, once the search is over."""
    plays_at: float = 0.0
    """A move that turns out not to be a pass waits until then."""


class Timer(Struct, frozen=True, omit_defaults=True):
    """A clock that people see."""

    kind: TimerKind
    question: int
    revision: int
    starts: float
    seconds: float
    seats: tuple[int, ...] = ()

    @property
    def ends(self) -> float:
        return self.starts + self.seconds


class Allowance(Struct, frozen=True, omit_defaults=True):
    """The time spent on one wait in one turn. No interruption or undo resets it."""

    name: str
    turn: int
    used: float = 0.0
    extra: float = 0.0
    promised: float = 0.0
    """What it comes to at least, whatever the pace becomes."""
    since: float | None = None
    stamp: int = 0
    """Rises when there is something new to think about."""
    length: float | None = None


class Plan(Struct, frozen=True, omit_defaults=True):
    """What happens next if no person moves first. Times are on the `play` watch."""

    step: Step | None = None
    timer: Timer | None = None
    needed: tuple[int, ...] = ()
    """The people for whom the game has stopped."""
    offer_timers: tuple[Timer, ...] = ()
    allowances: tuple[Allowance, ...] = ()


class Motion(Struct, frozen=True):
    """A correction that has been proposed."""

    id: int
    seat: int
    correction: Correction
    agreed: tuple[int, ...]
    until: float
    """On the `awake` watch."""


class Match(Struct, frozen=True, omit_defaults=True):
    """All that the table keeps beside one game."""

    players: tuple[Player, ...] = ()
    seats: tuple[Seat, ...] = ()
    catalog_hash: str = ""
    seed_hash: str = ""
    play: Watch = Watch()
    """Runs while the table is awake, and neither held nor paused."""
    plan: Plan = Plan()
    moved_at: float = 0.0
    read_by: float = 0.0
    """When a person will have taken in the latest events."""
    holders: tuple[int, ...] = ()
    charged_at: float = 0.0
    """Up to when, on the `awake` watch, the holders have paid."""
    paused_by: int = NONE
    regroup_until: float = 0.0
    """After an outage: how long, on the `awake` watch, the clocks wait for everyone to be back."""
    motion: Motion | None = None
    undo_seat: int = NONE
    undo_number: int = 0
    faults: int = 0
    """How many times running a fault has kept the table from making its own move."""
    # For lists of games, which do not load the game itself.
    levels: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    turn_number: int = 0
    trial: str = ""
    """If the game was set up to try a card: that card's page in the workshop."""
    remarked_in: int = NONE
    """The turn in which a bot last spoke."""


class Loan(Struct, frozen=True):
    """A pack from the workshop, as it was when its author brought it to the table."""

    choice: Choice
    edition: str
    """The hash of its parsed cards."""


class _Places:
    """Who sits where. A move asks this a hundred times, so the last one made is kept."""

    __slots__ = ("members", "people", "players", "seats")

    def __init__(self, members: tuple[Member, ...]) -> None:
        self.members = members
        self.players = tuple([member for member in members if member.role == "player"])
        self.people = tuple([seat for seat, player in enumerate(self.players) if not player.bot])
        self.seats = {player.id: seat for seat, player in enumerate(self.players)}


_last_places = _Places(())


def _places(members: tuple[Member, ...]) -> _Places:
    global _last_places  # noqa: PLW0603
    places = _last_places
    if places.members is not members:
        places = _last_places = _Places(members)
    return places


class Record(Struct, frozen=True):
    """A table without its game, log and chat."""

    id: str
    code: str
    packs: tuple[str, ...]
    version: int = 0
    """Counts writes, and so orders them. Nobody is told it, since it counts private changes too."""
    changed_at: float = 0.0
    stage: Stage = "lobby"
    members: tuple[Member, ...] = ()
    host: int = NONE
    rules: tuple[str, ...] = ()
    pace: Pace = "relaxed"
    bot_speed: BotSpeed = "normal"
    games: int = 0
    number: int = 0
    """That of the latest entry."""
    last_id: int = 0
    """Of a member, a line or a motion."""
    awake: Watch = Watch()
    """Runs while any player is connected."""
    match: Match = Match()
    plays: GameName = "cards"
    loans: tuple[Loan, ...] = ()
    """For those of `packs` that are not the server's."""
    hints: bool = True
    """Whether they are allowed among several people."""

    @property
    def servers(self) -> set[str]:
        return {server for member in self.members for server in member.servers}

    @property
    def players(self) -> tuple[Member, ...]:
        """By seat."""
        return _places(self.members).players

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that belong to people."""
        return _places(self.members).people

    @property
    def alone(self) -> bool:
        return len(_places(self.members).people) == 1

    def member(self, member_id: int) -> Member | None:
        for member in self.members:
            if member.id == member_id:
                return member
        return None

    def seat_of(self, member: Member) -> int:
        return _places(self.members).seats.get(member.id, NONE)

    def bot_at(self, seat: int) -> str:
        """The bot that is playing the seat just now, if one is."""
        player = self.players[seat]
        return player.bot or (STAND_IN if player.stand_in else "")

    def holder_of(self, token: str) -> Member | None:
        digest = hash_secret(token)
        return next((each for each in self.members if hmac.compare_digest(each.token_hash, digest)), None)


class Table(Record, frozen=True):
    position: HostedGame | None = None
    """Never moved in place, only on a copy."""
    earlier: HostedGame | None = None
    """What an undo would go back to."""
    log: Log = Log()
    """Of the present game."""
    lines: tuple[Line, ...] = ()
    unsaved: tuple[tuple[int, str, bytes], ...] = ()
    """Each entry's number, its JSON, and that of its step of the replay."""
    unsaved_packs: tuple[Pack, ...] = ()
    """Those of its loans that it has taken since it was last stored."""

    @property
    def game(self) -> HostedGame:
        if self.position is None:
            raise TableError("No game has been dealt yet.")
        return self.position

    def with_match(self, **changes: Any) -> "Table":
        return replace(self, match=replace(self.match, **changes))

    def with_seat(self, seat: int, **changes: Any) -> "Table":
        seats = self.match.seats
        return self.with_match(seats=(*seats[:seat], replace(seats[seat], **changes), *seats[seat + 1 :]))

    def with_member(self, member: Member, **changes: Any) -> "Table":
        members = (replace(each, **changes) if each.id == member.id else each for each in self.members)
        return replace(self, members=tuple(members))
