"""The server is killed again and again in the middle of games, and nothing that anyone was told is lost."""

import asyncio
import collections
import contextlib
import json
import random
import sqlite3

import msgspec
import pytest
from night.people import CARDS, QUEST, Person, open_table, short_rules
from websockets.exceptions import ConnectionClosed, InvalidMessage

from doorkick.engine.events import seen_by
from doorkick.replays import recording
from doorkick.replays.verifying import verify
from doorkick.rules.setup import new_game
from doorkick.tables.entries import Entry

KILLS = 50
TABLES = 3
FROM_OUTSIDE = "from outside"
POINTS = ("before the write", "between statements", "before the commit", "after the commit")


class Survivor(Person):
    """After each outage it sends its last deed again, whether or not that was answered."""

    def __init__(self, place, seed, tally):
        super().__init__(place, seed)
        self.tally = tally
        self.company = [self]
        self.floor = 0
        self.on_news = None

    async def arrive(self):
        last = self.update
        await super().arrive()
        assert self.update["number"] >= self.floor, "a move that was told of is lost"
        if last and last["number"] == self.update["number"]:
            assert self.update["view"] == last["view"], "the question has changed"
            self.tally["same question"] += 1
        answered = [self.deeds[each] for each in self.acknowledged]
        if deed := self.pending or (answered and answered[-1]):
            self.tally[
                "answered deeds resent" if deed["id"] in self.acknowledged else "open deeds resent"
            ] += 1
            await self.do(deed)

    async def hear(self):
        message = await super().hear()
        assert not self.refused & self.acknowledged.keys(), "a deed that had counted was not recognised"
        self.on_news()
        return message


async def live_one_life(server, people, news_left, delay):
    """Play until the server dies. With `news_left`, kill it `delay` after that many messages."""
    timers = []

    def on_news():
        nonlocal news_left
        news_left -= 1
        if news_left == 0:
            timers.append(asyncio.get_running_loop().call_later(delay, server.kill))

    async def attend(person):
        with contextlib.suppress(ConnectionClosed, ConnectionError, InvalidMessage):
            await person.attend(server)

    for person in people:
        person.on_news = on_news
        person.floor = max(each.update["number"] if each.update else 0 for each in person.company)
    await asyncio.gather(*map(attend, people))
    for timer in timers:
        timer.cancel()


def play_through_kills(server, kills, seed, flaw=None):
    rng, tally, parties = random.Random(seed), collections.Counter(), []

    def unfinished():
        return [each for party in parties for each in party if not each.finished or each.pending]

    points = [(FROM_OUTSIDE, POINTS[n // 2 % len(POINTS)])[n % 2] for n in range(kills)]
    rng.shuffle(points)
    while points:
        point = points[-1]
        server.start(fuse=None if point == FROM_OUTSIDE else (point, rng.randint(1, 24)), flaw=flaw)
        while sum(not any(each.finished for each in party) for party in parties) < TABLES:
            places = open_table(server, packs=QUEST if len(parties) % TABLES == 1 else CARDS)
            party = [Survivor(place, rng.random(), tally) for place in places]
            parties.append(party)
            for person in party:
                person.company = party
        news = rng.randint(1, 120) if point == FROM_OUTSIDE else -1
        asyncio.run(live_one_life(server, unfinished(), news, rng.uniform(0, 0.03)))
        if unfinished():
            tally[points.pop()] += 1
        else:
            server.kill()
        server.wait()
    server.start(flaw=flaw)
    asyncio.run(live_one_life(server, unfinished(), -1, 0))
    assert not unfinished(), "a game did not finish"
    return parties, tally


def stored_entries(server, table):
    with contextlib.closing(sqlite3.connect(server.db)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        rows = database.execute("SELECT entry FROM entries WHERE table_id = ? ORDER BY number", [table])
        return [msgspec.json.decode(entry, type=Entry) for (entry,) in rows]


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def check_deeds(person, entries):
    seat = person.update["view"]["seat"]
    stored = [entry for entry in entries if entry.seat == seat and entry.deed]
    assert collections.Counter(entry.deed for entry in stored) == dict.fromkeys(person.acknowledged, 1)
    for entry in stored:
        deed = person.deeds[entry.deed]
        assert deed["seen"] < entry.number <= person.acknowledged[entry.deed]
        if deed["type"] == "act":
            assert as_json(entry.move) == {
                k: v for k, v in deed["move"].items() if k not in ("pick", "terms")
            }
        else:
            assert (as_json(entry.aside), bool(entry.undoes)) == (deed.get("aside"), deed["type"] == "undo")


def check_story(party, entries, seed):
    """Play the stored moves on a game that was never interrupted: everything told must have come from it."""
    told = collections.defaultdict(list)
    for person in party:
        for update, log_length in person.told:
            told[update["number"]].append((update, log_length))
    sexes = [seat["sex"] for seat in party[0].told[0][0]["view"]["seats"]]
    packs = QUEST if party[0].update["view"]["board"] else CARDS
    game, log, earlier = new_game(len(sexes), packs, int(seed, 16), sexes, short_rules(packs)), [], {}
    for entry in entries:
        earlier[entry.number] = game, log
        if entry.undoes:
            game, log = earlier[entry.undoes]
        elif entry.move or entry.aside:
            game = game.copy()
            events = (
                game.apply(entry.seat, entry.move)
                if entry.move
                else game.apply_aside(entry.seat, entry.aside)
            )
            assert tuple(events) == entry.events
            log = log + events
        for update, log_length in told.pop(entry.number, []):
            seat = update["view"]["seat"]
            known = seen_by(log, seat)
            assert update["view"] == as_json(game.view(seat).table())
            assert update["events"] == as_json(known[log_length - len(update["events"]) :])
    assert not told, "someone was told of a move that is not stored"
    assert game.over
    for person in party:
        assert person.log == as_json(seen_by(log, person.update["view"]["seat"]))


@pytest.mark.lengthy
def test_fifty_kills_lose_no_move_and_every_game_finishes(server):
    parties, tally = play_through_kills(server, KILLS, seed=1)
    assert sum(tally[point] for point in (FROM_OUTSIDE, *POINTS)) == KILLS
    assert min(tally[each] for each in ("same question", "open deeds resent", "answered deeds resent")) >= 10
    assert {bool(party[0].update["view"]["board"]) for party in parties} == {False, True}
    for party in parties:
        table = party[0].table
        entries = stored_entries(server, table)
        replay = recording.decode(
            server.http.get(f"/api/tables/{table}/replays/1").raise_for_status().content
        )
        assert [entry.number for entry in entries] == list(range(1, len(replay.steps) + 1))
        assert verify(replay).faults == ()
        for person in party:
            assert {update["seed_hash"] for update, _ in person.told} == {replay.seed_hash}
            check_deeds(person, entries)
        check_story(party, entries, replay.seed)


@pytest.mark.parametrize(
    ("flaw", "complaint"),
    [("tell_before_storing", "is lost|has changed|not recognised"), ("forget_ids", "was not recognised")],
)
def test_the_kills_expose_a_flawed_server(server, flaw, complaint):
    with pytest.raises(AssertionError, match=complaint):
        play_through_kills(server, KILLS, seed=1, flaw=flaw)
