"""All that three seats and a spectator receive through whole games, however they pry, holds no secret."""

import asyncio
import collections
import contextlib
import copy
import hashlib
import json
import random
import sqlite3
from typing import NamedTuple

import pytest
from night.people import CARDS, QUEST, Person, open_table
from night.secrecy import SPECTATOR, Sight, leaves

FEWEST_GAMES, MOST_GAMES = 2, 25
WANTED = {"loot", "transfer charity", "transfer body", "correction", "show", "undo", "offer", "roll"}
WANTED_IN_QUEST = {"explore", "draw_face_up monster", "roll combat", "prowl", "search"}


def wrong_requests(card, own, rival):
    """Each names `card` where one of the sender's own, or one in sight, belongs."""
    moves = [
        *(
            {"kind": kind, "card": card}
            for kind in ("play", "trouble", "discard", "equip", "unequip", "drop")
        ),
        {"kind": "play", "card": card, "ability": 1, "seat": rival},
        {"kind": "use", "card": card, "ability": 1},
        {"kind": "play", "card": own, "ability": 1, "on": card},
        {"kind": "play", "card": own, "ability": 1, "partner": card},
        {"kind": "entrust", "card": card, "on": own},
        *({"kind": kind, "cards": [card]} for kind in ("sell", "buy", "choose")),
        *({"kind": kind, "cards": [card], "seat": rival} for kind in ("trade", "give", "ask", "offer")),
        {"kind": "trade", "taking": [card], "seat": rival},
        *({"kind": kind, "playing": [card], "seat": rival} for kind in ("ask", "offer")),
    ]
    return [
        *({"type": kind, "move": move} for move in moves for kind in ("act", "preview")),
        *({"type": "aside", "aside": {"aside": "to_all", "move": move}} for move in moves[-7:]),
        *(
            {
                "type": "propose",
                "correction": {"aside": "move_card", "card": card, "place": place, "seat": rival},
            }
            for place in ("hand", "play", "fight")
        ),
    ]


