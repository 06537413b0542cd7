"""How a socket ends when the fault is the server's, and how odd traffic is met."""

import asyncio
import gc
import random
import weakref
import zlib

import pytest
import uvicorn
from background import client_of, in_thread, until
from server.client import new_table, sit, socket_to
from server.crowd import all_that_comes, bare_connection, ending, head, make_a_move, met
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from doorkick.server.app import make_app
from doorkick.server.listening import address_of, listen
from doorkick.server.network import protocols
from doorkick.server.network.deflating import deflate
from doorkick.server.network.line import Line
from doorkick.server.reach import Reach
from doorkick.server.sockets import UNLOADABLE
from doorkick.tables.hall import Hall, HallFullError
from doorkick.tables.messages import Closed, Done, Hello
from doorkick.tables.storage import StorageError
from doorkick.tables.storage.sweeping import sweep


def test_a_page_is_handed_on_with_1012(serve, monkeypatch):
    hall, site = serve()
    find, loops = hall.find, []

    async def find_and_note_the_loop(table):
        loops.append(asyncio.get_running_loop())
        return await find(table)

    monkeypatch.setattr(hall, "find", find_and_note_the_loop)
    with sit(site, new_table(site)) as page:
        asyncio.run_coroutine_threadsafe(hall.drain(), loops[0]).result(30)
        assert ending(page) == (1012, "")
    assert (site.post("/api/tables", json={}).status_code, met(site)) == (503, set())


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (StorageError("db.internal refuses user doorkick"), "The server cannot use its database just now."),
        (HallFullError("All tables are in use."), "All tables are in use."),
    ],
)
def test_a_table_that_cannot_be_had_just_now_closes_with_1013(serve, monkeypatch, caplog, error, reason):
    hall, site = serve()

    async def fail(table):
        raise error

    monkeypatch.setattr(hall, "find", fail)
    with socket_to(site, "any") as page:
        page.say(Hello("token"))
        assert ending(page) == (1013, reason)
    assert ("db.internal" in caplog.text) == isinstance(error, StorageError)
    caplog.clear()


@pytest.mark.parametrize("compression", ["deflate", None])
def test_a_message_may_come_in_pieces_and_a_ping_is_answered(site, compression):
    seated = new_table(site)
    with socket_to(site, seated.table, compression=compression) as page:
        page.say(Hello(seated.token))
        page.socket.send(['{"type": "ping",', "", " " * 5000, '"ref": 9}'])
        assert page.hear_reply(9) == Done(9)
        assert page.socket.ping().wait(30)
    until(lambda: site.door.sockets == 0)


def test_the_shared_compressor_carries_nothing_from_one_message_to_the_next():
    rng = random.Random(1)
    secret = rng.randbytes(300)
    for size in [0, 300, 5000, 40_000, 300, 40_000]:
        text = secret + bytes(rng.choices(b"abc", k=size)) + secret
        assert zlib.decompressobj(-15).decompress(deflate(text) + b"\0\0\xff\xff") == text


@pytest.mark.parametrize(
    ("sent", "words"),
    [
        (b"\x16\x03\x01 hello\r\n\r\n", b"not an HTTP request"),
        (head("GET /healthz") * 40, b"without waiting for an answer"),
        (head("POST /api/menu", "transfer-encoding: chunked") + b"1\r\n \r\n" * 3000, b"small chunks"),
    ],
    ids=["noise", "pipelined", "crumbs"],
)
def test_odd_requests_get_a_reason_and_leave_no_trace(site, sent, words):
    with sit(site, new_table(site)) as page, bare_connection(site) as raw:
        raw.sendall(sent)
        assert words in all_that_comes(raw)
        make_a_move(page)


@pytest.mark.parametrize("path", ["/", "/static/app.js"])
def test_there_is_no_socket_at_a_page_or_a_file(site, path):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{site.base_url.port}{path}", proxy=None)
    until(lambda: site.door.connections == 0)


def test_a_download_that_nobody_reads_is_dropped(serve):
    _, site = serve(silent_seconds=1)
    with bare_connection(site, receive_buffer=2048) as raw:
        raw.sendall(head("GET /static/workshop.js") * 8)
        until(lambda: met(site) == {"silent_seconds"} and site.door.connections == 0)


def test_the_application_still_plays_under_a_plain_asgi_server(caplog):
    listener, app = listen("127.0.0.1", 0), make_app(Hall(["classic"], 1), Reach())
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="websockets-sansio"))
    site = client_of(address_of(listener))
    with in_thread(server, listener), site:
        seated = new_table(site)
        with sit(site, seated) as page:
            make_a_move(page)
        with socket_to(site, seated.table) as page:
            page.say(Hello("wrong"))
            assert isinstance(page.hear(), Closed) and ending(page) == (1000, "")
    assert not caplog.records


def test_a_damaged_table_is_not_taken_for_an_outage(serve, caplog):
    hall, site = serve()
    seated = new_table(site)
    hall.runners.clear()
    with hall.store.transaction(True) as connection:
        connection.exec_driver_sql("UPDATE tables SET position = substr(position, 1, 9)")
    with socket_to(site, seated.table) as page:
        page.say(Hello(seated.token))
        assert page.hear_a(Closed) == Closed(UNLOADABLE)
    joining = site.post(f"/api/invites/{seated.table}", json={"name": "Bo"})
    assert (joining.status_code, joining.json()["reason"]) == (500, UNLOADABLE)
    assert "cannot be read" in caplog.text
    caplog.clear()


def test_joining_a_table_just_as_it_is_deleted_gets_a_reason(serve, monkeypatch):
    hall, site = serve()
    table, named = new_table(site, lobby=True).table, hall.store.named

    def found_and_then_deleted(*keys):
        record = named(*keys)
        until(lambda: sweep(hall.store, unfinished_days=1e-9).tables)
        return record

    monkeypatch.setattr(hall.store, "named", found_and_then_deleted)
    joining = site.post(f"/api/invites/{table}", json={"name": "Bo"})
    assert (joining.status_code, joining.text) == (400, '{"reason":"This table has been deleted."}')


def test_a_connection_that_has_ended_is_freed_without_the_collector(site, monkeypatch):
    made, seated = [], new_table(site)

    def noting(connection_made):
        def note(protocol, transport):
            made.extend(map(weakref.ref, [protocol, getattr(protocol, "conn", protocol)]))
            connection_made(protocol, transport)

        return note

    for kind in (Line, protocols._Http):
        monkeypatch.setattr(kind, "connection_made", noting(kind.connection_made))
    gc.disable()
    try:
        with sit(site, seated) as page:
            make_a_move(page)
        with sit(site, seated) as page:
            page.socket.socket.sendall(b"\xff\xff")
            assert ending(page)[0] == 1002
        upgrade = ["connection: upgrade", "upgrade: websocket", "sec-websocket-version: 13"]
        upgrade.append("sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==")
        for origin, status in (([], b"101"), (["origin: http://elsewhere.invalid"], b"403")):
            with bare_connection(site) as raw:
                raw.sendall(head(f"GET /api/tables/{seated.table}/socket", *upgrade, *origin))
                assert raw.recv(100).startswith(b"HTTP/1.1 " + status)
        assert len(made) == 16
        until(lambda: not any(each() for each in made), "the connections to be freed")
    finally:
        gc.enable()
