"""A game's log. An `Entry` is stored as JSON, under the same rules as a table's `Record`."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, overload

from msgspec import Struct, json

from doorkick.engine.asides import Aside
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move
from doorkick.tables.packing import THOROUGH, zlib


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
_BLOCK: Final = 32
"""Entries that are packed together."""
_FEWEST_LOOSE: Final = 8
"""Most reading is of the last few."""


class Log(Sequence[Entry]):
    """It never changes. Entries are kept as lines of JSON, which give the collector no work.

    Older ones are packed in small blocks, which longer logs share. A growing buffer would break up the heap.
    """

    __slots__ = ("_blocks", "_deeds", "_last", "_loose")

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._blocks: tuple[bytes, ...] = ()
        self._loose: tuple[bytes, ...] = ()
        self._deeds = b""
        self._last = Entry(0)
        for entry in entries:
            self._add(entry, json.encode(entry))

    def _add(self, entry: Entry, line: bytes) -> None:
        self._loose += (line,)
        if len(self._loose) == _BLOCK + _FEWEST_LOOSE:
            self._blocks += (_packed(self._loose[:_BLOCK]),)
            self._loose = self._loose[_BLOCK:]
        if entry.deed:
            self._deeds += _mark(entry.seat, entry.deed)
        self._last = entry

    def _between(self, start: int, stop: int) -> list[Entry]:
        if start >= stop:
            return []
        if start == len(self) - 1:
            return [self._last]
        packed = _BLOCK * len(self._blocks)
        lines = self._loose[max(0, start - packed) : max(0, stop - packed)]
        if start >= packed:
            return _DECODER.decode_lines(b"\n".join(lines))
        blocks = self._blocks[start // _BLOCK : math.ceil(stop / _BLOCK)]
        entries = _DECODER.decode_lines(b"\n".join([*map(zlib.decompress, blocks), *lines]))
        return entries[start % _BLOCK :][: stop - start]

    def _twin(self) -> "Log":
        twin = Log.__new__(Log)
        twin._blocks, twin._loose, twin._deeds, twin._last = (
            self._blocks,
            self._loose,
            self._deeds,
            self._last,
        )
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
        return self._loose[-1].decode()

    def numbered(self, number: int) -> Entry:
        end = self._last.number + 1
        return self[range(end - len(self), end).index(number)]

    def after(self, number: int) -> list[Entry]:
        length = len(self)
        return self._between(max(0, length - (self._last.number - number)), length)

    def has_deed(self, seat: int, deed: str) -> bool:
        return _mark(seat, deed) in self._deeds and any((it.seat, it.deed) == (seat, deed) for it in self)

    def __len__(self) -> int:
        return _BLOCK * len(self._blocks) + len(self._loose)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._between(0, len(self)))

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            return list(self)[index]
        place = range(len(self))[index]
        return self._between(place, place + 1)[0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and list(self) == list(other)

    def __hash__(self) -> int:
        return len(self)


def _packed(lines: Iterable[bytes]) -> bytes:
    # A copy, since the original is the stub of a large buffer, and would keep that from being reused whole.
    return bytes(memoryview(zlib.compress(b"\n".join(lines), THOROUGH)))


def _mark(seat: int, deed: str) -> bytes:
    """Only a hint, which differs between processes."""
    return hash((seat, deed)).to_bytes(8, signed=True)
