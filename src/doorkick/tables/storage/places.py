"""What `--db` names: the path of a SQLite file, or a URL. No message here repeats a password."""

import re
from pathlib import Path
from typing import Final, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

_DRIVERS: Final = {"sqlite": "sqlite", "postgresql": "postgresql+psycopg", "postgres": "postgresql+psycopg"}
_NO_PATH: Final = re.compile(r"postgres(ql)?:|(host|hostaddr|port|dbname|user|password)=", re.IGNORECASE)
"""What was meant for PostgreSQL must not become a file, with a password in its name."""
_FORM: Final = "Write postgresql://USER:PASSWORD@HOST:PORT/NAME, with %40 for any other @"


class Place(NamedTuple):
    url: sa.URL
    shown: str
    """For messages."""

    @property
    def sqlite(self) -> bool:
        return self.url.drivername == "sqlite"

    @property
    def file(self) -> Path | None:
        name = self.url.database
        if not self.sqlite or not name or name == ":memory:" or "uri" in self.url.query:
            return None
        return Path(name)


def read_place(text: str) -> Place:
    """Raises `ValueError`."""
    if "://" not in text and not _NO_PATH.match(text):
        return Place(sa.URL.create("sqlite", database=str(Path(text).expanduser().absolute())), text)
    try:
        url = sa.make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError(f"it is not well formed. {_FORM}") from None
    # Part of the password would be taken for the host, which messages do name.
    if url.password is not None and (text.count("@") > 1 or "password=" in text.partition("@")[0]):
        raise ValueError(f"it has an @ out of place. {_FORM}")
    kind = url.get_backend_name()
    if kind not in _DRIVERS:
        raise ValueError(f"Doorkick keeps games in SQLite or PostgreSQL, not in {kind}")
    return Place(url.set(drivername=_DRIVERS[kind]), url.set(query={}).render_as_string(hide_password=True))
