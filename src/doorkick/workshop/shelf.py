"""Each author's packs. Every method blocks. `token` is the author's, and only its hash is stored."""

import re
import time
from functools import lru_cache
from typing import Final

from msgspec import json

from doorkick.tables import keys
from doorkick.tables.hall import NotFoundError
from doorkick.tables.storage.packs import PackRow, PackStore
from doorkick.tables.table import TableError
from doorkick.workshop import documents
from doorkick.workshop.messages import Document, PackChanges, PackSummary, SavedPack
from doorkick.workshop.room import Room

MOST_PACKS: Final = 50
MOST_PACKS_IN_ALL: Final = Room().packs
_ID: Final = re.compile(r"[\w-]{1,32}", re.ASCII)


class StaleError(Exception):
    """The pack has been changed since the revision that these changes were made to."""


class ShelfFullError(TableError):
    """Unlike a busy workshop, it does not pass with time."""


class Shelf:
    def __init__(self, store: PackStore, most_in_all: int = MOST_PACKS_IN_ALL) -> None:
        self._most_in_all = most_in_all  # Anyone who can reach the server can make up a token.
        self._store = store
        # Each keystroke is checked against the whole pack, which need not be unpacked each time.
        self._recent = lru_cache(maxsize=16)(self._load)

    def summaries(self, token: str) -> tuple[PackSummary, ...]:
        found = [json.decode(text, type=PackSummary) for text in self._store.summaries(_author(token))]
        return tuple(sorted(found, key=lambda each: -each.changed_at))

    def find(self, token: str, pack: str) -> SavedPack:
        """Another author's pack is not found, just as if there were none."""
        revision = self._store.revision(pack, _author(token)) if _ID.fullmatch(pack) else None
        if revision is None:
            raise _missing()
        return self._recent(pack, _author(token), revision)

    def _load(self, pack: str, author: str, at_least: int) -> SavedPack:
        row = self._store.load(pack, author)
        if row is None:
            raise _missing()
        return SavedPack(pack, row.revision, json.decode(row.draft, type=Document))

    def add(self, token: str, document: Document) -> SavedPack:
        own, everyones = self._store.counts(_author(token))
        if own >= MOST_PACKS:
            raise TableError(
                f"An author may keep {MOST_PACKS} packs. Download one and delete it, to make room."
            )
        if everyones >= self._most_in_all:
            raise ShelfFullError(f"This server keeps {self._most_in_all:,} packs at most, and it is full.")
        saved = SavedPack(keys.new_table_id(), 1, documents.ordered(document))
        self._store.add(_row(token, saved))
        return saved

    def change(self, token: str, pack: str, changes: PackChanges) -> int:
        """Gives the new revision. Raises `StaleError`."""
        before = self.find(token, pack)
        if before.revision == changes.revision:
            after = SavedPack(pack, before.revision + 1, documents.changed(before.document, changes))
            if self._store.replace(_row(token, after)):
                return after.revision
        raise StaleError("This pack has been changed elsewhere. Fetch it again, and merge.")

    def remove(self, token: str, pack: str) -> None:
        if not _ID.fullmatch(pack) or not self._store.remove(pack, _author(token)):
            raise _missing()


def _author(token: str) -> str:
    return keys.hash_secret(token)


def _missing() -> NotFoundError:
    return NotFoundError("You have no such pack. It may have been deleted, or made with another key.")


def _row(token: str, saved: SavedPack) -> PackRow:
    draft = documents.encoded(saved.document)
    summary = json.encode(documents.summary(saved.id, saved.document, time.time())).decode()
    return PackRow(saved.id, _author(token), saved.revision, summary, draft)
