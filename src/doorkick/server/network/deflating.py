"""Compressing WebSocket messages, each by itself."""

import threading
from typing import Any, Final

try:
    from isal import isal_zlib

    _zlib: Any = isal_zlib
    _QUICK, _THOROUGH = 0, 2
except ImportError:  # It has no wheel for rarer processors.
    import zlib

    _zlib = zlib
    _QUICK, _THOROUGH = 1, 3

WINDOW_BITS: Final = 15
_LONG: Final = 16 * 1024


class _Compressors(threading.local):
    def __init__(self) -> None:
        self.quick = _zlib.compressobj(_QUICK, wbits=-WINDOW_BITS)
        self.thorough = _zlib.compressobj(_THOROUGH, wbits=-WINDOW_BITS)


_compressors: Final = _Compressors()


def deflate(text: bytes) -> bytes:
    """As RFC 7692 has it. A full flush forgets the text, so all connections can share a compressor."""
    compressor = _compressors.quick if len(text) < _LONG else _compressors.thorough
    packed: bytes = compressor.compress(text) + compressor.flush(_zlib.Z_FULL_FLUSH)
    return packed[:-4]
