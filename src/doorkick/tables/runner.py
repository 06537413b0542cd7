"""Drives one table: takes its members' messages, wakes when something is due, stores, and then tells."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from msgspec.structs import replace

from doorkick.engine.moves import IllegalMove
from doorkick.tables import keys, venue
from doorkick.tables.audience import Audience
from doorkick.tables.box import Box, warm
from doorkick.tables.changes import due, presence, requests
from doorkick.tables.connection import Connection, Listener
from doorkick.tables.faults import log_fault
from doorkick.tables.figures import Figures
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
)
from doorkick.tables.peers import Peers
from doorkick.tables.preview import preview
from doorkick.tables.scribe import Scribe
from doorkick.tables.storage import ConflictError, StorageError, Store, UncertainError, prepare
from doorkick.tables.table import Member, Table, TableError
from doorkick.tables.thinking import Thinker
from doorkick.tables.workers import Workers

FAULT: Final = "Doorkick hit a fault, so nothing has changed. The server's log has the details."
UNSAVED: Final = "The server could not save that, so nothing has changed. Try again in a moment."
UNCERTAIN: Final = (
    "The server lost its database while saving that. The table will soon show whether it was saved."
)
STUCK: Final = "Doorkick hit a fault and cannot go on by itself. The server's log has the details."
DELETED: Final = "This table has been deleted."
BACKUP: Final = 0.3
"""How long a server leaves what is due to the one that leads the table."""
_MOST_CONFLICTS: Final = 12
_FIRST_RETRY: Final = 1.0
_LAST_RETRY: Final = 30.0

Change = Callable[[Table, float], Table]


class _DeletedError(TableError):
    pass


class Services(NamedTuple):
    """What the tables of one server share."""

    box: Box
    store: Store
    loop: Loop
    workers: Workers
    scribe: Scribe
    peers: Peers
    figures: Figures


class Runner:
    """One change at a time. A caller must not cancel one, or the table could be stored and not told."""

    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self._box, self._store, self._loop, workers, self._scribe, self._peers, self._figures = services
        self.used_at = self._loop.time()
        self._thinker = Thinker(self._loop, workers)
        self._lock = asyncio.Lock()
        self._audience = Audience()
        self._alarm: Alarm | None = None
        self._retry = 0.0
        self._unwritable_since: float | None = None
        self._behind = False
        self._nudged = False
        self._handed_on = False

    @property
    def connections(self) -> int:
        return len(self._audience)

    @property
    def in_use(self) -> bool:
        return bool(self._audience) or self._audience.has_thinned or self._lock.locked()

    @property
    def ticking(self) -> bool:
        """Whether deadlines are drawing nearer that a restart must keep."""
        table = self.table
        awake = table.awake.since is not None and self._unwritable_since is None
        return awake and table.stage == "playing" and not table.alone

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def hear_of(self, version: int | None) -> None:
        """The database has the table at this version, or not at all."""
        if version is None or version > self.table.version:
            self._behind = True
            self.nudge()

    def nudge(self) -> None:
        if not self._nudged:
            self._nudged = True
            self._loop.later(0, self.wake)

    def note_outage(self, since: float) -> None:
        """Nobody can have moved since then, so that time will not count."""
        if self.in_use and self._unwritable_since is None:
            self._unwritable_since = max(since, self.table.changed_at)

    async def hand_on(self) -> None:
        """Store that everyone here is leaving this server, so that their clocks wait, and send them off."""
        async with self._lock:
            self._handed_on = True
            self.close()
            listeners = self._audience.empty()
            if self._peers.me in self.table.servers:
                await self._go_on()
            for listener in listeners:
                listener.hand_on()

    async def join(self, listener: Listener, hello: Hello, site: venue.Site) -> None:
        """Raises `StorageError`."""
        async with self._lock:
            if self._handed_on:
                listener.hand_on()
                return
            if self._peers.shared:
                await self._read_on()  # The token, or the move last seen, may be another server's news.
            member = self.table.holder_of(hello.token)
            if member is None:
                listener.send(Closed("You have no seat at this table.", forget=True))
                return
            if self.table.loans and self.table.position:
                await self._loop.offload(partial(warm, self.table.position))
            listener.send(venue.venue(self.table, self._box, site))
            connection = Connection(
                member.id, member.token_hash, site, self._box, hello.cards_key, hello.seen
            )
            self._audience.admit(listener, connection)
            # The page is shown the table as it stands, even if its arrival cannot be stored.
            if not await self._go_on() and not self._audience.refresh(
                listener, self.table, self._loop.time()
            ):
                self._audience.tell(listener, Closed(STUCK))

    async def leave(self, listener: Listener) -> None:
        async with self._lock:
            self._audience.forget(listener)
            if self._audience.has_thinned:
                await self._go_on()

    async def change(self, change: Change) -> None:
        """For someone with no connection. Raises `TableError` or `StorageError`."""
        async with self._lock:
            self._behind |= self._peers.shared
            await self._commit(change)

    async def receive(self, listener: Listener, request: Request) -> None:
        async with self._lock:
            connection = self._audience.connection(listener)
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
                reason = UNCERTAIN if isinstance(fault, UncertainError) else _excuse(fault, FAULT)
            self._audience.tell(listener, Refused(request.ref, reason, reason == UNCERTAIN))
            ref = 0 if isinstance(request, Deed) else None
            self._audience.refresh(listener, self.table, self._loop.time(), ref)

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
            self._thinker.hint(self, seat, request.ref, partial(self._audience.tell, listener))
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
        if request.ref and not isinstance(request, Deed):
            self._audience.tell(listener, Done(request.ref))

    async def _box_for(self, request: Request, member: Member) -> Box:
        table = self.table
        if not isinstance(request, Configure | Start) or member.id != table.host or table.stage == "playing":
            return self._box
        names = request.packs if isinstance(request, Configure) else table.packs
        box = await self._box.borrowing(names, request.author, table.loans)
        if isinstance(request, Start) and box.loans(table.packs):
            await self._loop.offload(partial(box.warm, table.packs))
        return box

    async def wake(self, at: float = 0.0) -> None:
        async with self._lock:
            self._nudged = False
            if not self._handed_on:
                await self._go_on(at)

    async def _go_on(self, at: float = 0.0) -> bool:
        """Do what is due. After a fault it tries again, less and less often."""
        try:
            await self._commit(lambda table, now: table, not_before=at)
        except _DeletedError:
            self.close()
        except Exception as fault:
            log_fault(self.table, "the table could not go on")
            if not self._retry:
                self._audience.tell_all(Refused(0, _excuse(fault, STUCK)))
            self._retry = min(2 * self._retry or _FIRST_RETRY, _LAST_RETRY)
            self._set_alarm(self._loop.time() + self._retry)
            return False
        return True

    async def _commit(
        self, change: Change, asker: tuple[Listener, int] | None = None, not_before: float = 0.0
    ) -> None:
        """Make a change and whatever is then due, as one write. If this raises, none of it has been told."""
        for _ in range(_MOST_CONFLICTS):
            if self._behind:
                await self._read_on()
            # A loop may ring a hair early.
            before, now = self.table, max(self._loop.time(), not_before)
            table = due.catch_up(change(self._take_stock(now), now), now, self._thinker.thought)
            # Worded before the write, so that a change that cannot be shown is not made.
            news = self._audience.news(table, now, asker)
            if table == before or await self._write(table, now):
                self._unwritable_since, self._retry = None, 0.0
                self._audience.deliver(news)
                if table.match.faults and not before.match.faults:
                    self._audience.tell_all(Refused(0, STUCK))
                self._look_ahead()
                return
        raise StorageError("Another server keeps writing to this table.")

    def _take_stock(self, now: float) -> Table:
        """The table, allowing for outages and for who has come and gone."""
        table, peers = self.table, self._peers
        if self._unwritable_since is not None:
            table = presence.stop_at(table, self._unwritable_since)
        gone = peers.gone(table)
        if self._handed_on and peers.me in table.servers:
            gone[peers.me] = now
        if gone:
            table = presence.lose_servers(table, gone, now)
        return presence.reconcile(table, peers.me, self._audience.members(), now)

    async def _write(self, table: Table, now: float) -> bool:
        """False if another server got there first."""
        table, peers = replace(table, version=table.version + 1, changed_at=now), self._peers
        listeners = self.table.servers - {peers.me} if peers.shared else ()
        try:
            await self._scribe.save(prepare(self.table, table, listeners))
        except ConflictError:
            self._behind = True
            return False
        except StorageError as error:
            self._behind = isinstance(error, UncertainError)
            # Nobody can move meanwhile, so this counts as an outage.
            self._unwritable_since = self._unwritable_since or now
            if not self._retry:
                self._set_alarm(now + _FIRST_RETRY)
            raise
        self.table = replace(table, unsaved=(), unsaved_packs=())
        return True

    async def _read_on(self) -> None:
        """Take up what other servers have written. Whatever comes of the present change, it will be told."""
        expected, self._behind = self._behind, False
        try:
            table = await self._scribe.newer(self.table)
            if table:
                await self._peers.meet(table)
            elif expected and not await self._loop.offload(partial(self._store.versions, [self.table.id])):
                self._audience.tell_all(Closed(DELETED, forget=True))
                self._audience.empty()
                raise _DeletedError(DELETED)
        except StorageError:
            self._behind = True
            raise
        if table:
            self.table, self._unwritable_since = table, None
            self._figures.catch_ups += 1
            self._set_alarm(self._loop.time())

    def _look_ahead(self) -> None:
        self.used_at = now = self._loop.time()
        leads = self._peers.leads(self.table)
        at = due.due_at(self.table, self._thinker.thought) if self._audience else None
        if self._audience.has_thinned:
            at = now
        elif at is not None and not leads:
            at += BACKUP
        self._set_alarm(at)
        if leads:
            self._thinker.follow(self)

    def _set_alarm(self, at: float | None) -> None:
        self.close()
        if at is not None and not self._handed_on:
            self._alarm = self._loop.later(max(0.0, at - self._loop.time()), partial(self.wake, at))


def _excuse(fault: Exception, otherwise: str) -> str:
    return UNSAVED if isinstance(fault, StorageError) else otherwise
