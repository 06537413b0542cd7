"""What a server's tables have done since it started."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(slots=True)
class Figures:
    moves: int = 0
    """Stored here, the tables' own included."""
    writes: int = 0
    failed_writes: int = 0
    conflicts: int = 0
    """Writes that another server got in ahead of."""
    loads: int = 0
    """Tables brought back into memory."""
    catch_ups: int = 0
    """Times that a table was read because another server had written it."""
    on_commit: Callable[[float, int], None] | None = None
    """Gets each commit's seconds, and how many writes it held."""