class Snoop(Person):
    """Plays, pries, reconnects, and keeps every byte along with the table's number at the time."""

    def __init__(self, place, seed, server):
        super().__init__(place, seed)
        self.server = server
        self.received = [(1, place.text)]
        self.headers = str(place.headers.multi_items())
        self.answers = collections.defaultdict(dict)
        """To the same wrong request at the same moment, by the card that it named."""
        self.volunteered = set()
        self.secrets = [self.token, hashlib.sha256(self.token.encode()).hexdigest()]

    @property
    def hand(self):
        view = self.update and self.update["view"]
        return view["seats"][view["seat"]]["hand"] if view and view["seat"] != SPECTATOR else []

    async def stay(self, company):
        self.company = company
        while not self.finished:
            await self.attend(self.server)

    def hello(self):
        return super().hello() if self.rng.random() < 0.7 else {"type": "hello", "token": self.token}

    async def receive(self):
        text = await super().receive()
        message = json.loads(text)
        update = message.get("update", message)
        self.received.append((update.get("number", self.received[-1][0]), text))
        return text

    async def ask(self, request):
        self.ref += 1
        await self.say(request | {"ref": self.ref})
        while (reply := await self.hear()).get("ref") != self.ref:
            pass
        return reply

    async def act(self):
        luck = self.rng.random()
        if luck < 0.01:
            return False
        if luck < 0.02:
            await asyncio.to_thread(self.browse)
        elif luck < 0.025:
            self.secrets.append((await self.ask({"type": "move_device"}))["code"])
        elif luck < 0.06 and self.update["view"]["moves"]:
            await self.ask({"type": "preview", "move": self.rng.choice(self.update["view"]["moves"])})
        elif luck < 0.12:
            await self.pry()
        if self.finished:
            return False
        return await super().act()

    def browse(self):
        http, place = self.server.http, {"table": self.table, "token": self.token}
        early = http.get(f"/api/tables/{self.table}/replays/1")
        for response in (
            http.get(f"/api/invites/{self.table}"),
            http.post("/api/games", json={"places": [place]}),
            http.get(f"/api/tables/{self.table}/replays/2"),
            early,
        ):
            self.headers += str(response.headers.multi_items())
            if response.is_success and response is early:
                listed = http.post("/api/games", json={"places": [place]}).json()
                assert listed["games"][0]["stage"] == "over", "the replay came before the end"
            else:
                self.received.append((self.received[-1][0], response.text))

    async def pry(self):
        view = self.update["view"]
        in_sight = {leaf for _, leaf in leaves(view, "view") if isinstance(leaf, int)}
        own, rival = self.rng.choice(self.hand or [0]), self.rng.randrange(len(view["seats"]))
        which = self.rng.randrange(len(wrong_requests(0, 0, 0)))
        held = {card for other in self.company for card in other.hand} - in_sight
        elsewhere = set(range(len(self.cards))) - in_sight - held
        # Right and wrong guesses by turns, so that most moments see one of each.
        pools = [sorted(pool) for pool in (held, elsewhere) * 3 if pool]
        for card in map(self.rng.choice, pools):
            reply = await self.ask(wrong_requests(card, own, rival)[which])
            moment = self.update["number"], self.update["proposal"] is None
            self.answers[*moment, which, own, rival][card] = reply | {"ref": 0}
            if reply["type"] == "update":  # The card has come to hand meanwhile.
                self.volunteered.add(card)

    def courts_death(self, view):
        """Left to chance, most games have no body to loot. So it draws Doors in search of a killer."""
        if view["board"] or view["question"]["kind"] != "fight" or len(self.hand) >= 20:
            return False
        return len(self.deeds) < 500 and not any(event.get("word") == "body" for event in self.log)

    def choose(self, update):
        view, proposal, rng = update["view"], update["proposal"], self.rng
        if proposal:
            asked = view["seat"] in proposal["waiting"]
            return (
                {"type": "vote", "proposal": proposal["id"], "agree": rng.random() < 0.9} if asked else None
            )
        if view["seat"] not in view["waiting"]:
            return None
        hand, seat = self.hand, rng.randrange(len(view["seats"]))
        deadly = [card for card in hand if "die" in self.cards[card]["bad_stuff"].lower()]
        for move in view["moves"]:
            if move["kind"] == "trouble" and move["card"] in deadly:
                return {"type": "act", "move": move}
            if move["kind"] == "search" and not any(event["kind"] == "search" for event in self.log):
                return {"type": "act", "move": move}
        correction = None
        if deadly and view["fight"] and view["question"]["kind"] == "fight" and rng.random() < 0.5:
            correction = {"aside": "move_card", "card": deadly[0], "place": "fight"}
        elif self.courts_death(view) and rng.random() < 0.8:
            correction = {"aside": "deal_card", "deck": "door", "seat": view["seat"]}
        elif hand and rng.random() < 0.01:
            correction = {"aside": "move_card", "card": rng.choice(hand), "place": "hand", "seat": seat}
        elif rng.random() < 0.02:
            correction = {"aside": "deal_card", "deck": rng.choice(["door", "treasure"]), "seat": seat}
        if correction:
            self.volunteered |= {correction["card"]} if "card" in correction else set()
            return {"type": "propose", "correction": correction}
        return super().choose(update)


class Played(NamedTuple):
    people: list
    sights: list


def happenings(sight):
    for step in sight.steps:
        yield from ["undo"] * step.get("undo", 0)
        for event in step.get("events", []):
            yield from (event["kind"], f"{event['kind']} {event.get('word')}")


@pytest.fixture(scope="module")
def night(new_server):
    """Games until all that is wanted has happened."""
    server, rng, games, happened = new_server(), random.Random(2), [], set()

    async def play(people):
        await asyncio.gather(*(person.stay(people) for person in people))

    while (missing := (WANTED | WANTED_IN_QUEST) - happened) or len(games) < FEWEST_GAMES:
        assert len(games) < MOST_GAMES, f"never happened: {missing}"
        packs = QUEST if games and missing & WANTED_IN_QUEST else CARDS
        server.start("--seed", str(rng.getrandbits(128)))
        people = [Snoop(place, rng.random(), server) for place in open_table(server, watchers=1, packs=packs)]
        asyncio.run(play(people))
        file = server.http.get(f"/api/tables/{people[0].table}/replays/1").raise_for_status().content
        games.append(Played(people, [Sight(file, each.update["view"]["seat"]) for each in people]))
        happened |= set(happenings(games[-1].sights[0]))
        server.kill()
        server.wait()
    return server, games


