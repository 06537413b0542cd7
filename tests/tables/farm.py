"""Servers on one database and one fake clock, with the notices between them delivered on demand."""

import select
from contextlib import contextmanager
from unittest import mock

from background import PATIENCE
from storage.cellar import execute
from tables.rig import FakeClock, run

from doorkick.tables.hall import Hall
from doorkick.tables.storage import Store, roster

_NO_TABLE = "-"


class ServerClock:
    """One server's share of the clock, so that it can be frozen or killed while time goes on."""

    def __init__(self, clock):
        self.clock, self.time = clock, clock.time
        self.offload = self.write = self.read = clock.offload
        self.advance, self.ring_next = clock.advance, clock.ring_next
        self.watched = {}
        self.frozen = False
        self.missed = []
        self.corrections = []

    def later(self, delay, job):
        async def unless_frozen():
            if self.frozen:
                self.missed.append(job)
            else:
                await job()

        return self.clock.later(delay, unless_frozen)

    def watch(self, socket, readable):
        self.watched = {socket: readable} if readable else {}

    def correct(self, seconds):
        self.corrections.append(seconds)


class Farm:
    def __init__(self, place):
        self.place, self.clock, self.halls = place, FakeClock(), []

    def start(self):
        hall = Hall(["classic"], 1, store=Store(self.place), loop=ServerClock(self.clock))
        self.halls.append(hall)
        run(hall.start())
        return hall

    def notify(self, hall):
        """Lets the hall act on every notice sent so far. No time passes, so no heartbeat helps.

        Notices come in the order of their commits, so when one sent now has come, all have.
        """
        ((socket, readable),) = hall.loop.watched.items()
        last = roster.notice(_NO_TABLE, 0)
        execute(self.place, f"NOTIFY {roster.channel(hall.peers.me)}, '{last}'")
        with mock.patch.object(hall.peers, "_heard", wraps=hall.peers._heard) as heard:
            while mock.call(_NO_TABLE, 0) not in heard.mock_calls:
                assert select.select([socket], [], [], PATIENCE)[0], "the receiver is deaf"
                readable()
        assert heard.call_count > 1, "no notice came"
        self.clock.advance(0)

    def kill(self, hall):
        hall.loop.frozen = True
        hall.peers.leave()
        while hall.peers.shared and hall.store.roster.look_up([hall.peers.me])[hall.peers.me][1]:
            pass  # PostgreSQL frees the lock a moment after the connection ends.

    def restart(self, now):
        """Kills every server, and starts one at that time."""
        for hall in self.halls:
            self.kill(hall)
        self.clock.now, self.clock.alarms = now, []
        return self.start()


@contextmanager
def farm_at(place, monkeypatch):
    farm = Farm(place)
    monkeypatch.setattr(roster, "clock", lambda connection: farm.clock.now)
    yield farm
    for hall in farm.halls:
        hall.peers.leave()
        hall.store.close()
