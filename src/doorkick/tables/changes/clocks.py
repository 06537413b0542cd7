"""Starting and stopping a table's watches: holds, pauses and the pace."""

from typing import Final

from msgspec.structs import replace

from doorkick.engine.moves import NONE
from doorkick.tables import pacing
from doorkick.tables.changes.talk import notice
from doorkick.tables.messages import Settings
from doorkick.tables.pacing import allowances, tempo
from doorkick.tables.table import Member, Plan, Table, TableError

PAUSE_BAN: Final = 600.0
_SPENT: Final = 0.001


def wait_left(table: Table, seat: int, now: float) -> float:
    """What remains of a seat's Wait! budget."""
    match = table.match
    unpaid = table.awake.at(now) - match.charged_at if seat in match.holders else 0.0
    return max(0.0, allowances.HOLD[table.pace] - match.seats[seat].waited - unpaid)


def wind(table: Table, now: float) -> Table:
    """Charge the holders, and have each watch run or stand as it now should."""
    return table if _runs_freely(table) else _wind_fully(table, now)


def _wind_fully(table: Table, now: float) -> Table:
    awake = table.awake.run(any(player.present for player in table.players), now)
    table = replace(table, awake=awake)
    if table.stage == "lobby":
        return table
    if not table.alone:
        for seat in table.match.holders:
            waited = table.match.seats[seat].waited + awake.at(now) - table.match.charged_at
            holding = table.match.seats[seat].holding and waited < allowances.HOLD[table.pace] - _SPENT
            table = table.with_seat(seat, waited=waited, holding=holding)
    match = table.match
    going = table.stage == "playing" and match.paused_by == NONE
    holders = tuple(seat for seat in table.people if going and _holds(table, seat))
    missing = any(not (each.present or each.bot or each.stand_in) for each in table.players)
    regrouping = missing and awake.at(now) < match.regroup_until
    table = table if regrouping else table.with_match(regroup_until=0.0)
    play = match.play.run(going and awake.since is not None and not holders and not regrouping, now)
    return table.with_match(holders=holders, charged_at=awake.at(now) if holders else 0.0, play=play)


def _runs_freely(table: Table) -> bool:
    """The usual case, in which winding changes nothing."""
    match = table.match
    if table.stage != "playing" or table.awake.since is None or match.play.since is None:
        return False
    if match.holders or match.motion or match.regroup_until or match.paused_by != NONE:
        return False
    return any(each.present for each in table.players) and True not in [seat.holding for seat in match.seats]


def _holds(table: Table, seat: int) -> bool:
    state, motion = table.match.seats[seat], table.match.motion
    wants = state.holding or (motion is not None and motion.seat == seat)
    return wants and (table.alone or state.waited < allowances.HOLD[table.pace] - _SPENT)


def holds_end(table: Table) -> float | None:
    """When, on the `awake` watch, the first holder's budget runs out."""
    match = table.match
    if table.alone or not match.holders:
        return None
    return match.charged_at + allowances.HOLD[table.pace] - max(match.seats[s].waited for s in match.holders)


def replan(table: Table, now: float, afresh: bool = False) -> Table:
    """With `afresh`, a person alone gets a new clock. Among several, nothing gives one."""
    if table.stage == "lobby":
        return table
    if afresh and table.alone:
        table = table.with_match(plan=Plan())
    return table.with_match(plan=pacing.plan(table, table.match.play.at(now)), faults=0)


def hold(table: Table, seat: int, held: bool, now: float) -> Table:
    if held and not table.alone and wait_left(table, seat, now) <= _SPENT:
        raise TableError("You have used all your Wait! time. It refills on your turn.")
    if held and table.match.seats[seat].dozing:
        table = replan(table.with_seat(seat, dozing=False), now)
    return table.with_seat(seat, holding=held)


def pause(table: Table, seat: int, paused: bool, now: float) -> Table:
    pauser = table.match.paused_by
    if paused == (pauser != NONE):
        return table
    if paused and table.awake.at(now) < table.match.seats[seat].no_pause_until and not table.alone:
        raise TableError("Another player ended your last pause, so someone else must pause this time.")
    if not paused and pauser != seat:
        table = table.with_seat(pauser, no_pause_until=table.awake.at(now) + PAUSE_BAN)
    table = table.with_match(paused_by=seat if paused else NONE)
    return notice(table, table.players[seat], "paused the game" if paused else "resumed the game")


def adjust(table: Table, member: Member, wanted: Settings, now: float) -> Table:
    if (wanted.pace, wanted.bot_speed) == (table.pace, table.bot_speed):
        return table
    # Otherwise a host could stop the clocks and sit on a turn for ever.
    starts_clocks = (table.pace, wanted.pace, wanted.bot_speed) == ("no_clock", "relaxed", table.bot_speed)
    playing = table.stage == "playing" and member.role == "player"
    if member.id != table.host and not (playing and starts_clocks):
        raise TableError("Only the host can change the pace.")
    if wanted.pace != table.pace and table.stage == "playing" and not table.alone:
        table = notice(table, member, f"set the pace to {wanted.pace.replace('_', ' ')}")
    table = replace(table, pace=wanted.pace, bot_speed=wanted.bot_speed)
    start = table.match.play.at(now)
    read_by = start + tempo.scaled(table, max(0.0, table.match.read_by - start))
    return replan(table.with_match(read_by=read_by), now, afresh=True)
