"""A real PostgreSQL on loopback, in a scratch folder.

with Postgres() as postgres:
    store = Store(postgres.new_database())
"""

import itertools
import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psycopg

INSTALLED = [
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
]
DURABLE = {"fsync": "on", "synchronous_commit": "on"}
# Without fsync, what is committed still outlives a crash of PostgreSQL, though not one of the machine.
QUICK = {"fsync": "off", "synchronous_commit": "on", "autovacuum": "off", "shared_buffers": "16MB"}
SIGNALS = {"smart": "SIGTERM", "fast": "SIGINT", "immediate": "SIGQUIT"}
PATIENCE = 120

# Its input ends when the process that made the cluster does, however that ends.
KEEPER = """
import os, pathlib, shutil, signal, sys, time
sys.stdin.read()
lock = pathlib.Path(sys.argv[1], "data", "postmaster.pid")
try:
    os.kill(abs(int(lock.read_text().split()[0])), signal.SIGQUIT)
except (OSError, ValueError, IndexError):
    pass
else:
    for _ in range(600):
        if lock.exists():
            time.sleep(0.05)
shutil.rmtree(sys.argv[1], ignore_errors=True)
"""


class NoPostgresError(Exception):
    """PostgreSQL is not installed."""


def programs():
    """The folder that holds `initdb` and `postgres`."""
    if os.name != "posix":
        raise NoPostgresError("The tests start PostgreSQL only on Linux and macOS.")
    if named := os.environ.get("DOORKICK_POSTGRES_BIN"):
        folders, problem = [Path(named).absolute()], f"DOORKICK_POSTGRES_BIN names {named}, which lacks it"
    else:
        on_path = shutil.which("initdb")
        installed = [folder for pattern in INSTALLED for folder in Path("/").glob(pattern)]
        installed.sort(key=lambda folder: [int(n) for n in re.findall(r"\d+", str(folder))], reverse=True)
        folders = ([Path(on_path).resolve().parent] if on_path else []) + installed
        problem = "install it, or set DOORKICK_POSTGRES_BIN to the folder that holds initdb"
    for folder in folders:
        if (folder / "initdb").is_file() and (folder / "postgres").is_file():
            return folder
    raise NoPostgresError(f"PostgreSQL was not found: {problem}.")


def account():
    """Arguments for `subprocess`. PostgreSQL will not run as root."""
    import pwd

    if os.geteuid() != 0:
        return {}
    try:
        user = pwd.getpwnam("postgres")
    except KeyError:
        user = pwd.getpwnam("nobody")
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


def free_port():
    """Below the ports that the system hands out, so that no other socket takes it during a restart."""
    while True:
        port = 20000 + secrets.randbelow(12000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


class Postgres:
    """`durable` syncs every commit to the disk, as a benchmark must. `settings` are PostgreSQL's own.

    The cluster is made in a new folder inside `parent`, and `close` removes it.
    """

    def __init__(self, durable=False, parent=None, **settings):
        self.programs, self._account = programs(), account()
        self.settings = (DURABLE if durable else QUICK) | settings
        self.password = secrets.token_hex(12)
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="doorkick-postgres-", dir=parent))
        self.log = self.folder / "log"
        self.process = None
        self._numbers = itertools.count(1)
        keeper = [sys.executable, "-I", "-S", "-c", KEEPER, self.folder]
        self._keeper = subprocess.Popen(keeper, stdin=subprocess.PIPE, start_new_session=True)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    def start(self):
        """Returns once it takes connections."""
        if not (self.folder / "data").exists():
            self._make_cluster()
        place = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": ""}
        self.process = self._run("postgres", *(f"--{k}={v}" for k, v in (place | self.settings).items()))
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                return self.execute("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{self.log.read_text()}")

    def stop(self, mode="fast"):
        """The modes are pg_ctl's. "immediate" is a crash: the next start recovers from the log."""
        if self.process:
            self.process.send_signal(getattr(signal, SIGNALS[mode]))
            self.process.wait(PATIENCE)
            self.process = None

    def restart(self, mode="fast"):
        """On the same port, so that URLs stay good."""
        self.stop(mode)
        self.start()

    def close(self):
        try:
            self.stop("immediate")
        finally:
            self._keeper.stdin.close()
            self._keeper.wait(PATIENCE)

    def url(self, database="postgres"):
        return f"postgresql://doorkick:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        """The URL of an empty database. `options` are those of CREATE DATABASE."""
        name = f"doorkick_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def drop_database(self, url):
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def execute(self, statement, url=None):
        """Run one statement on a connection of its own, and give its rows."""
        with psycopg.connect(url or self.url(), autocommit=True, connect_timeout=PATIENCE) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def _make_cluster(self):
        secret = self.folder / "password"
        secret.write_text(self.password)
        if self._account:
            for path in (self.folder, secret):
                os.chown(path, self._account["user"], self._account["group"])
        options = ["--username=doorkick", f"--pwfile={secret}", "--auth=scram-sha-256"]
        if self._run("initdb", *options, "--encoding=UTF8", "--locale=C", "--no-sync").wait():
            raise RuntimeError(f"initdb failed:\n{self.log.read_text()}")

    def _run(self, program, *arguments):
        with self.log.open("a") as log:
            return subprocess.Popen(
                [self.programs / program, "-D", self.folder / "data", *arguments],
                cwd=self.folder,
                env=os.environ | {"LC_ALL": "C"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self._account,
            )
