"""The workshop's jobs, seen from two servers on one database."""

import asyncio
import os

import pytest
from storage.cellar import contents, execute

from doorkick.tables.hall import NotFoundError
from doorkick.tables.storage import StorageError
from doorkick.tables.storage import jobs as stored
from doorkick.tables.storage.sweeping import sweep
from doorkick.workshop import jobs
from doorkick.workshop.jobs import Jobs, Product

ADA, BO = ("ada's token", "Balance"), ("bo's token", "Balance")


@pytest.fixture
def servers(database_place, stores, monkeypatch):
    monkeypatch.setattr(jobs, "VOUCH_SECONDS", 0.01)
    return [Jobs(stored.JobStore(stores(database_place))) for _ in range(2)]


class Work:
    """It gets three tenths of the way, and waits to be let go."""

    def __init__(self, result=b"123456", held=True):
        self.result, self.go, self.stopped = result, asyncio.Event(), asyncio.Event()
        if not held:
            self.go.set()

    async def __call__(self, progress):
        progress(3, 10)
        try:
            await self.go.wait()
        except asyncio.CancelledError:
            self.stopped.set()
            raise
        if isinstance(self.result, Exception):
            raise self.result
        return Product("Жук\0.pdf", "application/pdf", self.result, ("A note.",))


def stage(scene):
    asyncio.run(asyncio.wait_for(scene(), 120))


async def watch(server, job, until=lambda state: state.stage != "working"):
    while not until(state := await server.state(job)):
        await asyncio.sleep(0.01)
    return state


async def finish(server, result):
    return await watch(server, (await server.start(ADA, Work(result, held=False))).id)


async def fetch(server, job):
    return b"".join([part async for part in (await server.file(job)).parts])


def test_a_lone_server_shows_progress_without_storing_it(database_place, stores, monkeypatch):
    monkeypatch.setattr(jobs, "VOUCH_SECONDS", 0)
    monkeypatch.setattr(jobs, "_VOUCH_SECONDS_ALONE", 600)
    server = Jobs(stored.JobStore(stores(database_place)), alone=True)
    onlooker = Jobs(stored.JobStore(stores(database_place)))

    async def scene():
        job = (await server.start(ADA, Work())).id
        assert (await watch(server, job, lambda state: state.done)).total == 10
        await asyncio.sleep(0.1)
        assert (await onlooker.state(job)).total == 0

    stage(scene)


def test_another_server_shows_the_progress_and_gives_the_file(servers, database_place):
    here, there = servers

    async def scene():
        work = Work(os.urandom(2 * stored.PART_BYTES + 1))
        job = (await here.start(ADA, work)).id
        state = await watch(there, job, lambda state: state.done)
        assert (state.stage, state.done, state.total) == ("working", 3, 10)
        with pytest.raises(NotFoundError, match="no file"):
            await there.file(job)
        work.go.set()
        state = await watch(there, job)
        assert (state.stage, state.file, state.notes) == ("done", "Жук\0.pdf", ("A note.",))
        assert ((await there.file(job)).size, await fetch(there, job)) == (len(work.result), work.result)
        rows = str(contents(database_place)["jobs"])
        assert (job in rows, "token" in rows) == (False, False)

        assert await fetch(there, (await finish(here, b"")).id) == b""
        state = await finish(here, ValueError("No \0 or \ud800, please."))
        assert (state.stage, state.notes) == ("failed", ("No \0 or ?, please.",))

    stage(scene)


