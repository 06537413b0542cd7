"""The tables of one server, kept in memory."""

import secrets
from collections.abc import Sequence
from typing import Final

from doorkick.tables.messages import NewTable, Seated
from doorkick.tables.runner import Runner, Timekeeper
from doorkick.tables.seating import Box, set_table

MOST_TABLES: Final = 200
KEPT_IDLE: Final = 24 * 3600.0
"""Seconds for which a table with nobody at it is kept, while there is room."""
SAFE_IDLE: Final = 300.0
"""Seconds for which an unfinished one is kept even when there is none, so that a refresh loses nothing."""


class HallFullError(Exception):
    """Every table is in use."""


class Hall:
    """With a `seed`, every table is dealt from it; otherwise each has a secret one."""

    def __init__(self, packs: Sequence[str], seed: int | None = None, most: int = MOST_TABLES) -> None:
        self._box = Box(packs)
        self._seed = seed
        self._most = most
        self._runners: dict[str, Runner] = {}

    def open(self, request: NewTable, clock: Timekeeper) -> Seated:
        """Raises `SeatingError` or `HallFullError`."""
        seated = Seated(table=secrets.token_urlsafe(9), token=secrets.token_urlsafe(32))
        seed = secrets.randbits(128) if self._seed is None else self._seed
        table = set_table(seated.table, seated.token, request, self._box, seed)
        self._make_room(clock.time())
        self._runners[table.id] = Runner(table, clock)
        return seated

    def find(self, table_id: str) -> Runner | None:
        return self._runners.get(table_id)

    def _make_room(self, now: float) -> None:
        idle = [(now - r.idle_since, r.table) for r in self._runners.values() if r.idle_since is not None]
        # Finished games go first, then those left the longest.
        for seconds, table in sorted(idle, key=lambda pair: (not pair[1].game.over, -pair[0])):
            full = len(self._runners) >= self._most
            if seconds > KEPT_IDLE or (full and (table.game.over or seconds > SAFE_IDLE)):
                del self._runners[table.id]
        if len(self._runners) >= self._most:
            raise HallFullError(f"All {self._most} tables are in use. Try again in a few minutes.")
