"""Real `doorkick serve` processes that log as JSON."""

import json
import os
import subprocess
import sys
import time

import httpx

PATIENCE = 120


def until(found, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, f"Still waiting for {what}"
        time.sleep(0.05)
    return result


class Process:
    """Both its outputs go to one file, as in a container."""

    def __init__(self, log, *arguments, **environment):
        self.log = log
        command = [sys.executable, "-m", "doorkick", "--port", "0", "--no-browser", *arguments]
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
            self._site = httpx.Client(base_url=address, trust_env=False, timeout=PATIENCE)
        return self._site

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
