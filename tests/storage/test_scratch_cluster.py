"""The PostgreSQL that other tests stand on."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from postgres import NoPostgresError, programs

OWNER = """
import time
from postgres import Postgres
with Postgres() as cluster:
    print(cluster.port, cluster.folder, flush=True)
    time.sleep(300)
"""


def test_a_commit_outlives_a_crash_and_the_url_stays_good(postgres, postgres_place):
    postgres.execute("CREATE TABLE kept AS SELECT 7 AS number", postgres_place)
    postgres.restart("immediate")
    assert postgres.execute("SELECT number FROM kept", postgres_place) == [(7,)]


def test_nothing_is_left_when_its_owner_is_killed(postgres):
    command = [sys.executable, "-c", OWNER]
    with subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, text=True) as owner:
        port, folder = owner.stdout.readline().strip().split(" ", 1)
        owner.kill()
    deadline = time.monotonic() + 60
    while Path(folder).exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not Path(folder).exists()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", int(port)))


def test_a_wrong_folder_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("DOORKICK_POSTGRES_BIN", str(tmp_path))
    with pytest.raises(NoPostgresError, match="DOORKICK_POSTGRES_BIN names"):
        programs()
