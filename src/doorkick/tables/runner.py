"""Drives one table: takes its people's messages, wakes when something is due, and tells everyone."""

from collections.abc import Callable
from typing import Final, Protocol

from msgspec.structs import replace

from doorkick.engine.moves import IllegalMove
from doorkick.tables import changes, telling
from doorkick.tables.faults import log_fault
from doorkick.tables.messages import Act, Closed, Hold, Preview, Refused, Settings, ToPage
from doorkick.tables.preview import preview
from doorkick.tables.table import Table

MOST_TABS: Final = 8
FAULT: Final = "Doorkick hit a fault, so nothing has changed. The server's log has the details."
STUCK: Final = "Doorkick hit a fault and cannot go on by itself. The server's log has the details."


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Timekeeper(Protocol):
    """The part of an asyncio loop that a table needs."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm: ...


class Listener(Protocol):
    def send(self, message: ToPage) -> None:
        """Pass a message on without waiting. Nothing follows a `Closed`."""


class Runner:
    """No method awaits, so each change is whole before the next begins."""

    def __init__(self, table: Table, clock: Timekeeper) -> None:
        self.table = table
        self.idle_since: float | None = clock.time()
        self._clock = clock
        self._listeners: dict[Listener, int] = {}
        self._alarm: Alarm | None = None

    def join(self, listener: Listener, seat: int) -> None:
        now = self._clock.time()
        try:
            table = self.table
            if seat not in table.present:
                table = changes.arrive(table, seat, now)
            welcome = telling.welcome(table, seat, now)
        except Exception:
            log_fault(self.table, "a seat could not be shown the game", seat)
            listener.send(Closed(STUCK))
            return
        self._store(table)
        self._listeners[listener] = seat
        self.idle_since = None
        listener.send(welcome)
        tabs = [each for each, sitter in self._listeners.items() if sitter == seat]
        if len(tabs) > MOST_TABS:
            del self._listeners[tabs[0]]
            tabs[0].send(Closed("This game is open in too many other tabs."))

    def leave(self, listener: Listener) -> None:
        seat = self._listeners.pop(listener, None)
        if seat is None or seat in self._listeners.values():
            return
        now = self._clock.time()
        self._store(changes.leave(self.table, seat, now))
        if not self._listeners:
            self.idle_since = now

    def receive(self, listener: Listener, message: Act | Preview | Hold | Settings) -> None:
        seat = self._listeners.get(listener)
        if seat is None:
            return
        table, now = self.table, self._clock.time()
        ref, move = (message.ref, message.move) if isinstance(message, Act | Preview) else (0, None)
        try:
            if isinstance(message, Preview):
                listener.send(preview(table.game.view(seat), message.move, ref))
            elif isinstance(message, Act):
                self._commit(changes.act(table, seat, message.move, now), now, listener, ref)
            elif isinstance(message, Hold):
                self._commit(changes.hold(table, seat, message.held, now), now)
            else:
                self._commit(changes.adjust(table, message.pace, message.bot_speed, now), now)
        except IllegalMove as refusal:
            listener.send(Refused(ref, str(refusal)))
        except Exception:
            log_fault(table, f"a person's {type(message).__name__} failed", seat, move)
            listener.send(Refused(ref, FAULT))

    def _wake(self) -> None:
        now = self._clock.time()
        due = changes.due_at(self.table)
        try:
            # A loop may ring a hair early.
            self._commit(self.table, now if due is None else max(now, due))
        except Exception:
            log_fault(self.table, "the table's own move could not be shown")
            self._store(changes.halt(self.table))
            self._tell_stuck()

    def _commit(self, table: Table, now: float, asker: Listener | None = None, ref: int = 0) -> None:
        """Add the moves that are due, and tell all as one update. If this raises, nothing has changed."""
        before = self.table
        table = changes.catch_up(table, now)
        since = len(before.events)
        updates = {seat: telling.update(table, seat, now, since) for seat in set(self._listeners.values())}
        self._store(table)
        for listener, seat in list(self._listeners.items()):
            listener.send(replace(updates[seat], ref=ref) if listener is asker else updates[seat])
        if table.stuck and not before.stuck:
            self._tell_stuck()

    def _store(self, table: Table) -> None:
        self.table = table
        if self._alarm:
            self._alarm.cancel()
        due = changes.due_at(table)
        wait = None if due is None else max(0.0, due - self._clock.time())
        self._alarm = None if wait is None else self._clock.call_later(wait, self._wake)

    def _tell_stuck(self) -> None:
        for listener in list(self._listeners):
            listener.send(Refused(0, STUCK))
