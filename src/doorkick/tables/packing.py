"""The quickest zlib at hand, and its levels."""

from typing import Any

__all__ = ["QUICK", "THOROUGH", "zlib"]

zlib: Any
try:
    from isal import isal_zlib as zlib

    QUICK, THOROUGH = 0, 2
except ImportError:  # It has no wheel for rarer processors.
    import zlib

    QUICK, THOROUGH = 1, 3
