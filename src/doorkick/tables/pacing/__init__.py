"""Who moves next, and when, as a pure function of a table and the reading of its `play` watch."""

from doorkick.tables.pacing import alone, together
from doorkick.tables.table import Plan, Table


def plan(table: Table, now: float) -> Plan:
    if table.stage != "playing" or not table.people:
        return Plan()
    return alone.plan(table, now) if table.alone else together.plan(table, now)
