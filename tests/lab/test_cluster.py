"""A scheduler and two workers on loopback, each worker a process of its own."""

import socket
import subprocess
import sys

import pytest
from distributed import Client, LocalCluster
from msgspec.structs import replace
from typer.testing import CliRunner

from doorkick.cli import app
from doorkick.lab import cluster, roster
from doorkick.lab.arena import arena
from doorkick.lab.jobs import JobFailed, WorkersFailed, run_jobs
from doorkick.lab.simulation import simulate
from doorkick.packs import load_pack

CLASSIC = [load_pack("classic")]
WORKER = """
import asyncio, sys
from distributed import Worker

async def work():
    async with Worker(sys.argv[1], nthreads=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as worker:
        await worker.finished()

asyncio.run(work())
"""


def scheduler():
    return LocalCluster(
        n_workers=0,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        silence_logs=50,
    )


@pytest.fixture(scope="module")
def dask():
    with scheduler() as local, Client(local.scheduler_address, set_as_default=False) as client:
        command = [sys.executable, "-c", WORKER, local.scheduler_address]
        workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            client.wait_for_workers(2, timeout=120)
            yield local.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_worker_killed_in_mid_run_changes_nothing(dask):
    address, workers = dask
    remote, alone = [], []

    def kill_one(outcome):
        remote.append(outcome)
        if len(remote) == 2:
            workers[0].kill()

    bots = ["normal", "easy", "easy"]
    figures = simulate(20, bots, CLASSIC, 3, 1, kill_one, ["quick"], address)
    assert workers[0].poll() is not None
    expected = simulate(20, bots, CLASSIC, 3, 1, alone.append, ["quick"])
    assert remote == alone
    assert replace(figures, seconds=0) == replace(expected, seconds=0)


def test_a_bot_of_the_current_folder_is_sent_as_it_now_stands(dask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr(roster, "_local", set())
    (tmp_path / "far.py").write_text(
        "from far_help import inner\nclass Bot:\n def choose(self, view, rng): return inner(view, rng)"
    )
    for name in ("easy", "normal"):
        (tmp_path / "far_help.py").write_text(
            f"from doorkick.bots import make_bot\ndef inner(*given): return make_bot({name!r}).choose(*given)"
        )
        remote, alone = [], []
        try:
            arena(2, ["far:Bot", "easy"], 3, CLASSIC, 0, 1, remote.append, ["quick"], dask[0])
        finally:
            del sys.modules["far"], sys.modules["far_help"]
        arena(2, [name, "easy"], 3, CLASSIC, 0, 1, alone.append, ["quick"])
        assert [each.decisions for each in remote] == [each.decisions for each in alone]


def test_a_failed_job_comes_back(dask):
    with pytest.raises(JobFailed, match="Job 3 failed"):
        run_jobs(b"abc".__getitem__, 9, print, cluster=dask[0])


def test_workers_of_another_version_are_refused(dask, monkeypatch):
    theirs = cluster.release()
    monkeypatch.setattr(cluster, "release", lambda: "9.9 (newer)")
    with pytest.raises(WorkersFailed) as refusal:
        run_jobs(hex, 2, print, cluster=dask[0])
    assert f"has Doorkick {theirs}, and this is 9.9 (newer)" in str(refusal.value)


def test_a_cluster_with_no_worker_is_given_up_on(monkeypatch):
    monkeypatch.setattr(cluster, "WORKERLESS_SECONDS", 0.1)
    monkeypatch.setattr(cluster, "_POLL_SECONDS", 0.1)
    with scheduler() as local, pytest.raises(WorkersFailed, match="has had no worker"):
        run_jobs(hex, 2, print, cluster=local.scheduler_address)


def failure(address):
    result = CliRunner().invoke(app, ["simulate", "--cluster", address])
    assert (result.exit_code, result.stdout) == (1, "")
    return result.stderr


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        assert failure(address) == f"No Dask scheduler answered at {address} within 0.3 seconds.\n"


@pytest.mark.parametrize("address", ["", "127.0.0.1", "tcp://127.0.0.1:port", "gopher://127.0.0.1:1"])
def test_what_is_no_address_is_refused(address):
    assert "such as tcp://127.0.0.1:8786" in failure(address)


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install '.[cluster]'" in failure("tcp://127.0.0.1:1")
