"""People at a table, who know it only as JSON over the wire."""

import asyncio
import json
import random

from websockets.asyncio.client import connect
from websockets.sync.client import connect as connect_and_block

PATIENCE = 120
"""Seconds of silence after which a game counts as stuck."""
MOST_DEEDS = 4000
SPECTATOR = 15
NAMES = ("North", "East", "South")
CARDS, QUEST = ("classic",), ("quest", "portals")


def socket_url(server, table):
    return f"{server.url.replace('http', 'ws', 1)}api/tables/{table}/socket"


def short_rules(packs):
    return ["full-hands" if packs == QUEST else "quick"]


def open_table(server, watchers=0, packs=CARDS):
    """Deals a quick game to a bot and three people, or two in Quest. Gives responses with their places."""
    host = server.http.post("/api/tables", json={"name": NAMES[0], "bots": 1, "lobby": True})
    table, token = host.json()["table"], host.json()["token"]
    guests = [
        *({"name": name} for name in NAMES[1 : 2 if packs == QUEST else 3]),
        *[{"name": "Onlooker", "role": "spectator"}] * watchers,
    ]
    places = [host, *(server.http.post(f"/api/invites/{table}", json=guest) for guest in guests)]
    with connect_and_block(socket_url(server, table), proxy=None, max_size=None, max_queue=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        for ref, request in enumerate(
            [
                {"type": "configure", "packs": packs, "rules": short_rules(packs)},
                {"type": "settings", "pace": "relaxed", "bot_speed": "instant"},
                {"type": "start"},
            ],
            1,
        ):
            socket.send(json.dumps(request | {"ref": ref}))
            while (reply := json.loads(socket.recv(PATIENCE))).get("ref") != ref:
                pass
            assert reply["type"] == "done", reply
    return places


def plain_move(view):
    """Builds a character, and otherwise gets on with the game."""
    for move in view["moves"]:
        if (
            move["kind"] == "play"
            and not move.get("ability")
            and view["question"]["kind"] in ("layout", "turn")
        ):
            return move
    walks = [move for move in view["moves"] if move["kind"] == "walk"]
    for walk, route in zip(walks, view["board"]["routes"] if walks else [], strict=True):
        if route["ends"]:
            return walk
    for kind in ("decline", "choose", "give", "kick", "loot", "engage", "end", "pass"):
        for move in view["moves"]:
            if move["kind"] == kind:
                return move
    return view["moves"][0]


class Person:
    """Keeps what a page keeps from one connection to the next, and a record of all that it was told."""

    def __init__(self, place, seed):
        self.table, self.token = place.json()["table"], place.json()["token"]
        self.rng = random.Random(seed)
        self.cards_key, self.cards = "", []
        self.update = None
        self.log = []
        self.told = []
        """Each update, and how long the log was after it."""
        self.deeds = {}
        self.pending = None
        self.acknowledged, self.refused = {}, set()
        self.ref = 0

    @property
    def finished(self):
        return bool(self.update and self.update["view"]["phase"] == "over")

    async def attend(self, server):
        """Plays until the game is over, or `choose` hangs up. Raises if the server goes."""
        url = socket_url(server, self.table)
        options = {"open_timeout": PATIENCE, "ping_interval": None, "compression": None}
        async with connect(url, proxy=None, max_size=None, max_queue=None, **options) as self.socket:
            await self.say(self.hello())
            await self.arrive()
            while not self.finished or self.pending:
                if self.pending is None and not await self.act():
                    return
                await self.hear()

    def hello(self):
        seen = self.update and self.update["number"]
        return {"type": "hello", "token": self.token, "cards_key": self.cards_key, "seen": seen}

    async def arrive(self):
        while (await self.hear())["type"] != "welcome":
            pass

    async def say(self, message):
        await self.socket.send(json.dumps(message))

    async def receive(self):
        # Before Python 3.12, `wait_for` loses a cancellation that comes together with the message.
        async with asyncio.timeout(PATIENCE):
            return await self.socket.recv()

    async def hear(self):
        message = json.loads(await self.receive())
        assert message["type"] != "closed", message
        if message["type"] == "welcome":
            self.cards_key, self.cards = message["cards_key"], message["cards"] or self.cards
            self.log = self.log if message["resumed"] else []
            self.take_in(message["update"])
        elif message["type"] == "update":
            self.take_in(message)
        if self.pending and message.get("ref") == self.pending["ref"]:
            deed, self.pending = self.pending, None
            if message["type"] == "update":
                self.acknowledged.setdefault(deed["id"], message["number"])
            else:
                self.refused.add(deed["id"])
                while (await self.hear())["type"] != "update":
                    pass
        return message

    def take_in(self, update):
        self.log = self.log[: len(self.log) - update["undone"]] + update["events"]
        self.update = update
        self.told.append((update, len(self.log)))

    async def act(self):
        """False to hang up."""
        if deed := self.choose(self.update):
            await self.do(deed)
        return True

    async def do(self, deed):
        assert len(self.deeds) < MOST_DEEDS, "the game does not end"
        self.ref += 1
        self.pending = {"id": f"deed {self.ref}", "seen": self.update["number"], **deed, "ref": self.ref}
        self.deeds[self.pending["id"]] = self.pending
        await self.say(self.pending)

    def choose(self, update):
        view = update["view"]
        if view["seat"] not in view["waiting"]:
            return None
        if update["can_undo"] and self.rng.random() < 0.25:
            return {"type": "undo"}
        if view["seats"][view["seat"]]["hand"] and self.rng.random() < 0.02:
            # It can be done over and over, so nothing but its id keeps it from counting twice.
            return {
                "type": "aside",
                "aside": {"aside": "show", "seat": (view["seat"] + 1) % len(view["seats"])},
            }
        move = self.rng.choice(view["moves"]) if self.rng.random() < 0.15 else plain_move(view)
        return {"type": "act", "move": move}