def test_another_server_cancels_a_job_or_starts_one_in_its_place(servers):
    here, there = servers

    async def scene():
        works = [Work() for _ in range(4)]
        cancelled, ousted = [(await here.start(*each)).id for each in zip((ADA, BO), works, strict=False)]
        assert (here.busy_slots(), there.busy_slots()) == ({ADA, BO}, set())
        await there.cancel(cancelled)
        await works[0].stopped.wait()
        assert not works[1].stopped.is_set()
        rivals = await asyncio.gather(there.start(BO, works[2]), here.start(BO, works[3]))
        await works[1].stopped.wait()
        for gone in (cancelled, ousted, "\0"):
            for ask in (here.state, here.file, here.cancel):
                with pytest.raises(NotFoundError, match="gone"):
                    await ask(gone)
        found = await asyncio.gather(*(here.state(each.id) for each in rivals), return_exceptions=True)
        assert sum(isinstance(each, NotFoundError) for each in found) == 1

    stage(scene)


def test_a_job_says_when_its_server_has_died_or_stopped(servers, database_place, monkeypatch):
    here, there = servers
    monkeypatch.setattr(jobs, "VOUCH_SECONDS", 600)

    async def scene():
        slept, stopped = Work(), Work()
        job = (await here.start(ADA, slept)).id
        execute(database_place, f"UPDATE jobs SET at = at - {stored.LAPSE_SECONDS + 1}")
        state = await there.state(job)
        assert (state.stage, state.notes) == ("failed", (jobs.LOST,))
        slept.go.set()  # It had only been asleep.
        assert (await watch(here, job)).stage == "done"

        job = (await here.start(ADA, stopped)).id
        await asyncio.sleep(0)
        monkeypatch.setattr(jobs, "_STOPPING_SECONDS", 60)
        await here.abandon()
        assert (stopped.stopped.is_set(), (await there.state(job)).notes) == (True, (jobs.LOST,))

    stage(scene)


def test_a_lapsed_job_that_ends_while_its_state_is_read_has_not_failed(servers, database_place, monkeypatch):
    here, _ = servers
    monkeypatch.setattr(jobs, "VOUCH_SECONDS", 600)
    work, find = Work(), here._find

    async def overtaken(job):
        row = await find(job)
        work.go.set()
        while here.busy_slots():
            await asyncio.sleep(0.01)
        return row

    async def scene():
        job = (await here.start(ADA, work)).id
        execute(database_place, f"UPDATE jobs SET at = at - {stored.LAPSE_SECONDS + 1}")
        assert [(await here.state(job)).stage for _ in range(2)] == ["working", "done"]

    monkeypatch.setattr(here, "_find", overtaken)
    stage(scene)


def test_a_result_waits_for_the_database_but_not_for_ever(servers, monkeypatch, caplog):
    here, _ = servers
    add_part, failures = here._store.add_part, [StorageError("The disk is full.")] * 3

    def failing(*part):
        add_part(*part)  # As when the answer to a commit is lost.
        if failures:
            raise failures.pop()

    async def scene():
        assert await fetch(here, (await finish(here, b"late")).id) == b"late"
        failures.append(StorageError("The disk is full."))
        monkeypatch.setattr(jobs, "STORING_SECONDS", 0)
        assert (await finish(here, b"lost")).notes == (jobs.UNSTORED,)

    monkeypatch.setattr(here._store, "add_part", failing)
    stage(scene)
    assert "The disk is full." in caplog.text


@pytest.mark.parametrize(("limit", "most"), [("MOST_KEPT", 2), ("MOST_KEPT_BYTES", 12)])
def test_files_are_bounded_in_number_size_and_age(servers, store, database_place, monkeypatch, limit, most):
    here, there = servers
    monkeypatch.setattr(stored, limit, most)

    async def scene():
        first, second, third = [(await finish(here, b"123456")).id for _ in range(3)]
        with pytest.raises(NotFoundError):
            await there.file(first)
        assert await fetch(there, second) == b"123456"
        begun = await there.file(third)

        execute(database_place, f"UPDATE jobs SET at = at - {stored.KEPT_SECONDS + 1}")
        with pytest.raises(NotFoundError):
            await there.state(second)
        sweep(store)
        with pytest.raises(StorageError, match="deleted while"):
            await anext(begun.parts)

    stage(scene)
    found = contents(database_place)
    assert found["jobs"] == found["job_parts"] == []
