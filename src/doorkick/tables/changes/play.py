"""Changing the game: the deal, moves, asides and undo. Each leaves an entry in the log."""

import hashlib
from typing import Final

from msgspec import json
from msgspec.structs import replace

from doorkick.engine.asides import Aside, Correction, Show
from doorkick.engine.events import SPECTATOR, seen_by
from doorkick.engine.game import HostedGame
from doorkick.engine.moves import NONE, Move
from doorkick.replays import recording
from doorkick.tables.changes.clocks import replan
from doorkick.tables.changes.talk import notice
from doorkick.tables.entries import Entry, Log
from doorkick.tables.messages import Act, Deed, Player
from doorkick.tables.pacing import tempo
from doorkick.tables.table import Match, Seat, Table, TableError

MOST_UNDOS: Final = 5
"""From one of a seat's turns to its next, among several people."""
MOST_SHOWS: Final = 10
"""Likewise. Bots pause for each, and the engine sets no limit."""
_STEPS: Final = ("walk", "engage", "search", "rest", "gather")
_IN_A_TURN: Final = frozenset([*_STEPS, "kick", "loot", "trouble", "end"])
_IN_A_ROOM: Final = frozenset([*_STEPS, "drop"])
"""Quest's moves that mean something else in another room."""


def begin(table: Table, game: HostedGame, now: float, trial: str = "") -> Table:
    """Start a game that has just been dealt or arranged."""
    match = Match(
        players=tuple(Player(each.name, each.avatar, bool(each.bot)) for each in table.players),
        seats=(Seat(),) * game.players,
        catalog_hash=hashlib.sha256(game.catalog()).hexdigest(),
        seed_hash=recording.seed_hash(game.seed),
        trial=trial,
    )
    table = replace(table, match=match, games=table.games + 1, log=Log(), earlier=None)
    return _enter(
        table, game, Entry(table.number + 1), json.encode(recording.opening(game, bool(trial))), now
    )


def move(table: Table, seat: int, made: Move, now: float, deed: str | None = None) -> Table:
    """`deed` is the id, perhaps empty, of a person's own move; the table's moves have none."""
    before, game = table.game, table.game.successor()
    events = game.apply(seat, made)
    entry = Entry(
        table.number + 1, seat, replace(made, pick=None, terms=None), None, 0, tuple(events), deed or ""
    )
    # A rival's silent pass on a turn is no move to speak of, so it leaves an undo open.
    if events:
        table = _no_undo(table)
        if deed is not None and not before.revealed(events):
            table = replace(table, earlier=before).with_match(undo_seat=seat, undo_number=entry.number)
    table = table.with_seat(seat, moves=table.match.seats[seat].moves + 1)
    return _enter(table, game, entry, recording.encoded_step(game, seat, events, before), now)


def aside(table: Table, seat: int, made: Aside, now: float, deed: str = "") -> Table:
    game = table.game.copy()
    events = game.apply_aside(seat, made)
    if isinstance(made, Show) and not table.alone:
        if table.match.seats[seat].shows >= MOST_SHOWS:
            raise TableError("You have shown your hand enough until your next turn.")
        table = table.with_seat(seat, shows=table.match.seats[seat].shows + 1)
    entry = Entry(table.number + 1, seat, aside=made, events=tuple(events), deed=deed)
    return _enter(_no_undo(table), game, entry, recording.encoded_step(game, seat, events, table.game), now)


def can_undo(table: Table, seat: int) -> bool:
    return _why_no_undo(table, seat) is None


def undo(table: Table, seat: int, now: float, deed: str) -> Table:
    if reason := _why_no_undo(table, seat):
        raise TableError(reason)
    assert table.earlier is not None
    game, player = table.earlier.copy(), table.players[seat]
    entry = Entry(table.number + 1, seat, undoes=table.match.undo_number, deed=deed)
    step = json.encode(recording.undo(game, seat))
    table = _no_undo(table).with_seat(seat, undos=table.match.seats[seat].undos + 1)
    return _enter(notice(table, player, "took back a move"), game, entry, step, now)


def _why_no_undo(table: Table, seat: int) -> str | None:
    if table.match.undo_seat != seat:
        return "You can take back only your own last move, if it revealed nothing and nobody has moved since."
    if table.match.seats[seat].undos >= MOST_UNDOS and not table.alone:
        return "You have taken back enough moves until your next turn."
    return None


def check_fresh(table: Table, seat: int, deed: Deed) -> None:
    """Refuse a deed that may be legal, but would not mean what its maker meant."""
    if deed.seen is None:
        return
    since = table.log.after(deed.seen)
    if since and since[0].seat == NONE:
        raise TableError("That was meant for an earlier game.")
    if any(entry.undoes or isinstance(entry.aside, Correction) for entry in since):
        raise TableError("A move was taken back or corrected just before yours. Look again.")
    if not isinstance(deed, Act):
        return
    happened = {event.kind for entry in since for event in entry.events}
    if deed.move.ability and happened & {"win_fight", "lose_fight"}:
        raise TableError("That fight was settled just before your move. Look again.")
    if deed.move.kind in _IN_A_TURN and "turn" in happened:
        raise TableError("That turn is over. Look again.")
    by_others = [event for entry in since if entry.seat != seat for event in entry.events]
    if deed.move.kind in _IN_A_ROOM and any(it.kind == "walk" and it.seat == seat for it in by_others):
        raise TableError("You were moved to another room just before that. Look again.")


def _no_undo(table: Table) -> Table:
    if table.match.undo_seat == NONE:
        return table
    return replace(table, earlier=None).with_match(undo_seat=NONE, undo_number=0)


def _enter(table: Table, game: HostedGame, entry: Entry, step: bytes, now: float) -> Table:
    log = table.log.plus(entry)
    table = replace(
        table,
        position=game,
        stage="over" if game.over else "playing",
        number=entry.number,
        log=log,
        unsaved=(*table.unsaved, (entry.number, log.last_line(), step)),
    )
    for event in entry.events:
        if event.kind == "turn":
            table = table.with_seat(event.seat, waited=0.0, undos=0, proposals=0, shows=0)
    match, moved_at = table.match, table.match.play.at(now)
    table = table.with_match(
        moved_at=moved_at,
        read_by=max(match.read_by, moved_at + tempo.reading(table, seen_by(entry.events, SPECTATOR))),
        levels=tuple([seat.level for seat in game.view(SPECTATOR).seats]),
        winners=game.winners,
        turn_number=game.turn_number,
        motion=None if game.over else match.motion,
    )
    return replan(table, now)
