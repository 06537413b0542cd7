"""Keeping tables in a database."""

from doorkick.tables.storage.database import StorageError, default_path
from doorkick.tables.storage.store import DamagedError, Store, UncertainError
from doorkick.tables.storage.writing import ConflictError, Write, prepare

__all__ = [
    "ConflictError",
    "DamagedError",
    "StorageError",
    "Store",
    "UncertainError",
    "Write",
    "default_path",
    "prepare",
]
