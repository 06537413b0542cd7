"""Each limit is met and gives its reason, while another table plays on. Real use meets none."""

import asyncio
import contextlib
import os
import random
import re
import sys
import threading
from pathlib import Path

import pytest
from background import until
from server.client import Page, join_table, new_table, sit, socket_to
from server.crowd import (
    NEIGHBOUR,
    PROXY,
    all_that_comes,
    another_table_playing_on,
    bare_connection,
    coming_from,
    ending,
    head,
    make_a_move,
    met,
)
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from workshop.bench import Author, upload

from doorkick.packs import load_pack
from doorkick.server.admission import allowances
from doorkick.server.admission.limits import Limits
from doorkick.server.network import protocols
from doorkick.tables import messages as wire
from doorkick.tables.workers import Workers
from doorkick.workshop import service

SCENES = {}
SHIPPED_NICENESS = service.BALANCE_NICENESS
"""Read before `tests/conftest.py` changes it."""


def meets(**limits):
    """The first limit is the one that the scene meets."""

    def register(scene):
        SCENES[next(iter(limits))] = scene, limits
        return scene

    return register


def refused(response, status, words, passing=True):
    assert response.status_code == status, response.text
    assert words in response.json()["reason"]
    if passing:
        assert int(response.headers["retry-after"]) >= 1


def turned_away(page, words):
    code, reason = ending(page)
    assert (code, words in reason, "Try again in" in reason) == (1013, True, True), reason


@pytest.fixture
def endless_work(monkeypatch):
    """A job keeps its place in its pool until this is set. No process is started for it."""
    ended = threading.Event()

    async def do(workers, job, on_progress):
        while not ended.is_set():
            await asyncio.sleep(0.05)
        raise EOFError

    monkeypatch.setattr(Workers, "_do", do)
    return ended


@pytest.fixture
def still_time(monkeypatch):
    """No allowance comes back, however slow the machine."""
    monkeypatch.setattr(allowances, "monotonic", lambda: 0.0)


# Tables and codes


@meets(tables=2)
def _(site):
    with sit(site, new_table(site)):
        refused(site.post("/api/tables", json={}), 503, "All 2 tables are in use")


@meets(new_tables_per_hour=1)
def _(site):
    new_table(site)
    refused(site.post("/api/tables", json={}), 429, "new tables from your address. Try again in 60 minutes.")
    author = Author(site)
    refused(author.send("POST", f"packs/{author.create()}/trials", {"card": 1, "in_hand": False}), 429, "new")


@meets(wrong_codes_per_hour=2)
def _(site):
    invitation = f"/api/invites/{new_table(site).table}"
    assert [site.get(invitation).status_code for _ in range(3)] == [200] * 3
    assert site.get("/api/invites/WRONG").status_code == 404
    assert site.post("/api/handovers", json={"code": "WRONG"}).status_code == 404
    refused(site.get(invitation), 429, "Too many wrong codes")
    with coming_from(site, NEIGHBOUR) as neighbour:
        assert neighbour.get(invitation).status_code == 200


@meets(wrong_passwords_per_hour=2)
def _(site):
    with coming_from(site, NEIGHBOUR) as stranger:
        stranger.cookies.clear()
        assert stranger.post("/api/password", json={"password": "a"}).status_code == 401
        assert stranger.get("/", headers={"x-doorkick-password": "b"}).status_code == 401
        refused(stranger.post("/api/password", json={"password": "sesame"}), 429, "Too many wrong passwords")
    with coming_from(site, NEIGHBOUR) as housemate:
        assert housemate.get("/").status_code == 200


# Connections


@meets(connections=4)
def _(site):
    with contextlib.ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(bare_connection(site))
        refused(site.get("/"), 503, "The server is full")
        with socket_to(site, "any") as page:
            turned_away(page, "The server is full")
        assert site.get("/healthz").status_code == 200
        for _ in range(protocols.SPARE_CONNECTIONS + 4):
            last = stack.enter_context(bare_connection(site))
        assert b"The server is full" in all_that_comes(last)


@meets(connections_per_address=2)
def _(site):
    seated = new_table(site)
    with sit(site, seated), sit(site, seated):
        refused(site.get("/"), 429, "Too many connections from your address")
        with socket_to(site, seated.table) as page:
            turned_away(page, "Too many connections from your address")
    until(lambda: site.get("/").status_code == 200)


