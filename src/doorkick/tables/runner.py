"""Drives one table: takes its members' messages, wakes when something is due, stores, and then tells."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Final

from msgspec.structs import replace

from doorkick.engine.moves import IllegalMove
from doorkick.tables import keys, venue
from doorkick.tables.box import Box, warm
from doorkick.tables.changes import due, presence, requests
from doorkick.tables.connection import Connection, Listener
from doorkick.tables.faults import log_fault
from doorkick.tables.loop import Alarm, Loop
from doorkick.tables.messages import (
    AskHint,
    Closed,
    Configure,
    Deed,
    Done,
    Hello,
    MoveDevice,
    Ping,
    Preview,
    Refused,
    Request,
    Start,
    ToPage,
)
from doorkick.tables.preview import preview
from doorkick.tables.storage import ConflictError, StorageError, Store
from doorkick.tables.table import Member, Table, TableError
from doorkick.tables.thinking import Thinker
from doorkick.tables.workers import Workers

MOST_TABS: Final = 8
FAULT: Final = "Doorkick hit a fault, so nothing has changed. The server's log has the details."
UNSAVED: Final = "The server could not save that, so nothing has changed. Its disk may be full."
STUCK: Final = "Doorkick hit a fault and cannot go on by itself. The server's log has the details."
_MOST_CONFLICTS: Final = 5
_FIRST_RETRY: Final = 1.0
_LAST_RETRY: Final = 30.0

Change = Callable[[Table, float], Table]
_News = dict[Listener, tuple[Connection, list[ToPage]]]


class Runner:
    """One change at a time. A caller must not cancel one, or the table could be stored and not told."""

    def __init__(self, table: Table, box: Box, store: Store, loop: Loop, workers: Workers) -> None:
        self.table = table
        self.used_at = loop.time()
        self._box = box
        self._store = store
        self._loop = loop
        self._thinker = Thinker(lambda: self.table, partial(self._wake, 0.0), loop, workers)
        self._lock = asyncio.Lock()
        self._connections: dict[Listener, Connection] = {}
        self._dropped: set[int] = set()
        self._alarm: Alarm | None = None
        self._retry = 0.0
        self._unwritable_since: float | None = None

    @property
    def in_use(self) -> bool:
        return bool(self._connections) or self._lock.locked()

    @property
    def ticking(self) -> bool:
        """Whether deadlines are drawing nearer that a restart must keep."""
        table = self.table
        awake = table.awake.since is not None and self._unwritable_since is None
        return awake and table.stage == "playing" and not table.alone

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    async def join(self, listener: Listener, hello: Hello, site: venue.Site) -> None:
        async with self._lock:
            member = self.table.holder_of(hello.token)
            if member is None:
                listener.send(Closed("You have no seat at this table.", forget=True))
                return
            if self.table.loans and self.table.position:
                await self._loop.offload(partial(warm, self.table.position))
            tabs = [each for each, known in self._connections.items() if known.member == member.id]
            if len(tabs) >= MOST_TABS:
                del self._connections[tabs[0]]
                tabs[0].send(Closed("This game is open in too many other tabs."))
            listener.send(venue.venue(self.table, self._box, site))
            self._connections[listener] = Connection(
                member.id, member.token_hash, site, self._box, hello.cards_key, hello.seen
            )
            # The page is shown the table as it stands, even if its arrival cannot be stored.
            if not await self._go_on() and not self._refresh(listener):
                self._send(listener, [Closed(STUCK)])

    async def leave(self, listener: Listener) -> None:
        async with self._lock:
            self._forget(listener)
            if self._dropped:
                await self._go_on()

    async def change(self, change: Change) -> None:
        """For someone with no connection. Raises `TableError` or `StorageError`."""
        async with self._lock:
            await self._commit(change)

    async def receive(self, listener: Listener, request: Request) -> None:
        async with self._lock:
            connection = self._connections.get(listener)
            if connection is None:
                return
            try:
                await self._answer(listener, connection, request)
                return
            except (TableError, IllegalMove) as refusal:
                reason = str(refusal)
            except Exception as fault:
                member = connection.owner(self.table)
                seat = self.table.seat_of(member) if member else None
                log_fault(self.table, f"a person's {type(request).__name__} failed", seat, request)
                reason = UNSAVED if isinstance(fault, StorageError) else FAULT
            listener.send(Refused(request.ref, reason))
            self._refresh(listener, 0 if isinstance(request, Deed) else None)

    async def _answer(self, listener: Listener, connection: Connection, request: Request) -> None:
        def sender(table: Table) -> Member:
            if member := connection.owner(table):
                return member
            raise TableError("You are no longer at this table.")

        if isinstance(request, Preview):
            seat = requests.seat_of(self.table, sender(self.table))
            listener.send(preview(self.table.game.view(seat), request.move, request.ref))
            return
        if isinstance(request, AskHint):
            seat = requests.seat_of(self.table, sender(self.table))
            self._thinker.hint(seat, request.ref, partial(self._tell_one, listener))
            return
        if isinstance(request, MoveDevice):
            secret = keys.new_code()
            await self._commit(lambda table, now: presence.offer_handover(table, sender(table), secret, now))
            listener.send(venue.handover(self.table, secret, connection.site, request.ref))
            return
        if not isinstance(request, Ping):
            asker = (listener, request.ref) if isinstance(request, Deed) else None
            box = await self._box_for(request, sender(self.table))
            await self._commit(
                lambda table, now: requests.handle(table, sender(table), request, box, now), asker
            )
        if request.ref and not isinstance(request, Deed) and listener in self._connections:
            listener.send(Done(request.ref))

    async def _box_for(self, request: Request, member: Member) -> Box:
        table = self.table
        if not isinstance(request, Configure | Start) or member.id != table.host or table.stage == "playing":
            return self._box
        names = request.packs if isinstance(request, Configure) else table.packs
        box = await self._box.borrowing(names, request.author, table.loans)
        if isinstance(request, Start) and box.loans(table.packs):
            await self._loop.offload(partial(box.warm, table.packs))
        return box

    async def _wake(self, at: float) -> None:
        async with self._lock:
            await self._go_on(at)

    async def _go_on(self, at: float = 0.0) -> bool:
        """Do what is due. After a fault it tries again, less and less often."""
        try:
            await self._commit(lambda table, now: table, not_before=at)
        except Exception as fault:
            log_fault(self.table, "the table could not go on")
            if not self._retry:
                self._tell_all(Refused(0, UNSAVED if isinstance(fault, StorageError) else STUCK))
            self._retry = min(2 * self._retry or _FIRST_RETRY, _LAST_RETRY)
            self._set_alarm(self._loop.time() + self._retry)
            return False
        return True

    async def _commit(
        self, change: Change, asker: tuple[Listener, int] | None = None, not_before: float = 0.0
    ) -> None:
        """Make a change and whatever is then due, as one write. If this raises, nothing has changed."""
        for _ in range(_MOST_CONFLICTS):
            # A loop may ring a hair early.
            before, now = self.table, max(self._loop.time(), not_before)
            table = (
                before if self._unwritable_since is None else presence.stop_at(before, self._unwritable_since)
            )
            here = {connection.member for connection in self._connections.values()}
            table = change(presence.reconcile(table, here, self._dropped, now), now)
            table = due.catch_up(table, now, self._thinker.thought)
            # Worded before the write, so that a change that cannot be shown is not made.
            news = {
                listener: connection.news(table, now, asker[1] if asker and listener is asker[0] else None)
                for listener, connection in self._connections.items()
            }
            if table == before or await self._write(table, now):
                self._tell(news, stuck=bool(table.match.faults and not before.match.faults))
                return
        raise StorageError("Another server keeps writing to this table.")

    async def _write(self, table: Table, now: float) -> bool:
        """False if another server got there first, in which case the table is now as that one left it."""
        table = replace(table, version=table.version + 1, changed_at=now)
        try:
            await self._loop.offload(partial(self._store.save, self.table, table))
        except ConflictError:
            loaded = await self._loop.offload(partial(self._store.load, table.id))
            if loaded is None:
                raise StorageError("The table is no longer in the database.") from None
            self.table, self._unwritable_since = loaded.table, None
            return False
        except StorageError:
            # Nobody can move meanwhile, so this counts as an outage.
            self._unwritable_since = self._unwritable_since or now
            if not self._retry:
                self._set_alarm(now + _FIRST_RETRY)
            raise
        self.table, self._unwritable_since = replace(table, unsaved=(), unsaved_packs=()), None
        return True

    def _tell(self, news: _News, stuck: bool) -> None:
        self._dropped.clear()
        self._retry = 0.0
        for listener, (connection, messages) in news.items():
            self._connections[listener] = connection
            self._send(listener, messages)
        if stuck:
            self._tell_all(Refused(0, STUCK))
        self.used_at = self._loop.time()
        self._set_alarm(self.used_at if self._dropped else due.due_at(self.table, self._thinker.thought))
        self._thinker.follow()

    def _refresh(self, listener: Listener, ref: int | None = None) -> bool:
        try:
            self._connections[listener], messages = self._connections[listener].news(
                self.table, self._loop.time(), ref
            )
        except Exception:
            log_fault(self.table, "a member could not be shown the table")
            return False
        self._send(listener, messages)
        return True

    def _send(self, listener: Listener, messages: list[ToPage]) -> None:
        for message in messages:
            listener.send(message)
            if isinstance(message, Closed):
                self._forget(listener)

    def _tell_one(self, listener: Listener, message: ToPage) -> None:
        if listener in self._connections:
            listener.send(message)

    def _tell_all(self, message: ToPage) -> None:
        for listener in self._connections:
            listener.send(message)

    def _forget(self, listener: Listener) -> None:
        if connection := self._connections.pop(listener, None):
            self._dropped.add(connection.member)

    def _set_alarm(self, at: float | None) -> None:
        self.close()
        if at is not None:
            self._alarm = self._loop.later(max(0.0, at - self._loop.time()), partial(self._wake, at))
