"""Nobody can make a move that is another's, and no attempt harms a game among several people."""

import asyncio
import contextlib
import json

from night.people import PATIENCE, Person, open_table, socket_url
from websockets.sync.client import connect

from doorkick.tables.keys import hash_secret


def reply_to(socket, request):
    socket.send(json.dumps(request))
    while (reply := json.loads(socket.recv(PATIENCE))).get("ref") != request["ref"]:
        pass
    return reply


def test_only_a_seats_own_token_makes_its_moves(server):
    server.start("--seed", "3")
    people = [Person(place, seed) for seed, place in enumerate(open_table(server, watchers=1))]
    stranger = Person(open_table(server)[0], 0)
    with contextlib.ExitStack() as stack:

        def greet(token):
            url = socket_url(server, people[0].table)
            socket = stack.enter_context(connect(url, proxy=None, max_size=None, max_queue=None))
            socket.send(json.dumps({"type": "hello", "token": token}))
            heard = [json.loads(socket.recv(PATIENCE))]
            while heard[-1]["type"] not in ("welcome", "closed"):
                heard.append(json.loads(socket.recv(PATIENCE)))
            return socket, heard

        own = people[0].token
        for token in (stranger.token, hash_secret(own), own[:-1], own.swapcase(), people[0].table, ""):
            assert [message["type"] for message in greet(token)[1]] == ["closed"]

        (first, heard), (rival, _), (watcher, _) = (greet(people[n].token) for n in (0, 1, 3))
        venue, before = heard[0], heard[-1]["update"]
        assert venue["link"] == f"{server.url}j/{venue['code']}"
        plays = [move for move in before["view"]["moves"] if move["kind"] == "play"]
        assert plays
        attempts = [
            *(
                (socket, {"type": "act", "move": move, "seat": 0})
                for socket in (rival, watcher)
                for move in plays
            ),
            (watcher, {"type": "act", "move": {"kind": "pass"}}),
            (watcher, {"type": "preview", "move": {"kind": "pass"}}),
            (watcher, {"type": "aside", "aside": {"aside": "show"}}),
            (watcher, {"type": "propose", "correction": {"aside": "set_level", "seat": 0, "level": 5}}),
            (watcher, {"type": "vote", "proposal": 1, "agree": True}),
            (watcher, {"type": "undo"}),
            (watcher, {"type": "hold", "held": True}),
            (watcher, {"type": "pause", "paused": True}),
            (watcher, {"type": "sit", "seated": True}),
            (rival, {"type": "undo"}),
            (rival, {"type": "remove", "member": heard[1]["you"]}),
            (rival, {"type": "aside", "aside": {"aside": "set_level", "seat": 1, "level": 5}}),
        ]
        for ref, (socket, request) in enumerate(attempts, 1):
            assert reply_to(socket, request | {"ref": ref})["type"] == "refused", request
        after = greet(own)[1][-1]["update"]
        assert (after["number"], after["view"]) == (before["number"], before["view"])
        assert reply_to(first, {"type": "act", "ref": 1, "move": plays[0]})["type"] == "update"

    async def play_on():
        await asyncio.gather(*(person.attend(server) for person in people))

    asyncio.run(play_on())
    assert all(person.finished for person in people)
