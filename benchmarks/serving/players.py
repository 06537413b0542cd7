"""Four people at a Doorkick table, who choose their moves from what their own sockets tell them."""

import asyncio
import itertools
import random
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from serving.load import SEATS, Table, Tally
from serving.wire import PATIENCE, BenchmarkError, Socket, request

WHIM = 0.08
"""How often any seat makes any move that it has, such as an offer or a card played out of turn."""
ORDER = ("choose", "give", "sell", "kick", "trouble", "loot", "end", "pass")


class Fight(Struct, gc=False):
    fighter: int
    winning: bool


class View(Struct, gc=False):
    """A patch leaves out what has not changed."""

    seat: int | UnsetType = UNSET
    phase: str | UnsetType = UNSET
    waiting: list[int] | UnsetType = UNSET
    fight: Fight | UnsetType | None = UNSET
    moves: Raw = Raw()

    def fill_in(self, last: "View") -> None:
        for name in self.__struct_fields__:
            if (value := getattr(self, name)) is UNSET or (name == "moves" and not value):
                setattr(self, name, getattr(last, name))


class Heard(Struct, gc=False):
    """What is needed of any message."""

    type: str
    ref: int = 0
    number: int = 0
    view: View | None = None
    update: "Heard | None" = None
    reason: str = ""
    cards_key: str = ""


class Gist(Struct, gc=False):
    """Enough of a move to choose by. It is sent back as it came."""

    kind: str
    side: str = ""
    ability: int = 0


_decode = msgspec.json.Decoder(Heard).decode
_gists = msgspec.json.Decoder(list[Gist]).decode
_verbatim = msgspec.json.Decoder(list[Raw]).decode
_encode = msgspec.json.encode


def sensible(view: View, moves: Sequence[Gist], rng: random.Random) -> int:
    """Build a character, seek cards and help in a losing fight, and otherwise get on with the game."""
    first: dict[str, int] = {}
    losing = view.fight is not None and view.fight.fighter == view.seat and not view.fight.winning
    for index, move in enumerate(moves):
        first.setdefault(move.kind, index)
        if move.kind == "play" and (move.side == "munchkins" if losing else not move.ability):
            first.setdefault("useful", index)
    if "decline" in first:
        return first.get("accept", first["decline"]) if rng.random() < 0.5 else first["decline"]
    if "useful" in first and (losing or not view.fight):
        return first["useful"]
    if losing and "ask" in first and rng.random() < 0.7:
        return first["ask"]
    return next((first[kind] for kind in ORDER if kind in first), 0)


class Person:
    def __init__(self, token: str, port: int) -> None:
        self.token, self.port = token, port
        self.socket: Socket | None = None
        self.number = 0
        self.view: View | None = None
        self.cards_key = ""


