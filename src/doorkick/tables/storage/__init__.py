"""Keeping tables in a database."""

from doorkick.tables.storage.database import StorageError, default_path
from doorkick.tables.storage.store import ConflictError, Store

__all__ = ["ConflictError", "StorageError", "Store", "default_path"]
