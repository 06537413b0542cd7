"""A game's log. An `Entry` is stored as JSON, under the same rules as a table's `Record`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import overload

from msgspec import Struct

from doorkick.engine.asides import Aside
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move


class Entry(Struct, frozen=True, omit_defaults=True):
    """One change to a game: the deal, a move, an aside, or the undoing of the entry numbered `undoes`."""

    number: int
    seat: int = NONE
    move: Move | None = None
    aside: Aside | None = None
    undoes: int = 0
    events: tuple[Event, ...] = ()
    deed: str = ""


class Log(Sequence[Entry]):
    """It never changes, yet shares its storage with those made from it, so that no move copies it."""

    __slots__ = ("_deeds", "_entries", "_length")

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._entries = list(entries)
        self._deeds = {entry.deed for entry in self._entries}
        self._length = len(self._entries)
        """Any entries beyond this, and their deeds, belong to a longer log."""

    def plus(self, entries: Iterable[Entry]) -> "Log":
        if not self._length or self._length < len(self._entries):
            return Log([*self, *entries])
        for entry in entries:
            self._entries.append(entry)
            self._deeds.add(entry.deed)
        longer = Log.__new__(Log)
        longer._entries, longer._deeds, longer._length = self._entries, self._deeds, len(self._entries)
        return longer

    def after(self, number: int) -> list[Entry]:
        first = self._entries[0].number if self._length else 0
        return self._entries[max(0, number + 1 - first) : self._length]

    def has_deed(self, seat: int, deed: str) -> bool:
        return deed in self._deeds and any((entry.seat, entry.deed) == (seat, deed) for entry in self)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Entry]:
        return islice(self._entries, self._length)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            return list(self)[index]
        return self._entries[range(self._length)[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and list(self) == list(other)

    def __hash__(self) -> int:
        return self._length
