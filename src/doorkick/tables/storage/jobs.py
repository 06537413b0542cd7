"""The workshop's jobs and their files. Every method blocks, and may raise `StorageError`.

The server that does a job keeps vouching for it. Deleting its row cancels it, whichever server that is.
"""

import time
from collections.abc import Collection, Mapping
from typing import Final, Literal, NamedTuple

import sqlalchemy as sa

from doorkick.tables.storage.engines import Lock, clock, take
from doorkick.tables.storage.schema import job_parts, jobs
from doorkick.tables.storage.store import Store

LAPSE_SECONDS: Final = 30.0
"""A job that nobody has vouched for in this long counts as lost, unless its server comes back to it."""
KEPT_SECONDS: Final = 3600.0
MOST_KEPT: Final = 200
MOST_KEPT_BYTES: Final = 200_000_000
PART_BYTES: Final = 256 * 1024
REST: Final = 0.005
"""Seconds between parts, in which moves get the database."""
_WORKING: Final = jobs.c.stage == "working"


class JobRow(NamedTuple):
    """What `outcome` holds is the workshop's affair."""

    stage: Literal["working", "done", "failed", "lost"]
    done: int
    total: int
    outcome: str
    size: int


class JobStore:
    def __init__(self, store: Store) -> None:
        self._transaction = store.transaction

    def add(self, job: str, slot: str) -> list[str]:
        """It cancels what was working in the slot, and gives those jobs."""
        with self._transaction(True) as connection:
            take(connection, Lock.JOBS)
            ousting = jobs.delete().where(jobs.c.slot == slot, _WORKING).returning(jobs.c.id)
            ousted = list(connection.scalars(ousting))
            row = JobRow("working", 0, 0, "", 0)._asdict()
            connection.execute(jobs.insert().values(id=job, slot=slot, at=clock(connection), **row))
        return ousted

    def find(self, job: str) -> JobRow | None:
        with self._transaction(False) as connection:
            stage = sa.case((_WORKING & _older(connection, LAPSE_SECONDS), "lost"), else_=jobs.c.stage)
            query = sa.select(stage, jobs.c.done, jobs.c.total, jobs.c.outcome, jobs.c.size)
            row = connection.execute(query.where(_known(connection, job))).first()
        return JobRow(*row) if row else None

    def vouch(self, progress: Mapping[str, tuple[int, int]]) -> set[str]:
        """Store how far these jobs are. Gives those of them that are no longer working."""
        with self._transaction(True) as connection:
            take(connection, Lock.JOBS)
            return {
                job
                for job, (done, total) in progress.items()
                if not _change(connection, job, done=done, total=total)
            }

    def abandon(self, abandoned: Collection[str]) -> None:
        with self._transaction(True) as connection:
            take(connection, Lock.JOBS)
            for job in abandoned:
                _change(connection, job, stage="lost")

    def add_part(self, job: str, number: int, data: bytes) -> None:
        """Doing it again does no harm."""
        with self._transaction(True) as connection:
            connection.execute(job_parts.delete().where(_part(job, number)))
            connection.execute(job_parts.insert(), {"job": job, "number": number, "data": data})

    def end(self, job: str, row: JobRow) -> None:
        with self._transaction(True) as connection:
            take(connection, Lock.JOBS)
            if _change(connection, job, **row._asdict()):
                _make_room(connection, job, row.size)

    def part(self, job: str, number: int) -> bytes | None:
        with self._transaction(False) as connection:
            data: bytes | None = connection.scalar(sa.select(job_parts.c.data).where(_part(job, number)))
        return data

    def remove(self, job: str) -> bool:
        """`tidy` deletes its file."""
        with self._transaction(True) as connection:
            return bool(connection.execute(jobs.delete().where(_known(connection, job))).rowcount)

    def tidy(self) -> None:
        """Delete the jobs that have expired, and the parts that belong to no file."""
        with self._transaction(True) as connection:
            take(connection, Lock.JOBS)
            connection.execute(jobs.delete().where(_older(connection, KEPT_SECONDS)))
            wanted = sa.select(jobs.c.id).where(_WORKING | (jobs.c.stage == "done"))
            query = sa.select(job_parts.c.job, job_parts.c.number).where(job_parts.c.job.not_in(wanted))
            strays = connection.execute(query).all()
        for job, number in strays:
            with self._transaction(True) as connection:
                connection.execute(job_parts.delete().where(_part(job, number)))
            time.sleep(REST)


def _older(connection: sa.Connection, seconds: float) -> sa.ColumnElement[bool]:
    return jobs.c.at < clock(connection) - seconds


def _known(connection: sa.Connection, job: str) -> sa.ColumnElement[bool]:
    return (jobs.c.id == job) & (_WORKING | ~_older(connection, KEPT_SECONDS))


def _part(job: str, number: int) -> sa.ColumnElement[bool]:
    return (job_parts.c.job == job) & (job_parts.c.number == number)


def _change(connection: sa.Connection, job: str, **values: object) -> bool:
    change = jobs.update().where(jobs.c.id == job, _WORKING).values(at=clock(connection), **values)
    return bool(connection.execute(change).rowcount)


def _make_room(connection: sa.Connection, latest: str, total: int) -> None:
    """The latest job to end stays, however large its file."""
    ended = sa.select(jobs.c.id, jobs.c.size).where(~_WORKING, jobs.c.id != latest).order_by(jobs.c.at.desc())
    for place, (job, size) in enumerate(connection.execute(ended).all(), 1):
        total += size
        if place >= MOST_KEPT or total > MOST_KEPT_BYTES:
            connection.execute(jobs.delete().where(jobs.c.id == job))
