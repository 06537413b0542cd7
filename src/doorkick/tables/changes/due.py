"""What a table does by itself when the time comes."""

from typing import Final

from msgspec.structs import replace

from doorkick.tables.changes import clocks, motions, play, presence
from doorkick.tables.changes.talk import notice, remark
from doorkick.tables.faults import log_fault
from doorkick.tables.pacing import bots
from doorkick.tables.pacing.bots import Decision, Thought
from doorkick.tables.table import Step, Table

_MOST_STEPS_AT_ONCE: Final = 25
_FIRST_RETRY: Final = 5.0
_MOST_DOUBLINGS: Final = 6
_HAIR: Final = 1e-5
"""Covers the rounding in turning a watch's reading into a time and back."""


def due_at(table: Table, thought: Thought | None = None) -> float | None:
    """When `catch_up` will next have something to do."""
    match = table.match
    readings = [at for at, _, _ in presence.absences(table)]
    readings += filter(
        None, [clocks.holds_end(table), match.motion.until if match.motion else None, match.regroup_until]
    )
    times = [table.awake.when(at + _HAIR) for at in readings]
    if match.plan.step:
        times.append(match.play.when(_time_of(table, match.plan.step, thought)))
    return min((at for at in times if at is not None), default=None)


def _time_of(table: Table, step: Step, thought: Thought | None) -> float:
    searched = thought is not None and thought.is_for(table, step.seat)
    return step.soonest if searched and step.soonest is not None else step.at


def catch_up(table: Table, now: float, thought: Thought | None = None) -> Table:
    """Do what is due, up to a bound that keeps one table from starving the others."""
    wound = clocks.wind(table, now)
    table = _settle_motion(presence.cover(wound, now), now)
    wound = table = table if table is wound else clocks.wind(table, now)
    for _ in range(_MOST_STEPS_AT_ONCE):
        step, watch = table.match.plan.step, table.match.play
        if step is None or watch.since is None or _time_of(table, step, thought) > watch.at(now) + _HAIR:
            break
        table = _take(table, step, now, thought)
    return table if table is wound else clocks.wind(table, now)


def _settle_motion(table: Table, now: float) -> Table:
    try:
        return motions.settle(table, now)
    except Exception:
        log_fault(table, "a correction failed, and is dropped", move=table.match.motion)
        return table.with_match(motion=None)


def _take(table: Table, step: Step, now: float, thought: Thought | None) -> Table:
    seat, move, before = step.seat, step.move, table
    if step.timeout and not table.match.seats[seat].dozing:
        table = notice(table, table.players[seat], "ran out of time").with_seat(seat, dozing=True)
    if not step.timeout:
        try:
            move, words = Decision(move, step.remark) if move else bots.choose(table, seat, thought)
            if move.kind != "pass" and step.plays_at > table.match.play.at(now) + _HAIR:
                chosen = Step(seat, move, step.plays_at, remark=words)
                return table.with_match(plan=replace(table.match.plan, step=chosen))
            return play.move(remark(table, seat, words), seat, move, now)
        except Exception:
            log_fault(table, "a move failed, and the default move is tried", seat, move)
    try:
        move = table.game.default_move(seat)
        return play.move(table, seat, move, now)
    except Exception:
        log_fault(table, "the default move failed, and the table is stuck", seat, move)
    match = before.match
    later = replace(step, at=match.play.at(now) + _FIRST_RETRY * 2 ** min(match.faults, _MOST_DOUBLINGS))
    return before.with_match(plan=replace(match.plan, step=later), faults=match.faults + 1)
