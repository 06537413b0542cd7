"""All that can happen to a table. Each function takes a table and the time, and returns the table after."""

from typing import Final

from msgspec.structs import replace

from doorkick.engine.moves import Move
from doorkick.tables import tempo
from doorkick.tables.faults import log_fault
from doorkick.tables.messages import BotSpeed, Pace
from doorkick.tables.pacing import plan
from doorkick.tables.table import Plan, Step, Table

_MOST_STEPS_AT_ONCE: Final = 100


def due_at(table: Table) -> float | None:
    """When `catch_up` will next have something to do."""
    return table.plan.step.at if table.plan.step and table.paused_at is None else None


def catch_up(table: Table, now: float) -> Table:
    """Make the moves that are due, up to a bound that keeps one table from starving the others."""
    for _ in range(_MOST_STEPS_AT_ONCE):
        step = table.plan.step
        if step is None or table.paused_at is not None or step.at > now:
            break
        table = _take_step(table, step, now)
    return table


def act(table: Table, seat: int, move: Move, now: float) -> Table:
    """A person's move, which ends their hold and restarts any clock. Raises `IllegalMove`."""
    table = hold(table, seat, False, now)
    return _apply(replace(table, plan=Plan()), seat, move, now)


def hold(table: Table, seat: int, held: bool, now: float) -> Table:
    holding = table.holding | {seat} if held else table.holding - {seat}
    return _pause_or_resume(replace(table, holding=holding), now)


def arrive(table: Table, seat: int, now: float) -> Table:
    table = _pause_or_resume(replace(table, present=table.present | {seat}), now)
    # Someone coming back has not seen the clock, so they get all of it.
    return _replan(replace(table, plan=Plan()), now)


def leave(table: Table, seat: int, now: float) -> Table:
    """The seat's last connection has closed."""
    return hold(replace(table, present=table.present - {seat}), seat, False, now)


def adjust(table: Table, pace: Pace, bot_speed: BotSpeed, now: float) -> Table:
    """New settings, which apply at once: any clock starts afresh."""
    if (pace, bot_speed) == (table.pace, table.bot_speed):
        return table
    table = replace(table, pace=pace, bot_speed=bot_speed, plan=Plan())
    start = _table_time(table, now)
    read_by = start + tempo.scaled(table, max(0.0, table.read_by - start))
    return _replan(replace(table, read_by=read_by), now)


def halt(table: Table) -> Table:
    """Stop making moves after a fault. A person's move, or their return, has the table try again."""
    return replace(table, plan=Plan(), stuck=True)


def _take_step(table: Table, step: Step, now: float) -> Table:
    try:
        return _apply(table, step.seat, step.move, now)
    except Exception:
        log_fault(table, "a move failed, and the default move is tried", step.seat, step.move)
    try:
        return _apply(table, step.seat, table.game.default_move(step.seat), now)
    except Exception:
        log_fault(table, "the default move failed too, and the table is stuck", step.seat)
        return halt(table)


def _apply(table: Table, seat: int, move: Move, now: float) -> Table:
    game = table.game.copy()
    events = game.apply(seat, move)
    made = (seat, replace(move, pick=None, terms=None))
    table = replace(table, game=game, moves=(*table.moves, made), events=(*table.events, *events))
    read_by = max(table.read_by, _table_time(table, now) + tempo.reading(table, events))
    return _replan(replace(table, read_by=read_by), now)


def _replan(table: Table, now: float) -> Table:
    return replace(table, plan=plan(table, _table_time(table, now)), stuck=False)


def _table_time(table: Table, now: float) -> float:
    return now if table.paused_at is None else table.paused_at


def _pause_or_resume(table: Table, now: float) -> Table:
    if table.holding or not table.present:
        return replace(table, paused_at=_table_time(table, now))
    if table.paused_at is None:
        return table
    lost = now - table.paused_at
    step, timer = table.plan.step, table.plan.timer
    later = replace(
        table.plan,
        step=replace(step, at=step.at + lost) if step else None,
        timer=replace(timer, starts=timer.starts + lost) if timer else None,
    )
    return replace(table, plan=later, read_by=table.read_by + lost, paused_at=None)
