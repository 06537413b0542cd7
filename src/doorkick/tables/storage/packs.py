"""Reading and writing authors' packs. Every method blocks, and may raise `StorageError`."""

import hashlib
import zlib
from typing import NamedTuple

import sqlalchemy as sa
from msgspec import json

from doorkick.cards.card import Pack
from doorkick.tables.storage.database import StorageError
from doorkick.tables.storage.engines import Transaction, clock
from doorkick.tables.storage.schema import editions, packs


class PackRow(NamedTuple):
    """`author` is the hash of their token. What `summary` and `draft` hold is the workshop's affair."""

    id: str
    author: str
    revision: int
    summary: str
    draft: bytes


def edition_hash(pack: Pack) -> str:
    return hashlib.sha256(json.encode(pack)).hexdigest()


class PackStore:
    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction

    def counts(self, author: str) -> tuple[int, int]:
        """How many packs the author has, and how many everyone has."""
        count = sa.select(sa.func.count()).select_from(packs)
        with self._transaction(False) as connection:
            own = connection.execute(count.where(packs.c.author == author)).scalar_one()
            return own, connection.execute(count).scalar_one()

    def summaries(self, author: str) -> list[str]:
        with self._transaction(False) as connection:
            return list(connection.scalars(sa.select(packs.c.summary).where(packs.c.author == author)))

    def revision(self, pack: str, author: str) -> int | None:
        with self._transaction(False) as connection:
            found: int | None = connection.scalar(sa.select(packs.c.revision).where(_is(pack, author)))
        return found

    def load(self, pack: str, author: str) -> PackRow | None:
        with self._transaction(False) as connection:
            row = connection.execute(sa.select(packs).where(_is(pack, author))).first()
        return PackRow(pack, author, row.revision, row.summary, zlib.decompress(row.draft)) if row else None

    def add(self, row: PackRow) -> None:
        values = _values(row)
        with self._transaction(True) as connection:
            connection.execute(packs.insert(), values)

    def replace(self, row: PackRow) -> bool:
        """False unless the stored revision is the one before the row's."""
        values, before = _values(row), _is(row.id, row.author) & (packs.c.revision == row.revision - 1)
        with self._transaction(True) as connection:
            return bool(connection.execute(packs.update().where(before), values).rowcount)

    def remove(self, pack: str, author: str) -> bool:
        with self._transaction(True) as connection:
            return bool(connection.execute(packs.delete().where(_is(pack, author))).rowcount)

    def publish(self, pack: Pack) -> str:
        """Call it just before storing a table that takes these cards. Gives the hash to find them by."""
        digest = edition_hash(pack)
        if not self._renew(digest):
            values = {"hash": digest, "pack": zlib.compress(json.encode(pack))}
            try:
                with self._transaction(True) as connection:
                    connection.execute(editions.insert().values(used_at=clock(connection)), values)
            except StorageError:
                if not self._renew(digest):  # Otherwise another request got there first.
                    raise
        return digest

    def _renew(self, digest: str) -> bool:
        """Keeps the edition from being swept away before its table is stored. False if there is none."""
        with self._transaction(True) as connection:
            renewal = editions.update().where(editions.c.hash == digest).values(used_at=clock(connection))
            return bool(connection.execute(renewal).rowcount)

    def edition(self, digest: str) -> Pack:
        with self._transaction(False) as connection:
            data = connection.execute(
                sa.select(editions.c.pack).where(editions.c.hash == digest)
            ).scalar_one()
        return json.decode(zlib.decompress(data), type=Pack)


def _is(pack: str, author: str) -> sa.ColumnElement[bool]:
    return (packs.c.id == pack) & (packs.c.author == author)


def _values(row: PackRow) -> dict[str, object]:
    # A draft is written at every pause in the typing, so speed counts for more than size.
    return row._asdict() | {"draft": zlib.compress(row.draft, 1)}
