"""A game's log. An `Entry` is stored as JSON, under the same rules as a table's `Record`."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, overload

from msgspec import Struct, json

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


_DECODER: Final = json.Decoder(Entry)


class Log(Sequence[Entry]):
    """It never changes, yet shares its storage with those made from it, so that no move copies it.

    Entries are kept as lines of JSON, which take a third of the memory and give the collector no work.
    """

    __slots__ = ("_deeds", "_last", "_length", "_lines", "_starts")

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._lines, self._deeds, self._starts = bytearray(), bytearray(), array("L", [0])
        self._length = 0
        """Any entries beyond this, and their deeds, belong to a longer log."""
        self._last = Entry(0)
        for entry in entries:
            self._add(entry, json.encode(entry))

    def _add(self, entry: Entry, line: bytes) -> None:
        self._lines += line + b"\n"
        self._starts.append(len(self._lines))
        if entry.deed:
            self._deeds += _mark(entry.seat, entry.deed)
        self._length += 1
        self._last = entry

    def _between(self, start: int, stop: int) -> list[Entry]:
        if start >= stop:
            return []
        if start == self._length - 1:
            return [self._last]
        return _DECODER.decode_lines(self._lines[self._starts[start] : self._starts[stop]])

    def _twin(self) -> "Log":
        """The same entries, in storage that may be added to."""
        if not self._length or self._length < len(self._starts) - 1:
            return Log(self)
        twin = Log.__new__(Log)
        twin._lines, twin._deeds, twin._starts = self._lines, self._deeds, self._starts
        twin._length, twin._last = self._length, self._last
        return twin

    def plus(self, entry: Entry) -> "Log":
        longer = self._twin()
        longer._add(entry, json.encode(entry))
        return longer

    def plus_stored(self, lines: Iterable[str]) -> "Log":
        """Raises `ValueError` if one of them is no entry."""
        longer = self._twin()
        for line in lines:
            longer._add(_DECODER.decode(line), line.encode())
        return longer

    def last_line(self) -> str:
        """The last entry, as it is stored."""
        return self._lines[self._starts[self._length - 1] : self._starts[self._length] - 1].decode()

    def numbered(self, number: int) -> Entry:
        end = self._last.number + 1
        return self[range(end - self._length, end).index(number)]

    def after(self, number: int) -> list[Entry]:
        return self._between(max(0, self._length - (self._last.number - number)), self._length)

    def has_deed(self, seat: int, deed: str) -> bool:
        return _mark(seat, deed) in self._deeds and any((it.seat, it.deed) == (seat, deed) for it in self)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._between(0, self._length))

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            return list(self)[index]
        place = range(self._length)[index]
        return self._between(place, place + 1)[0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and list(self) == list(other)

    def __hash__(self) -> int:
        return self._length


def _mark(seat: int, deed: str) -> bytes:
    return f"<{seat} {deed}>".encode()