@contextlib.contextmanager
def learner(site, address):
    url = f"ws://127.0.0.1:{site.base_url.port}/api/tutorial/socket"
    with connect(url, proxy=None, additional_headers={"x-forwarded-for": address}) as socket:
        yield Page(socket)


@meets(learners=1)
def _(site):
    with learner(site, "192.0.2.3"), learner(site, NEIGHBOUR) as second:
        assert "The guided game is full" in second.hear_a(wire.Closed).reason
        assert ending(second)[0] == 1000


@meets(learners_per_address=1)
def _(site):
    with learner(site, NEIGHBOUR), learner(site, NEIGHBOUR) as second:
        assert "Too many guided games" in second.hear_a(wire.Closed).reason


# Requests


@meets(requests_per_minute=3)
def _(site):
    with coming_from(site, NEIGHBOUR) as hasty:
        assert [hasty.get("/").status_code for _ in range(3)] == [200] * 3
        refused(hasty.get("/"), 429, "Too many requests from your address. Try again in 20 seconds.")
        with socket_to(hasty, "any") as page:
            turned_away(page, "Too many requests")


@meets(header_bytes=1000)
def _(site):
    refused(site.get("/", headers={"padding": "x" * 1000}), 431, "1000 bytes at most", passing=False)
    with bare_connection(site) as raw:
        raw.sendall(b"GET / HTTP/1.1\r\nunfinished: " + b"x" * 1000)
        assert b"1000 bytes at most" in all_that_comes(raw)


@meets(header_seconds=1)
def _(site):
    with bare_connection(site) as mute, bare_connection(site) as slow, bare_connection(site) as second:
        slow.sendall(b"GET / HT")
        second.sendall(head("GET /healthz") + b"GET / HT")
        for raw in (mute, slow, second):
            assert re.search(rb"HTTP/1.1 408.*header took over 1 s", all_that_comes(raw), re.S)


@meets(body_bytes=100)
def _(site):
    refused(site.post("/api/tables", content=b" " * 101), 413, "100 bytes at most", passing=False)
    refused(site.post("/api/tables", content=iter([b" " * 60] * 2)), 413, "100 bytes", passing=False)


@meets(body_seconds=1)
def _(site):
    with bare_connection(site) as raw:
        raw.sendall(head("POST /api/tables", "content-length: 10") + b"{")
        assert re.match(rb"HTTP/1.1 408.*body took over 1 s", all_that_comes(raw), re.S)


def pictures(site, size):
    return site.post("/api/workshop/pictures", content=b'{"names": []}'.ljust(size))


def held_up_by_an_upload(site, address, status, words):
    with bare_connection(site) as raw:
        start = head("POST /api/workshop/pictures", "content-length: 2000000", f"x-forwarded-for: {address}")
        raw.sendall(start + b" " * 1_100_000)
        with coming_from(site, NEIGHBOUR) as neighbour:
            until(lambda: pictures(neighbour, 20_000).status_code != 200)
            refused(pictures(neighbour, 20_000), status, words)
            assert pictures(neighbour, 100).status_code == 200
            refused(
                neighbour.get("/static/replay.js", headers={"accept-encoding": "identity"}), status, words
            )
            raw.close()
            until(lambda: pictures(neighbour, 20_000).status_code == 200)


@meets(transfer_megabytes=1)
def _(site):
    held_up_by_an_upload(site, "192.0.2.3", 503, "busy with other large files")


@meets(transfer_megabytes_per_address=1)
def _(site):
    held_up_by_an_upload(site, NEIGHBOUR, 429, "Too many large files")


@meets(upload_megabytes_per_hour=1)
def _(site):
    assert pictures(site, 600_000).status_code == 200
    refused(pictures(site, 600_000), 429, "Too much has been uploaded")


# Sockets


@meets(hello_seconds=1)
def _(site):
    with socket_to(site, "any") as page, learner(site, NEIGHBOUR) as pupil:
        turned_away(page, "said nothing for 1 s")
        turned_away(pupil, "said nothing for 1 s")


