"""This server among the others on its database: whether each is running, and what they have written."""

import logging
import secrets
from collections.abc import Callable, Collection
from functools import partial
from typing import Final

from doorkick.tables.loop import Loop
from doorkick.tables.storage import StorageError, Store
from doorkick.tables.storage.roster import Receiver
from doorkick.tables.table import Record

LEASE: Final = 6.0
"""A server whose heartbeat is older counts as gone, even if the database still has its connection."""
_SKEW: Final = 0.05

log = logging.getLogger("doorkick.database")


class Peers:
    """On SQLite there are none: any other server that a table names has stopped.

    `heard` is given the id and the version of each table that another server says it has written.
    """

    def __init__(self, store: Store, loop: Loop, heard: Callable[[str, int], None]) -> None:
        self.me = secrets.token_hex(7)
        self.shared = store.roster.shared
        self.beaten_at = loop.time()
        self.down = False
        """Whether the last heartbeat failed."""
        self._roster = store.roster
        self._loop = loop
        self._heard = heard
        self._running = {self.me}
        self._last_seen: dict[str, float] = {}
        self._receiver: Receiver | None = None
        self._left = False

    def gone(self, table: Record) -> dict[str, float]:
        """Those of the table's servers that have stopped, each with its last heartbeat."""
        return {server: self._last_seen.get(server, 0.0) for server in table.servers - self._running}

    def leads(self, table: Record) -> bool:
        """Any server may do what is due. That one does it first only saves the others the work."""
        return not self.shared or self.me == min(table.servers & self._running, default=self.me)

    async def meet(self, table: Record, afresh: bool = False) -> None:
        """Find out about the servers of a table that has just been read. Raises `StorageError`."""
        if unknown := table.servers - ({self.me} if afresh else self._running):
            await self._look_up(unknown)

    async def beat(self, clocks_run: bool) -> set[str]:
        """Gives the servers that have stopped since the last. Raises `StorageError`."""
        try:
            stopped = await (self._beat_among_others() if self.shared else self._beat_alone(clocks_run))
        except StorageError as error:
            if not self.down:
                log.warning(
                    "The database cannot be used, so the tables wait. %s",
                    error,
                    extra={"event": "database_lost"},
                )
            self.down = True
            raise
        if self.down:
            away = round(self._loop.time() - self.beaten_at)
            log.warning(
                "The database is back, after %d s.", away, extra={"event": "database_back", "seconds": away}
            )
        self.down, self.beaten_at = False, self._loop.time()
        return stopped

    async def _beat_alone(self, clocks_run: bool) -> set[str]:
        if clocks_run:
            await self._loop.write(partial(self._roster.beat, self.me, self._loop.time()))
        else:
            await self._loop.offload(partial(self._roster.look_up, [self.me]))  # It spares an idle disk.
        return set()

    async def _beat_among_others(self) -> set[str]:
        if self._receiver is None:
            self._receiver = await self._loop.offload(partial(self._roster.receiver, self.me))
            self._loop.watch(self._receiver.socket, self._listen)
            if self._left:
                self._hang_up()
        asked = self._loop.time()
        told = await self._loop.write(partial(self._roster.beat, self.me, asked))
        # Deadlines pass between servers as times of day, so all keep the database's.
        error = told - min(max(told, asked), self._loop.time())
        if abs(error) > _SKEW:
            self._loop.correct(error)
        stopped = await self._look_up(set(self._running))
        if self.me in stopped:
            self._hang_up()  # The receiver has died unnoticed. The next beat makes another.
        return stopped - {self.me}

    async def _look_up(self, servers: Collection[str]) -> set[str]:
        asked = self._loop.time()
        found = await self._loop.offload(partial(self._roster.look_up, servers))
        stopped = set()
        for server in servers:
            beaten_at, connected = found.get(server, (0.0, False))
            if connected and asked - beaten_at < LEASE:
                self._running.add(server)
                self._last_seen.pop(server, None)
            else:
                stopped.add(server)
                self._last_seen[server] = beaten_at
        self._running -= stopped - {self.me}
        return stopped

    def _listen(self) -> None:
        assert self._receiver
        try:
            notices = self._receiver.read()
        except StorageError:
            self._hang_up()
            return
        for table_id, version in notices:
            self._heard(table_id, version)

    def leave(self) -> None:
        self._left = True
        self._hang_up()

    def _hang_up(self) -> None:
        """The others count this server as gone until its next beat."""
        if receiver := self._receiver:
            self._receiver = None
            self._loop.watch(receiver.socket, None)
            receiver.close()
