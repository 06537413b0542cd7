"""The connections that one server has to one table."""

from typing import Final

from doorkick.tables.connection import Connection, Listener
from doorkick.tables.faults import log_fault
from doorkick.tables.messages import Closed, ToPage
from doorkick.tables.table import Table
from doorkick.tables.telling import Bulletin

MOST_TABS: Final = 8

News = list[tuple[Listener, Connection, list[ToPage]]]


class Audience:
    def __init__(self) -> None:
        self._connections: dict[Listener, Connection] = {}
        self.has_thinned = False
        """Someone has gone, and the table has yet to take note."""

    def __len__(self) -> int:
        return len(self._connections)

    def connection(self, listener: Listener) -> Connection | None:
        return self._connections.get(listener)

    def members(self) -> set[int]:
        return {connection.member for connection in self._connections.values()}

    def admit(self, listener: Listener, connection: Connection) -> None:
        tabs = [each for each, known in self._connections.items() if known.member == connection.member]
        if len(tabs) >= MOST_TABS:
            self.tell(tabs[0], Closed("This game is open in too many other tabs."))
        self._connections[listener] = connection

    def forget(self, listener: Listener) -> None:
        if self._connections.pop(listener, None):
            self.has_thinned = True

    def empty(self) -> list[Listener]:
        listeners, self._connections, self.has_thinned = list(self._connections), {}, False
        return listeners

    def news(self, table: Table, now: float, asker: tuple[Listener, int] | None) -> News:
        """What each is owed. The `asker` gets an `Update` with that ref, news or not."""
        bulletin = Bulletin(table, now)
        return [
            (listener, *connection.news(bulletin, asker[1] if asker and listener is asker[0] else None))
            for listener, connection in self._connections.items()
        ]

    def deliver(self, news: News) -> None:
        self.has_thinned = False
        for listener, connection, messages in news:
            self._connections[listener] = connection
            for message in messages:
                self.tell(listener, message)

    def refresh(self, listener: Listener, table: Table, now: float, ref: int | None = None) -> bool:
        """False if the table cannot be shown."""
        if connection := self._connections.get(listener):
            try:
                self._connections[listener], messages = connection.news(Bulletin(table, now), ref)
            except Exception:
                log_fault(table, "a member could not be shown the table")
                return False
            for message in messages:
                self.tell(listener, message)
        return True

    def tell(self, listener: Listener, message: ToPage) -> None:
        if listener in self._connections:
            listener.send(message)
            if isinstance(message, Closed):
                self.forget(listener)

    def tell_all(self, message: ToPage) -> None:
        for listener in list(self._connections):
            self.tell(listener, message)
