"""Agreeing on a correction."""

from typing import Final

from msgspec.structs import replace

from doorkick.engine.asides import Correction
from doorkick.tables.changes import play
from doorkick.tables.changes.talk import notice
from doorkick.tables.table import Motion, Table, TableError

SECONDS: Final = 60.0
MOST_PROPOSALS: Final = 5
"""That come to nothing, from one of a seat's turns to its next."""


def voters(table: Table, motion: Motion) -> tuple[int, ...]:
    """Who has yet to agree. A person whose link has only just dropped still has a say."""
    return tuple(seat for seat in table.people if seat not in motion.agreed and not table.bot_at(seat))


def propose(table: Table, seat: int, correction: Correction, now: float, deed: str) -> Table:
    if table.match.motion:
        raise TableError("Another correction is being decided.")
    if reason := table.game.aside_refusal(seat, correction):
        raise TableError(reason)
    motion = Motion(table.last_id + 1, seat, correction, (seat,), table.awake.at(now) + SECONDS)
    if not voters(table, motion):
        return play.aside(table, seat, correction, now, deed)
    proposals = table.match.seats[seat].proposals
    if proposals >= MOST_PROPOSALS:
        raise TableError("You have proposed enough corrections until your next turn.")
    return (
        replace(table, last_id=motion.id).with_seat(seat, proposals=proposals + 1).with_match(motion=motion)
    )


def vote(table: Table, seat: int, motion_id: int, agree: bool, now: float) -> Table:
    motion = table.match.motion
    if motion is None or motion.id != motion_id:
        raise TableError("That correction has been settled already.")
    if not agree:
        said = "withdrew a correction" if seat == motion.seat else "refused a correction"
        return notice(table.with_match(motion=None), table.players[seat], said)
    agreed = tuple(sorted({*motion.agreed, seat}))
    return settle(table.with_match(motion=replace(motion, agreed=agreed)), now)


def settle(table: Table, now: float) -> Table:
    """Make the correction if nobody is left to ask, or drop it if its time is up."""
    motion = table.match.motion
    if motion is None or (voters(table, motion) and table.awake.at(now) < motion.until):
        return table
    maker, closed = table.players[motion.seat], table.with_match(motion=None)
    if voters(table, motion):
        return notice(closed, maker, "proposed a correction, but not everyone answered")
    if reason := table.game.aside_refusal(motion.seat, motion.correction):
        return notice(closed, maker, f"proposed a correction that no longer fits: {reason.rstrip('.')}")
    closed = closed.with_seat(motion.seat, proposals=max(0, table.match.seats[motion.seat].proposals - 1))
    return play.aside(closed, motion.seat, motion.correction, now)
