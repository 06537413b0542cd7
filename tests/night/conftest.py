import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from background import client_of


class Server:
    """One `doorkick serve` process after another, on loopback and on the same scratch database."""

    def __init__(self, folder):
        self.db, self.log = folder / "night.db", folder / "server.log"
        self.pid = None
        self.printed = ""
        self.http = client_of()
        with self.log.open("w") as log:
            self._launcher = subprocess.Popen(
                [sys.executable, Path(__file__).with_name("launcher.py")],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    def start(self, *arguments, fuse=None, flaw=None):
        arguments = ["--no-browser", "--port", "0", "--db", str(self.db), *arguments]
        orders = {"arguments": arguments, "fuse": fuse, "flaw": flaw}
        print(json.dumps(orders), file=self._launcher.stdin, flush=True)
        self.pid = int(self._expect(r"pid (\d+)"))
        self.url = self.http.base_url = self._expect(r"is at (\S+)")

    def kill(self):
        with contextlib.suppress(ProcessLookupError):
            os.kill(self.pid, signal.SIGKILL)

    def wait(self):
        """For the end of a server that has been killed."""
        overdue = threading.Timer(120, os.kill, [self.pid, signal.SIGTERM])
        overdue.daemon = True
        overdue.start()
        status, self.pid = int(self._expect(r"exit (\S+)")), None
        overdue.cancel()
        assert status == -signal.SIGKILL, f"The server was not killed: {self.log.read_text()}"

    def close(self):
        if self.pid:
            self.kill()
        self.http.close()
        self._launcher.communicate(timeout=120)

    def _expect(self, pattern):
        while line := self._launcher.stdout.readline():
            self.printed += line
            if found := re.search(pattern, line):
                return found[1]
            if line.startswith("exit"):
                break
        self.pid = None
        raise AssertionError(f"The server stopped: {self.log.read_text()}")


@pytest.fixture(scope="module")
def new_server(tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield lambda: stack.enter_context(contextlib.closing(Server(tmp_path_factory.mktemp("night"))))


@pytest.fixture
def server(new_server):
    """Not yet started. It must log nothing."""
    server = new_server()
    yield server
    assert server.log.read_text() == ""
