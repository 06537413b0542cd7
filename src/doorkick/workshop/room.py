"""How much one server's workshop takes on."""

from typing import NamedTuple

from doorkick.tables.hall import HallFullError


class Room(NamedTuple):
    """Each field is the server's limit of that name. Jobs count whether they are running or waiting."""

    packs: int = 2000
    reading_jobs: int = 32
    print_jobs: int = 16
    balance_jobs: int = 16


class NoRoomError(HallFullError):
    """`limit` is the field of `Room` that was met, or empty if a worker was late or died."""

    def __init__(self, limit: str, reason: str) -> None:
        super().__init__(reason)
        self.limit = limit
