"""Real servers: `doorkick serve` processes that log as JSON, and cheaper ones in a thread."""

import contextlib
import json
import os
import subprocess
import sys

from background import PATIENCE, client_of, in_thread, until
from prometheus_client.parser import text_string_to_metric_families

from doorkick.server.listening import address_of, listen, make_server
from doorkick.tables.hall import Hall
from doorkick.tables.storage import Store


def with_deadlines(**seconds):
    """Python's arguments for a `doorkick` that has these constants in `lifecycle`."""
    changes = "".join(f"lifecycle.{name} = {value};" for name, value in seconds.items())
    return (
        "-c",
        f"from doorkick import cli; from doorkick.server.running import lifecycle;{changes}cli.main()",
    )


UNHURRIED = with_deadlines(HANDING_ON_SECONDS=PATIENCE, STOP_SECONDS=PATIENCE)


@contextlib.contextmanager
def serving(db="sqlite://", **options):
    listener, store = listen("127.0.0.1", 0), Store(db)
    server = make_server(listener, "127.0.0.1", Hall(["classic"], 1, store=store), **options)
    site = client_of(address_of(listener))
    with contextlib.closing(store), site, in_thread(server, listener):
        yield server, site


def figures(site, **request):
    families = text_string_to_metric_families(site.get("/metrics", **request).raise_for_status().text)
    return {" ".join([s.name, *s.labels.values()]): s.value for family in families for s in family.samples}


def stored(db, table):
    with contextlib.closing(Store(db)) as store:
        return store.load(table)


class Process:
    """Both its outputs go to one file, as in a container."""

    def __init__(self, log, *arguments, python=UNHURRIED, **environment):
        self.log = log
        command = [sys.executable, *python, "--port", "0", "--no-browser", *arguments]
        environment = os.environ | {"DOORKICK_LOG_FORMAT": "json"} | environment
        with log.open("w") as file:
            self.process = subprocess.Popen(command, env=environment, stdout=file, stderr=file)
        self._site = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        if self._site:
            self._site.close()

    @property
    def site(self):
        if self._site is None:
            address = self.wait_for("started")["address"]
            self._site = client_of(address)
        return self._site

    def stop(self):
        """Gives the exit code."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def lines(self):
        return [json.loads(line) for line in self.log.read_text().split("\n")[:-1]]

    def events(self):
        return [line["event"] for line in self.lines()]

    def wait_for(self, event):
        def found():
            running = self.process.poll() is None
            line = next((line for line in self.lines() if line["event"] == event), None)
            assert line or running, self.log.read_text()
            return line

        return until(found, event)