@meets(message_bytes=1000)
def _(site):
    with sit(site, new_table(site)) as page:
        for size in (1001, 16_000):
            page.socket.send(" " * size)
            assert "1000 bytes at most" in page.hear_a(wire.Refused).reason
        make_a_move(page)
        page.socket.send(" " * 1_000_000)  # It is small until it is inflated.
        assert ending(page)[0] == 1009


def ping_until_closed(page, times):
    for ref in range(1, times + 1):
        page.say(wire.Ping(ref))
        page.hear_reply(ref)
    page.say(wire.Ping(0))


@meets(socket_messages_per_minute=10)
def _(site):
    seated = new_table(site)
    with sit(site, seated) as page:
        ping_until_closed(page, 9)
        turned_away(page, "Too many messages from this page")
    with sit(site, seated) as page:
        for _ in range(10):
            page.socket.pong()
        turned_away(page, "Too many messages from this page")


@meets(messages_per_minute=30)
def _(site):
    seated = new_table(site)
    with sit(site, seated) as page:
        with pytest.raises(ConnectionClosed):
            ping_until_closed(page, 30)
        turned_away(page, "Too many messages from your address")
    with socket_to(site, seated.table) as page:
        page.say(wire.Hello(seated.token))
        turned_away(page, "Too many messages from your address")


@meets(hints_per_minute=1)
def _(site):
    with sit(site, new_table(site)) as page:
        page.say(wire.AskHint(1))
        page.say(wire.AskHint(2))
        assert "Too many hints" in page.hear_reply(2).reason


def deaf_page(site, seated):
    """It says hello, and from then on reads nothing, and answers no ping."""
    raw = bare_connection(site, receive_buffer=2048)
    key, version = f"sec-websocket-key: {'A' * 22}==", "sec-websocket-version: 13"
    path = f"GET /api/tables/{seated.table}/socket"
    raw.sendall(head(path, "connection: upgrade", "upgrade: websocket", key, version))
    assert raw.recv(12) == b"HTTP/1.1 101"
    hello = f'{{"type": "hello", "token": "{seated.token}"}}'.encode()
    raw.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
    return raw


@meets(unsent_bytes=1000)
def _(site):
    seated = new_table(site)
    runner = site.hall.runners[seated.table]
    with sit(site, seated) as page, deaf_page(site, seated) as deaf:
        until(lambda: runner.connections == 2 or met(site))
        for ref in range(100, 1100):
            page.say(wire.AutoPass(ref, ref % 2 == 0))
            assert isinstance(page.hear_reply(ref), wire.Done)
            if met(site):
                break
        assert all_that_comes(deaf).endswith(b"Your connection has fallen behind. Try again in 1 second.")
        until(lambda: runner.connections == 1)
        make_a_move(page)


@meets(silent_seconds=2)
def _(site):
    seated = new_table(site)
    with deaf_page(site, seated) as deaf:
        assert b"Your connection has gone silent" in all_that_comes(deaf)
    until(lambda: site.hall.runners[seated.table].connections == 0)


# The workshop and replays


@meets(packs=1)
def _(site):
    Author(site).create()
    refused(Author(site).send("POST", "packs", {"copy": "example"}), 400, "it is full", passing=False)


@meets(new_packs_per_day=1)
def _(site):
    Author(site).create()
    refused(Author(site).send("POST", "packs", {"copy": "example"}), 429, "Too many new packs")


ORDERS = {
    "balance_jobs": {"kind": "balance", "games": 10},
    "print_jobs": {"kind": "print", "format": "a4"},
    "reading_jobs": {"kind": "export", "format": "csv"},
}


def job(author, limit):
    return author.send("POST", f"packs/{author.create()}/jobs", {"make": ORDERS[limit]})


def queue_fills(site, limit):
    first, second = Author(site), Author(site)
    assert job(first, limit).status_code == 201
    refused(job(second, limit), 503, "busy with other people's jobs")
    replacement = job(first, limit).raise_for_status().json()["id"]
    first.ask("DELETE", f"jobs/{replacement}")
    until(lambda: job(second, limit).status_code == 201)


for _limit in ORDERS:
    meets(**{_limit: 1})(lambda site, limit=_limit: queue_fills(site, limit))


