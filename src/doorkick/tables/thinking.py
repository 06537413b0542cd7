"""Searches for one table, made in other processes: its `hard` bots' moves, and hints.

Nothing waits for one. A search that is refused, late or out of date gives way to `normal`'s move.
"""

import os
from collections.abc import Callable
from functools import partial
from typing import Final, Protocol

from doorkick.rules.game import loads_apart
from doorkick.tables.faults import log, log_fault
from doorkick.tables.loop import Loop
from doorkick.tables.messages import Hint, Refused
from doorkick.tables.pacing import bots
from doorkick.tables.pacing.bots import SEARCHER, Decision, Query, Thought
from doorkick.tables.table import STAND_IN, Table, TableError
from doorkick.tables.workers import Unavailable, Workers

HINT_SECONDS: Final = 4.0
NO_HINTS: Final = "The host has turned hints off."
_MOST_WORKERS: Final = 4
_STUCK_SECONDS: Final = 30.0
"""A search that is merely late is left to finish, since a new worker costs more."""
_IDLE: Final = "Nothing is waiting on you just now."
_BY_HAND: Final = "Only people can read this card. Do as it says with corrections, and then say Done."
_FAULT: Final = "Doorkick hit a fault, and has no hint. The server's log has the details."

Reply = Callable[[Hint | Refused], None]


def search_workers() -> Workers:
    size = min(os.cpu_count() or 1, _MOST_WORKERS)
    return Workers(size, waiting=2 * size)


def _put(query: Query | None, game: bytes, catalog: bytes) -> Decision | None:
    """Runs in a worker, which keeps the cards that it has decoded."""
    loaded = loads_apart(game, catalog)
    return query and query.put(loaded)


class Owner(Protocol):
    table: Table

    async def wake(self) -> None:
        """There is a new `thought`."""


class Thinker:
    """It keeps no hold on its `Owner`, or a table that has been let go would wait for the collector."""

    def __init__(self, loop: Loop, workers: Workers) -> None:
        self.thought: Thought | None = None
        self._loop = loop
        self._workers = workers
        self._busy = False
        self._warmed_for = 0
        self._hinting: set[int] = set()
        self._hints: dict[int, Thought] = {}

    def follow(self, owner: Owner) -> None:
        """Start the search that the table's next step needs. One runs at a time."""
        table = owner.table
        step = table.match.plan.step
        if self._busy or table.awake.since is None:
            return
        if step and step.searching:
            if not (self.thought and self.thought.is_for(table, step.seat)):
                self._start(owner, bots.query(table, step.seat))
        elif table.stage == "playing" and self._warmed_for != table.games:
            self._warmed_for = table.games
            if any(player.bot == SEARCHER for player in table.players):
                self._start(owner, None)  # Or the first search would be late while its worker starts.

    def _start(self, owner: Owner, query: Query | None) -> None:
        table = owner.table
        self._busy, self._warmed_for = True, table.games
        self._loop.later(0, partial(self._think, owner, table, query))

    async def _think(self, owner: Owner, table: Table, query: Query | None) -> None:
        decision = await self._search(table, query)
        self._busy = False
        if query and table.number == owner.table.number:
            self.thought = Thought(table.number, query.seat, decision)
            await owner.wake()
        self.follow(owner)

    async def _search(self, table: Table, query: Query | None) -> Decision | None:
        try:
            work = partial(_put, query, table.game.dumps_apart(), table.game.catalog())
            return await self._workers.run(work, _STUCK_SECONDS)
        except Unavailable as error:
            (log.debug if error.why == "full" else log.warning)("Table %s: no search. %s", table.id, error)
        except Exception:
            log_fault(table, "a search failed", query and query.seat)
        return None

    def hint(self, owner: Owner, seat: int, ref: int, reply: Reply) -> None:
        """`reply` is called once, within `HINT_SECONDS`, about the table as it is by then."""
        asked = owner.table
        answered = False

        async def answer() -> None:
            nonlocal answered
            if not answered:
                answered = True
                reply(self._hint_now(owner.table, seat, ref))

        async def search() -> None:
            decision = await self._search(asked, _hint_query(asked, seat, SEARCHER))
            self._hinting.remove(seat)
            if decision:
                self._hints[seat] = Thought(asked.number, seat, decision)
            deadline.cancel()
            await answer()

        _check_hints(asked)
        if seat in self._hinting or seat not in asked.game.waiting or self._searched(asked, seat):
            reply(self._hint_now(owner.table, seat, ref))
            return
        self._hinting.add(seat)
        deadline = self._loop.later(HINT_SECONDS, answer)
        self._loop.later(0, search)

    def _searched(self, table: Table, seat: int) -> Decision | None:
        kept = self._hints.get(seat)
        return kept.decision if kept and kept.is_for(table, seat) else None

    def _hint_now(self, table: Table, seat: int, ref: int) -> Hint | Refused:
        try:
            _check_hints(table)
            question = table.game.view(seat).question
            if question and question.purpose == "manual":
                return Hint(ref, table.number, None, _BY_HAND)
            if seat not in table.game.waiting:
                return Hint(ref, table.number, None, _IDLE)
            move, words = self._searched(table, seat) or _hint_query(table, seat, STAND_IN).put(table.game)
        except TableError as refusal:
            return Refused(ref, str(refusal))
        except Exception:
            log_fault(table, "a hint failed", seat)
            return Refused(ref, _FAULT)
        return Hint(ref, table.number, move, words)


def _check_hints(table: Table) -> None:
    if table.game.over:
        raise TableError("The game is over.")
    if not (table.hints or table.alone):
        raise TableError(NO_HINTS)


def _hint_query(table: Table, seat: int, bot: str) -> Query:
    # The game's own seed is a secret, so it has no part in this.
    return bots.query(table, seat)._replace(bot=bot, seed=f"hint {table.number}", for_hint=True)
