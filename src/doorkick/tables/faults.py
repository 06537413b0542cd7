"""Logging a fault together with what reproduces it."""

import logging

import msgspec

from doorkick.engine.moves import Move
from doorkick.tables.table import Table

_log = logging.getLogger("doorkick.tables")


def log_fault(table: Table, what: str, seat: int | None = None, move: Move | None = None) -> None:
    """Log the exception being handled. The JSON holds `new_game`'s arguments and each move made since."""
    recipe = {
        "players": len(table.seats),
        "packs": table.packs,
        "seed": table.seed,
        "sexes": [each.sex for each in table.seats],
        "moves": table.moves,
        "seat": seat,
        "move": move,
    }
    _log.exception("Table %s: %s. To reproduce: %s", table.id, what, msgspec.json.encode(recipe).decode())
