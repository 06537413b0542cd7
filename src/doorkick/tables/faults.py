"""Logging a fault together with what reproduces it."""

import logging
import sys
from typing import Final

import msgspec

from doorkick.tables.storage import StorageError
from doorkick.tables.table import Table

log = logging.getLogger("doorkick.tables")
_TOKENS: Final = ("token", "author")
"""The fields of a page's messages that hold a secret."""


def log_fault(table: Table, what: str, seat: int | None = None, move: object = None) -> None:
    """Log the exception being handled. The JSON's `game` is for `loads_apart`, with the cards of `packs`."""
    if isinstance(error := sys.exception(), StorageError):
        # The game is not to blame, and an outage fails every table at once.
        log.error("Table %s: %s. %s", table.id, what, error)
        return
    try:
        game = msgspec.Raw(table.game.dumps_apart())
    except Exception:
        game = None
    recipe = msgspec.json.encode(
        {"packs": table.packs, "seat": seat, "move": _without_tokens(move), "game": game}
    )
    log.exception("Table %s: %s. To reproduce: %s", table.id, what, recipe.decode())


def _without_tokens(message: object) -> object:
    if not isinstance(message, msgspec.Struct):
        return message
    return msgspec.structs.replace(message, **{name: "" for name in _TOKENS if hasattr(message, name)})
