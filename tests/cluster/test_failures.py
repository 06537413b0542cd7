"""Fifty games on two servers, through the death of each server and of their database."""

import asyncio
import contextlib
import math
import time
from collections import Counter

import pytest
from cluster.audit import audit, count_makers
from cluster.crowd import PATIENCE, Person
from ops.fleet import Process
from server.client import join_table, new_table, sit

from doorkick.engine.asides import SetLevel
from doorkick.tables.messages import Done, Propose, Settings, Start, Vote
from doorkick.tables.storage import Store

TABLES = 50
BOT_SEAT = 1
FEWEST_BY_EACH_MAKER = 10
FIRST_DEEDS, DEEDS_A_FAILURE = 4, 3
"""For each person, before the failures and during each. So no game ends before the last."""
ONE_ADDRESS = ("requests_per_minute", "messages_per_minute", "socket_messages_per_minute")


class Servers:
    def __init__(self, place, folder, stack):
        self.place, self._folder, self._stack = place, folder, stack
        self.ever = []
        self.running = [self._launch(0), self._launch(1)]
        self.ports = [each.site.base_url.port for each in self.running]

    def _launch(self, index):
        limits = [f"--limit={name}=1000000" for name in ONE_ADDRESS]
        log = self._folder / f"server-{len(self.ever)}.log"
        process = Process(log, "--db", self.place, "--seed", str(index + 1), *limits)
        self.ever.append(self._stack.enter_context(process))
        return process

    def kill(self, index):
        self.running[index].process.kill()
        self.ports[index] = None

    def start(self, index):
        self.running[index] = self._launch(index)
        self.ports[index] = self.running[index].site.base_url.port


@pytest.fixture
def servers(postgres, postgres_place, tmp_path):
    with contextlib.ExitStack() as stack:
        yield Servers(postgres_place, tmp_path, stack)
    if postgres.process is None:
        postgres.start()


def set_table(servers, number):
    """Two people, one at each server, and a bot. Each server deals half of the games."""
    first, second = number % 2, 1 - number % 2
    site = servers.running[first].site
    host = new_table(site, lobby=True, bots=1, bot="normal")
    guest = join_table(servers.running[second].site, host.table)
    with sit(site, host) as page:
        # These bots pause, so their moves come from timers, which both servers have.
        page.say(Settings("brisk", "fast"))
        page.say(Start(ref=1))
        assert page.hear_reply(1) == Done(1)
    return Person(host, first, servers.ports, number), Person(guest, second, servers.ports, TABLES + number)


class Night:
    def __init__(self, servers, postgres, tables):
        self.servers, self.postgres, self.tables = servers, postgres, tables
        self.people = [person for table in tables for person in table]

    async def play(self):
        async with asyncio.TaskGroup() as group:
            attending = [group.create_task(person.attend()) for person in self.people]
            await self.spread_out()
            self.allow(FIRST_DEEDS)
            await self.until(lambda table: any(not it.allowance for it in table), "a start", self.tables)
            for index in (0, 1):
                await self.kill_server(index)
            for mode in ("immediate", "fast"):
                await self.restart_database(mode)
            await self.let_clocks_run_out()
            await self.finish()
            for task in attending:
                task.cancel()

    async def until(self, done, what, among):
        deadline = time.monotonic() + PATIENCE
        while late := [each for each in among if not done(each)]:
            assert time.monotonic() < deadline, f"{len(late)} still wait for {what}."
            await asyncio.sleep(0.01)

    def acknowledged(self):
        return sum(len(person.acknowledged) for person in self.people)

    def allow(self, deeds):
        for person in self.people:
            person.allow(deeds)

    async def spread_out(self):
        for person in self.people:
            if person.server == 1 - person.home:
                person.drop_link()
        await self.until(lambda person: person.server == person.home, "their own server", self.people)

    async def get_busy(self):
        """Returns at a moment when deeds are being acknowledged, and others are on their way."""
        target = self.acknowledged() + 10

        def busy(server):
            under_way = any(person.unanswered and person.server == server for person in self.people)
            return under_way and self.acknowledged() >= target

        self.allow(math.inf)
        await self.until(busy, "deeds", (0, 1))
        assert not any(person.finished for person in self.people)
        self.allow(DEEDS_A_FAILURE)

    async def settle(self):
        """Every deed gets its answer, and no table waits for a server that has gone."""

        def settled(person):
            return person.server is not None and not person.unanswered and not person.update.stopped

        await self.until(settled, "an answer, or for the clocks to run", self.people)

    async def kill_server(self, index):
        await self.get_busy()
        self.servers.kill(index)
        await self.until(lambda person: person.server == 1 - index, "the other server", self.people)
        await asyncio.gather(self.settle(), asyncio.to_thread(self.servers.start, index))
        await self.spread_out()

    async def restart_database(self, mode):
        await self.get_busy()
        self.postgres.stop(mode)
        # Some lose their links too, and must not be sent away for good.
        unlucky = self.people[::9]
        for person in unlucky:
            person.turned_away = 0
            person.drop_link()
        await self.until(lambda person: person.turned_away, "a refusal", unlucky)
        await asyncio.to_thread(self.postgres.start)
        await self.settle()

    def timeouts(self):
        with contextlib.closing(Store(self.servers.place)) as store:
            return sum(count_makers(store.load(host.place.table))["clock"] for host, _ in self.tables)

    async def let_clocks_run_out(self):
        """On a quick machine, the failures may be over before enough have."""
        deadline = time.monotonic() + PATIENCE
        while await asyncio.to_thread(self.timeouts) < FEWEST_BY_EACH_MAKER:
            assert time.monotonic() < deadline, "Too few clocks run out."
            self.allow(1)
            await asyncio.sleep(1)

    async def finish(self):
        """Whole games would take minutes, so each table agrees to put its bot a kill away from winning."""
        self.allow(0)
        await self.spread_out()
        await self.settle()
        for host, _ in self.tables:
            host.say(Settings("brisk", "instant"))
            host.say(Propose(0, SetLevel(BOT_SEAT, 9)))
        guests = [guest for _, guest in self.tables]
        await self.until(lambda guest: guest.update.proposal, "a proposal", guests)
        for guest in guests:
            guest.say(Vote(0, guest.update.proposal.id, agree=True))
        for person in self.people:
            person.dozy = False
        self.allow(math.inf)
        await self.until(lambda person: person.finished, "the end of their game", self.people)


@pytest.mark.lengthy
def test_no_move_is_lost_or_doubled_when_each_server_is_killed_and_postgresql_restarts(
    servers, postgres, postgres_place
):
    tables = [set_table(servers, number) for number in range(TABLES)]
    asyncio.run(Night(servers, postgres, tables).play())

    with contextlib.closing(Store(postgres_place)) as store:
        makers = sum((audit(store.load(people[0].place.table), people) for people in tables), Counter())

    assert min(makers[each] for each in ("people", "bots", "clock")) >= FEWEST_BY_EACH_MAKER, makers
    for server in servers.running:
        assert server.site.get("/healthz").status_code == 200
    for server in servers.ever:
        assert "Traceback" not in server.log.read_text()
