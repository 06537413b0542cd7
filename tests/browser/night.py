"""Several people at one table, each in a browser of their own, under a clock that the test turns."""

import asyncio
import time
from dataclasses import dataclass
from urllib.request import urlopen

from browser.rig import Visitor, begun, remembered
from browser.windows import PATIENCE_MS
from playwright.sync_api import expect

from doorkick.tables.messages import Join

NAMES = ("Ann", "Bob", "Cyd")
SCREENS = ("laptop", "phone", "laptop")


@dataclass(eq=False)
class _Alarm:
    at: float
    job: object
    cancelled: bool = False

    def cancel(self):
        self.cancelled = True


class HandClock:
    """The tables' event loop, with time standing still between calls of `advance`."""

    def __init__(self):
        self.now = 1_000_000.0
        self.server_loop = None
        self._alarms = []
        self._tasks = set()
        self._ringing = asyncio.Lock()

    def time(self):
        return self.now

    def later(self, delay, job):
        self.server_loop = asyncio.get_running_loop()
        self._alarms.append(alarm := _Alarm(self.now + delay, job))
        if delay <= 0:
            self._tasks.add(task := asyncio.create_task(self.advance(0)))
            task.add_done_callback(self._tasks.discard)
        return alarm

    async def offload(self, work):
        self.server_loop = asyncio.get_running_loop()
        return work()

    write = read = offload

    async def advance(self, seconds, until=lambda: False):
        async with self._ringing:
            end = self.now + seconds
            while due := [each for each in self._alarms if each.at <= end and not each.cancelled]:
                alarm = min(due, key=lambda each: each.at)
                self._alarms = [each for each in self._alarms if each is not alarm and not each.cancelled]
                self.now = max(self.now, alarm.at)
                await alarm.job()
                if until():
                    end = self.now
            self.now = end


class Night:
    def __init__(self, browser, hall, clock, address):
        self.browser, self.hall, self.clock, self.address = browser, hall, clock, address
        self.visitors = []

    def errors(self):
        return [error for visitor in self.visitors for error in visitor.errors]

    def close(self):
        for visitor in self.visitors:
            visitor.close()

    def visit(self, path="", screen="laptop", script=""):
        visitor = Visitor(self.browser, self.address + path, screen, script=script)
        self.visitors.append(visitor)
        return visitor

    def host(self, name="Ann", screen="laptop", script=""):
        visitor = self.visit("", screen, script)
        visitor.page.get_by_label("Your name").fill(name)
        visitor.press("Play with friends")
        expect(visitor.page.get_by_role("heading", name="At the table")).to_be_visible()
        return visitor

    def guest(self, name, screen="laptop", how="Sit down", script=""):
        visitor = self.visit(f"j/{self.table.code}", screen, script)
        visitor.page.get_by_label("Your name").fill(name)
        visitor.press(how)
        visitor.page.wait_for_selector(".lobby, .table")
        return visitor

    def seat(self, position, pace="relaxed", script="", here=(0, 1, 2), names=NAMES):
        """Seats three people, and bots after them. Gives a browser for each seat that is `here`."""
        seats = [*map(Join, names), *["normal"] * (len(position.seats) - len(names))]
        places = self.run(self.hall.stage(begun(position), seats, pace, "instant"))
        self.hall.runner = self.run(self.hall.find(places[0].table))
        visitors = []
        for seat in here:
            table, token = places[seat].table, places[seat].token
            keep = remembered("seats", tokens={table: token})
            visitors.append(self.visit(f"t/{table}", SCREENS[seat], keep + script))
        for visitor in visitors:
            expect(visitor.stage).to_be_visible()
        return visitors

    def run(self, coroutine):
        """On the server's thread."""
        if self.clock.server_loop is None:
            urlopen(f"{self.address}api/games", b'{"places": []}', timeout=30).close()
        return asyncio.run_coroutine_threadsafe(coroutine, self.clock.server_loop).result(30)

    def advance(self, seconds, until=lambda: False):
        self.run(self.clock.advance(seconds, until))

    def wait_until(self, condition):
        """For what no page shows."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not condition():
            assert time.monotonic() < deadline, "The table never got there."
            time.sleep(0.01)

    def catch_up(self, *visitors):
        for visitor in visitors:
            expect(visitor.page.locator(".table")).to_have_attribute("data-move", str(self.table.number))

    @property
    def table(self):
        return self.hall.runner.table

    def view(self, seat=0):
        return self.table.game.view(seat)