@meets(jobs_per_hour=1)
def _(site):
    author = Author(site)
    assert job(author, "balance_jobs").status_code == 201
    refused(job(author, "print_jobs"), 429, "Too many workshop jobs")
    refused(author.send("POST", "imports", {"files": [upload("a.csv", b"")]}), 429, "Too many workshop jobs")


@meets(replay_jobs=1)
def _(site):
    with bare_connection(site) as first, bare_connection(site) as second:
        for raw in (first, second):
            raw.sendall(head("POST /api/prospects", "content-length: 0"))
        until(lambda: met(site))
        refused(site.post("/api/prospects"), 503, "busy with other replays")
        site.work_ends.set()


@meets(replays_per_minute=1)
def _(site):
    assert site.get("/api/tables/any/replays/1").status_code == 404
    refused(site.get("/api/tables/any/replays/1"), 429, "Too many replays")
    refused(site.post("/api/prospects"), 429, "Too many replays")


@pytest.mark.parametrize("limit", Limits.__struct_fields__)
def test_a_limit_gives_its_reason_while_another_table_plays_on(serve, limit, endless_work, still_time):
    scene, limits = SCENES[limit]
    password = "sesame" if "password" in limit else ""
    # A short deadline begins only once the other table is seated, which may be slow on a busy machine.
    hall, site = serve(proxies=PROXY, password=password, **({} if limit.endswith("seconds") else limits))
    site.hall, site.work_ends = hall, endless_work
    if password:
        site.post("/api/password", json={"password": password}).raise_for_status()
    with another_table_playing_on(site):
        site.door.limits = Limits(**limits)
        scene(site)
    assert met(site) == {limit}


def test_six_friends_at_one_address_meet_no_limit(serve, endless_work, still_time):
    """With time stopped, all that they do counts as done in one instant."""
    _, site = serve(password="sesame")
    rng = random.Random(1)
    for typed in ["sesam", "Sesame", "seasame", "sesame"] * 6:
        site.post("/api/password", json={"password": typed})
    host = new_table(site, bots=0, lobby=True)
    with contextlib.ExitStack() as stack:
        pages = [stack.enter_context(sit(site, host))]
        for friend in range(6):
            for path in ["/", "/static/app.js", *["/static/app.css"] * 28]:
                site.get(path).raise_for_status()
            for _ in range(3):
                assert site.get("/api/invites/TYPO").status_code == 404
            seated = join_table(site, pages[0].venue.code) if friend else host
            if friend:
                pages.append(stack.enter_context(sit(site, seated)))
            stack.enter_context(sit(site, seated))
            author = Author(site)
            assert [job(author, limit).status_code for limit in ORDERS] == [201] * 3
            assert pictures(site, 2_000_000).status_code == 200
            new_table(site, bots=0, lobby=True)
        pages[0].say(wire.Start(1))
        for page in pages:
            page.welcome = page.hear_a(wire.Welcome)
        for ref in range(100, 700):
            page = rng.choice(pages)
            page.say(wire.Preview(ref, rng.choice(page.welcome.update.view.moves)))
            page.hear_reply(ref)
        for page in pages:
            make_a_move(page)
    assert met(site) == set()


def test_a_balance_job_takes_only_time_that_no_table_wants(serve, monkeypatch):
    async def playable(workshop, saved):
        return None, load_pack("classic"), 0

    monkeypatch.setattr(service, "BALANCE_NICENESS", SHIPPED_NICENESS)
    monkeypatch.setattr(service.Workshop, "_playable", playable)
    hall, site = serve(proxies=PROXY)
    players = hall.box.lender._players
    with another_table_playing_on(site):
        for author in (Author(site), Author(site)):
            author.start(author.create(), kind="balance", games=20_000)
        until(lambda: players.pids)
    (pid,) = players.pids
    assert os.getpriority(os.PRIO_PROCESS, pid) == 19
    assert sys.platform != "linux" or os.sched_getscheduler(pid) == os.SCHED_IDLE


def test_the_manual_gives_each_limit_s_default():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", page, re.M)
    stated = {name: int(default.replace(",", "")) for name, default in rows}
    assert stated == {name: getattr(Limits(), name) for name in Limits.__struct_fields__}
