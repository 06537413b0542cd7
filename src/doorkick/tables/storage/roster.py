"""What the database knows of its servers. Every method but `Receiver.read` blocks, and all may raise
`StorageError`.

A server on PostgreSQL keeps one connection that holds an advisory lock and listens. The lock goes the moment
that the process does, which is sooner than its heartbeat would be missed.
"""

import os
from collections.abc import Collection
from typing import Any, cast

import sqlalchemy as sa

from doorkick.tables.storage.database import failure
from doorkick.tables.storage.engines import Directly, Transaction, clock
from doorkick.tables.storage.schema import servers


def channel(server: str) -> str:
    return f"doorkick_{server}"


def notice(table_id: str, version: int) -> str:
    return f"{table_id} {version}"


def _lock(server: str) -> sa.ColumnElement[int]:
    return sa.cast(int(server, 16), sa.BigInteger)


class Receiver:
    def __init__(self, engine: sa.Engine, server: str) -> None:
        self._failure: type[Exception] = engine.dialect.loaded_dbapi.Error
        try:
            self._connection = engine.raw_connection()
            self._driver = cast(Any, self._connection.driver_connection)
            self._connection.detach()
            self._driver.autocommit = True
            # An earlier connection may still hold the lock. Once it lets go, a beat notices.
            self._driver.execute("SELECT pg_try_advisory_lock(%s::bigint)", [int(server, 16)])
            self._driver.execute(f"LISTEN {channel(server)}")
        except (sa.exc.SQLAlchemyError, self._failure) as error:
            raise failure(error) from error
        # A copy, which the event loop can still let go of after the driver has closed its own.
        self.socket = os.dup(self._driver.fileno())

    def read(self) -> list[tuple[str, int]]:
        """The tables and versions of the notices that have come."""
        try:
            payloads = [each.payload.partition(" ") for each in self._driver.notifies(timeout=0)]
        except self._failure as error:
            raise failure(error) from error
        return [(table_id, int(version)) for table_id, _, version in payloads if version.isdecimal()]

    def close(self) -> None:
        os.close(self.socket)
        self._driver.close()


class Roster:
    def __init__(self, engine: sa.Engine, transaction: Transaction, directly: Directly) -> None:
        self.shared = engine.dialect.name == "postgresql"
        """Whether several servers can use the database at once."""
        self._engine = engine
        self._transaction = transaction
        self._directly = directly

    def receiver(self, server: str) -> Receiver:
        return Receiver(self._engine, server)

    def beat(self, server: str, now: float) -> float:
        """Gives the time that was stored, which is the database's own if it has one."""
        if not self.shared:
            with self._directly() as driver:  # Moves wait behind it.
                driver.execute("INSERT OR REPLACE INTO servers (id, at) VALUES (?, ?)", (server, now))
            return now
        with self._transaction(True) as connection:
            at = clock(connection)
            again = servers.update().where(servers.c.id == server).values(at=at).returning(servers.c.at)
            first = servers.insert().values(id=server, at=at).returning(servers.c.at)
            stored = connection.scalar(again)
            return float(connection.execute(first).scalar_one() if stored is None else stored)

    def look_up(self, names: Collection[str]) -> dict[str, tuple[float, bool]]:
        """The last heartbeat of each that has had one, and whether it holds its lock."""
        with self._transaction(False) as connection:
            beats = connection.execute(sa.select(servers).where(servers.c.id.in_(names))).all()
            if not (self.shared and beats):
                return {server: (at, False) for server, at in beats}
            tries = [sa.func.pg_try_advisory_xact_lock_shared(_lock(server)) for server, _ in beats]
            free = connection.execute(sa.select(*tries)).one()
        return {server: (at, not got) for (server, at), got in zip(beats, free, strict=True)}
