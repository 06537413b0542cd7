"""Logging a fault together with what reproduces it."""

import logging

import msgspec

from doorkick.tables.table import Table

log = logging.getLogger("doorkick.tables")


def log_fault(table: Table, what: str, seat: int | None = None, move: object = None) -> None:
    """Log the exception being handled. The JSON's `game` is for `loads_apart`, with the cards of `packs`."""
    try:
        game = msgspec.Raw(table.game.dumps_apart())
    except Exception:
        game = None
    recipe = msgspec.json.encode({"packs": table.packs, "seat": seat, "move": move, "game": game})
    log.exception("Table %s: %s. To reproduce: %s", table.id, what, recipe.decode())
