"""People who play over real sockets, come back by themselves as a page does, and note all they are told."""

import asyncio
import itertools
import random
import time
from typing import NamedTuple

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidMessage

from doorkick.tables.messages import Act, Closed, Hello, Refused, ToPage, Update, Welcome
from doorkick.tables.runner import FAULT, UNCERTAIN, UNSAVED

PATIENCE = 300
ORDER = ("decline", "choose", "give", "sell", "kick", "loot", "end", "pass")
_decode = msgspec.json.Decoder(ToPage).decode


class Sight(NamedTuple):
    """What one update showed."""

    number: int
    events: tuple
    view: int
    at: float


def fingerprint(view):
    return hash(msgspec.json.encode(view))


def choose(view, rng):
    """Play what helps, or now and then anything, and otherwise get on with the game."""
    fight = view.fight
    losing = fight and fight.fighter == view.seat and not fight.winning
    plays = [move for move in view.moves if move.kind == "play"]
    if plays and rng.random() < 0.05:
        return rng.choice(plays)
    if losing or not fight:
        useful = [move for move in plays if (move.side == "munchkins" if losing else not move.ability)]
        if useful and view.question.kind != "curse":
            return rng.choice(useful)
    return next((move for kind in ORDER for move in view.moves if move.kind == kind), view.moves[0])


class Person:
    """`ports` has each server's, or None while it is down, as a load balancer would know."""

    def __init__(self, place, home, ports, seed):
        self.place, self.home, self.ports, self.cards_key = place, home, ports, ""
        self.rng = random.Random(seed)
        self.allowance = 0
        """How many more deeds to make."""
        self.dozy = True
        """Whether to leave some windows to the clock."""
        self.server = None
        """The one that has welcomed it."""
        self.update = None
        self.unanswered = None
        self.sights = []
        self.acknowledged = {}
        """By id: the deed, and the number of the first update that answered it."""
        self.sent_at = {}
        self.turned_away = 0
        self._refs = itertools.count(1)
        self._socket = self._last_deed = self._retry = self._dozing_through = None
        self._outgoing = asyncio.Queue()

    @property
    def finished(self):
        return self.update is not None and self.update.view.phase == "over" and not self.unanswered

    async def attend(self):
        while True:
            server = self.home if self.ports[self.home] else 1 - self.home
            url = f"ws://127.0.0.1:{self.ports[server]}/api/tables/{self.place.table}/socket"
            options = {"proxy": None, "compression": None, "max_size": None, "ping_interval": None}
            try:
                async with connect(url, open_timeout=PATIENCE, **options) as self._socket:
                    await self._converse(server)
            except (ConnectionClosed, InvalidMessage, OSError):
                pass
            if self.server is None:
                self.turned_away += 1
                await asyncio.sleep(0.3)
            self.server = None

    async def _converse(self, server):
        async def write(outgoing):
            while True:
                await self._socket.send(msgspec.json.encode(await outgoing.get()), text=True)

        self._outgoing = asyncio.Queue()
        self.say(Hello(self.place.token, self.cards_key, self.update and self.update.number))
        writer = asyncio.create_task(write(self._outgoing))
        try:
            while True:
                self._hear(_decode(await self._socket.recv(decode=False)), server)
        finally:
            writer.cancel()
            await asyncio.gather(writer, return_exceptions=True)

    def drop_link(self):
        self._socket.transport.abort()

    def allow(self, deeds):
        self.allowance = deeds
        self._move()

    def say(self, message):
        self._outgoing.put_nowait(message)

    def _hear(self, message, server):
        assert not isinstance(message, Closed), message
        if isinstance(message, Welcome):
            assert message.resumed or not self.update, "The server does not know the move last seen."
            self.server, self.cards_key = server, message.cards_key
            # With nothing to send again, it acts as if the last answer had been lost on the way.
            self.unanswered = self.unanswered or self._last_deed
            self._send()
            self._see(message.update)
        elif isinstance(message, Update):
            self._see(message)
        elif isinstance(message, Refused):
            self._take_refusal(message)

    def _see(self, update):
        self.update = update
        self.sights.append(Sight(update.number, update.events, fingerprint(update.view), time.monotonic()))
        if (deed := self.unanswered) and update.ref == deed.ref:
            self.acknowledged.setdefault(deed.id, (deed, update.number))
            self.unanswered, self._last_deed = None, deed
        self._move()

    def _take_refusal(self, refusal):
        deed = self.unanswered
        if refusal.reason in (UNSAVED, UNCERTAIN):
            if deed and refusal.ref == deed.ref:
                self._retry = asyncio.get_running_loop().call_later(0.5, self._send)
            return
        assert deed and refusal.ref == deed.ref, refusal
        assert deed.id not in self.acknowledged, f"{deed} was acknowledged, and then refused: {refusal}"
        assert refusal.reason != FAULT
        self.unanswered = None

    def _send(self):
        if self._retry:
            self._retry.cancel()
        if self.unanswered and self.server is not None:
            self.say(self.unanswered)

    def _move(self):
        if self.server is None or self.unanswered or self.allowance <= 0:
            return
        view, clock = self.update.view, self.update.clock
        if view.seat not in view.waiting:
            return
        if self.dozy and clock and clock.kind != "limit":
            window = (view.question.id, view.question.revision)
            if window == self._dozing_through or self.rng.random() < 0.25:
                self._dozing_through = window
                return
        self.allowance -= 1
        ref = next(self._refs)
        move = choose(view, self.rng)
        self.unanswered = Act(ref, move, id=f"{view.seat}-{ref}", seen=self.update.number)
        self.sent_at[self.unanswered.id] = time.monotonic()
        self._send()
