"""Compressing WebSocket messages, each by itself."""

import threading
from typing import Final

from doorkick.tables.packing import QUICK, THOROUGH, zlib

WINDOW_BITS: Final = 15
_LONG: Final = 16 * 1024


class _Compressors(threading.local):
    def __init__(self) -> None:
        self.quick = zlib.compressobj(QUICK, wbits=-WINDOW_BITS)
        self.thorough = zlib.compressobj(THOROUGH, wbits=-WINDOW_BITS)


_compressors: Final = _Compressors()


def deflate(text: bytes) -> bytes:
    """As RFC 7692 has it. A full flush forgets the text, so all connections can share a compressor."""
    compressor = _compressors.quick if len(text) < _LONG else _compressors.thorough
    packed: bytes = compressor.compress(text) + compressor.flush(zlib.Z_FULL_FLUSH)
    return packed[:-4]