class Party(Table):
    """Its seats are dealt out among the servers at `ports`. A finished game is followed by a rematch."""

    def __init__(
        self, tally: Tally, ports: Sequence[int], deflate: bool, seed: int, wishes: Mapping[str, object] = {}
    ) -> None:
        super().__init__(tally)
        self.ports, self.deflate, self.rng = ports, deflate, random.Random(seed)
        self.people: list[Person] = []
        self.id, self.wishes = "", {"lobby": True, "bots": 0, **wishes}
        self._refs = itertools.count(1)
        self._replies: dict[int, asyncio.Future[None]] = {}
        self._deed = self._seen = self._stored_as = self._over_at = 0
        self._kind = self._refusal = ""
        self._mover: Person | None = None

    @property
    def compressed(self) -> bool:
        return all(person.socket and person.socket.compressed for person in self.people)

    async def open(self) -> None:
        for n in range(SEATS):
            port = self.ports[n % len(self.ports)]
            path, wishes = (f"/api/invites/{self.id}", {}) if n else ("/api/tables", self.wishes)
            place = await request(port, "POST", path, {"name": f"Player {n + 1}", **wishes})
            self.id = place["table"]
            self.people.append(Person(place["token"], port))
        await asyncio.gather(*map(self.connect, self.people))
        await self.ask(self.people[0], {"type": "start"})
        await asyncio.gather(*(self.ask(person, {"type": "ping"}) for person in self.people))
        # Another server may not have heard of the deal yet.
        async with asyncio.timeout(PATIENCE):
            while not all(person.view for person in self.people):
                await asyncio.sleep(0.002)

    async def connect(self, person: Person) -> None:
        socket = Socket(partial(self._hear, person), self.fail)
        await socket.open(person.port, f"/api/tables/{self.id}/socket", self.deflate)
        person.socket = socket
        hello = {"token": person.token, "cards_key": person.cards_key, "seen": person.number or None}
        socket.send(_encode({"type": "hello", "patches": True, **hello}))
        await self.ask(person, {"type": "ping"})

    def disconnect(self, person: Person) -> None:
        if person.socket:
            person.socket.close()
            person.socket = None

    def close(self) -> None:
        for person in self.people:
            self.disconnect(person)

    async def ask(self, person: Person, message: dict[str, Any]) -> None:
        ref = self.tell(person, message)
        self._replies[ref] = asyncio.get_running_loop().create_future()
        await asyncio.wait_for(self._replies[ref], PATIENCE)

    def tell(self, person: Person, message: dict[str, Any]) -> int:
        assert person.socket
        message["ref"] = ref = next(self._refs)
        person.socket.send(_encode(message))
        return ref

    def awaits_reply(self, person: Person) -> bool:
        return bool(self._deed) and person is self._mover

    def send_move(self) -> bool:
        latest = max(person.number for person in self.people)
        ready = [
            (each, each.view) for each in self.people if each.view and each.socket and each.number == latest
        ]
        self.rng.shuffle(ready)
        whim = self.rng.random() < WHIM
        for person, view in ready:
            if not (whim or view.seat in view.waiting) or not (moves := _gists(view.moves)):
                continue
            index = self.rng.randrange(len(moves)) if whim else sensible(view, moves, self.rng)
            deed = {"type": "act", "id": f"{self.rng.getrandbits(128):032x}", "seen": latest}
            self._deed = self.tell(person, deed | {"move": _verbatim(view.moves)[index]})
            self._seen, self._kind, self._mover = latest, moves[index].kind, person
            return True
        # A wait for the table's clock would be timed as if the server were slow.
        if len(ready) == SEATS and not self.wishes["bots"] and ready[0][1].phase != "over":
            self.fail("no seat had a move to make")
        return False

    def _hear(self, person: Person, data: bytes, size: int) -> None:
        self.tally.bytes_heard += size
        message = _decode(data)
        if message.type == "patch":
            assert message.view
            assert person.view
            message.view.fill_in(person.view)
            self._take_in(person, message)
        elif message.update:
            person.cards_key = message.cards_key
            self._take_in(person, message.update)
        elif reply := self._replies.pop(message.ref, None):
            if message.type == "refused":
                reply.set_exception(BenchmarkError(f"A request was refused: {message.reason}"))
            else:
                reply.set_result(None)
        elif message.type == "refused" and message.ref and message.ref == self._deed:
            self._refusal = message.reason
        elif message.type in ("refused", "closed"):
            self.fail(message.reason)

    def _take_in(self, person: Person, update: Heard) -> None:
        assert update.view
        person.number, person.view = update.number, update.view
        if self._deed and update.ref == self._deed:
            self._deed, self._stored_as = 0, update.number
            self.tally.acknowledged += 1
            self.tally.kinds[self._kind] += 1
        elif self._refusal and person is self._mover:
            # If the table has moved by itself, the deed lost a race, and another is made in its time.
            if update.number == self._seen:
                self.fail(f"a listed move was refused: {self._refusal}")
            self.tally.races += 1
            self._deed, self._refusal, self.under_way = 0, "", False
        if self._stored_as and all(each.number >= self._stored_as for each in self.people):
            self._stored_as = 0
            self.reached_everyone()
        if update.view.phase == "over" and person is self.people[0] and update.number != self._over_at:
            self._over_at = update.number
            self.tally.games += 1
            self.after_game()
        self.go_on()

    def after_game(self) -> None:
        self.tell(self.people[0], {"type": "start"})
