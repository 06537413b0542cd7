"""People who play as the page does: after a close they reconnect, and send an unanswered move again."""

import contextlib
import itertools
import time

import msgspec
from background import PATIENCE
from server.client import join_table, new_table, sit
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from doorkick.tables.messages import Act, Hello, Refused, Settings, Start, ToPage, Update, Welcome

ONWARD = ("pass", "kick", "loot", "end", "choose", "give")


def socket_at(site, table):
    url = f"ws://127.0.0.1:{site.base_url.port}/api/tables/{table}/socket"
    password = {name: value for name, value in site.headers.items() if name == "x-doorkick-password"}
    return connect(url, proxy=None, max_size=None, max_queue=None, additional_headers=password)


class Player:
    """`sites` are where it connects: at first, and after each close."""

    def __init__(self, seated, sites, opener=socket_at):
        self.seated, self.closes, self.acknowledged, self.refusals = seated, [], [], []
        self.update = self._unanswered = None
        self._sites, self._opener, self._refs = iter(sites), opener, itertools.count(100)
        self._stack = contextlib.ExitStack()
        self._connect()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _connect(self):
        self.socket = self._stack.enter_context(self._opener(next(self._sites), self.seated.table))
        self.say(Hello(self.seated.token))
        if self._unanswered:
            self.say(self._unanswered)

    def say(self, message):
        with contextlib.suppress(ConnectionClosed):  # The next read finds out.
            self.socket.send(msgspec.json.encode(message).decode())

    def listen(self):
        while True:
            try:
                message = msgspec.json.decode(self.socket.recv(timeout=0), type=ToPage)
            except TimeoutError:
                return
            except ConnectionClosed as closed:
                self.closes.append(closed.rcvd and closed.rcvd.code)
                self._connect()
                continue
            message = message.update if isinstance(message, Welcome) else message
            if isinstance(message, Refused):
                self.refusals.append(message.reason)
            if isinstance(message, Update):
                assert not self.update or message.number >= self.update.number, "the game went backwards"
                self.update = message
            if self._unanswered and getattr(message, "ref", 0) == self._unanswered.ref:
                if isinstance(message, Update):
                    self.acknowledged.append(self._unanswered.id)
                self._unanswered = None

    def step(self):
        self.listen()
        if self._unanswered or not self.update:
            return
        moves = self.update.view.moves
        if choices := [move for move in moves if move.kind in ONWARD] or (
            moves if self.update.needed else ()
        ):
            ref = next(self._refs)
            self._unanswered = Act(
                ref, choices[0], id=f"{self.update.view.seat}-{ref}", seen=self.update.number
            )
            self.say(self._unanswered)


def deal(site, people):
    """A table of so many people and a quick bot. Its host deals with `begin`."""
    host = new_table(site, lobby=True, bots=1)
    with sit(site, host) as page:
        code = page.venue.code
    return [host, *(join_table(site, code) for _ in range(people - 1))]


def begin(host):
    host.say(Settings("relaxed", "instant"))
    host.say(Start(1))


def play_until(players, done):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline, [(each.closes, each.refusals[-3:]) for each in players]
        for player in players:
            player.step()
        time.sleep(0.005)


def play_on(players, moves):
    """Until each has made so many more."""
    goals = [(player, len(player.acknowledged) + moves) for player in players]
    play_until(players, lambda: all(len(player.acknowledged) >= goal for player, goal in goals))


def assert_kept(players, table):
    """Every acknowledged move is in the stored log, once and in order."""
    deeds = [entry.deed for entry in table.log if entry.deed]
    assert len(deeds) == len(set(deeds))
    assert [entry.number for entry in table.log] == list(range(table.log[0].number, table.number + 1))
    for player in players:
        assert [deed for deed in deeds if deed in player.acknowledged] == player.acknowledged != []