@pytest.mark.lengthy
def test_nothing_received_holds_a_secret(night):
    """One test, since under xdist each would play the games again."""
    server, games = night
    tally = collections.Counter()
    for game in games:
        assert game.sights[-1].viewer == SPECTATOR
        volunteered = set().union(*(person.volunteered for person in game.people))
        for person, sight in zip(*game, strict=True):
            for number, text in person.received:
                message = json.loads(text)
                sight.check(message, number, volunteered)
                tally[message.get("type", "http")] += 1
            tally["compared"] += check_refusals_are_alike(person, sight)
            check_seed_and_tokens(person, sight, game.people)
    assert min(tally[kind] for kind in ("welcome", "refused", "outlook", "http", "chat", "compared")) >= 10
    check_planted_leaks_are_found(games[0])
    check_a_leaked_monster_would_be_found(games[1])
    check_no_token_is_kept(server, games)
    assert server.log.read_text() == ""


def check_refusals_are_alike(person, sight):
    """Otherwise a guess would tell a card in a rival's hand from one in the deck."""
    compared = 0
    for (number, *_), replies in person.answers.items():
        hidden = [reply for card, reply in replies.items() if card not in sight.lately[number]]
        assert all(reply == hidden[0] for reply in hidden), hidden
        assert all(reply["type"] == "refused" or reply["refusal"] for reply in hidden), hidden
        held = set().union(*sight.hands[number])
        compared += len({card in held for card in replies if card not in sight.lately[number]}) == 2
    return compared


def check_seed_and_tokens(person, sight, people):
    before_the_end = "".join(text for number, text in person.received if number < len(sight.steps))
    for form in (sight.seed, str(int(sight.seed, 16))):
        assert form not in before_the_end + person.headers
    assert person.update["seed"] == sight.seed
    # The first thing received is the person's own token.
    everything = "".join(text for _, text in person.received[1:]) + person.headers
    assert not [secret for secret in person.secrets[:2] if secret in everything]
    for other in people:
        assert other is person or not [secret for secret in other.secrets if secret in everything]


def check_no_token_is_kept(server, games):
    kept = b"".join(path.read_bytes() for path in server.db.parent.iterdir()) + server.printed.encode()
    with contextlib.closing(sqlite3.connect(server.db)) as database:
        # In the file, a long value is split between pages.
        kept += "".join(database.iterdump()).encode()
    for game in games:
        for token, digest, *handovers in (person.secrets for person in game.people):
            assert digest.encode() in kept, "these are not the files that hold the seats"
            assert not [secret for secret in (token, *handovers) if secret.encode() in kept]


def check_planted_leaks_are_found(game):
    for person, sight in zip(*game, strict=True):
        update = person.told[0][0]
        number = update["number"]
        rival, card = next(
            (seat, card)
            for seat, hand in enumerate(sight.hands[number])
            for card in hand & sight.hidden[number] - sight.ever[number]
            if sight.faces[card]["kind"] == "monster"
        )
        for path, leak, complaint in [
            (("view", "seats", rival, "hand"), [card], "hidden card"),
            (("view", "doors", "top"), card, "hidden card"),
            (("view", "question", "prompt"), f"Beware of {sight.faces[card]['name']}.", "hidden card"),
            (("events",), [{"kind": "trigger", "card": card}], "hidden card"),
            (("reasons",), {str(card): "No."}, "hidden card"),
            (("view", "doors", "next"), card, "unclassified"),
        ]:
            holder = doctored = copy.deepcopy(update)
            for key in path[:-1]:
                holder = holder[key]
            holder[path[-1]] = leak
            with pytest.raises(AssertionError, match=complaint):
                sight.check(doctored, number)


def check_a_leaked_monster_would_be_found(game):
    for person, sight in zip(*game, strict=True):
        update = person.told[0][0]
        card = sight.steps[0]["chances"][2]["after"][0]
        for part, leak in [("monster_deck", {"top": card}), ("standees", [{"card": card}])]:
            doctored = copy.deepcopy(update)
            doctored["view"]["board"][part] = leak
            with pytest.raises(AssertionError, match="hidden card"):
                sight.check(doctored, update["number"])
