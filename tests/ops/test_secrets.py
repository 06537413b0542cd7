"""One server is put through all that logs anything, at its most talkative."""

import base64
import secrets
from urllib.parse import quote

import pytest
from background import until
from ops.fleet import Process, figures
from ops.players import Player, begin, play_on, socket_at
from server.client import Page, join_table, new_table
from websockets.exceptions import ConnectionClosed

from doorkick.tables.messages import Closed, Handover, Hello, MoveDevice, Refused, Say, Start, Venue

PASSWORD, METRICS, AUTHOR, CHAT = (secrets.token_hex(16) for _ in range(4))
VISITOR = "203.0.113.77"
SCRAPER = {"authorization": f"Bearer {METRICS}"}


def come_in(site):
    wrong = f"{PASSWORD[:-1]}x"
    assert site.get(f"/?password={wrong}").status_code == 401
    assert site.post("/api/password", json={"password": wrong}).status_code == 401
    assert site.post("/api/password", json={"password": [wrong]}).status_code == 400
    assert site.get("/", auth=("", PASSWORD)).status_code == 200
    assert site.get("/metrics", headers={"authorization": f"Bearer {wrong}"}).status_code == 401
    assert site.post("/api/password", json={"password": PASSWORD}).status_code == 204
    site.headers["x-doorkick-password"] = PASSWORD
    return [PASSWORD[:-1], base64.b64encode(f":{PASSWORD}".encode()).decode(), *site.cookies.values()]


def use_the_workshop(site):
    author = {"authorization": f"Bearer {AUTHOR}"}
    pack = site.post("/api/workshop/packs", json={"copy": "example"}, headers=author).json()["id"]
    order = {"make": {"kind": "export", "format": "toml"}}
    job = site.post(f"/api/workshop/packs/{pack}/jobs", json=order, headers=author).json()["id"]
    until(lambda: site.get(f"/api/workshop/jobs/{job}").json()["stage"] == "done", "the export")
    assert site.get(f"/api/workshop/jobs/{job}/file").status_code == 200
    return [AUTHOR, job]


def ask_wrongly(site, seated, code):
    assert site.get(f"/api/tables/{seated.table}/replays/1").status_code == 409
    assert site.get(f"/nowhere/{code}?token={seated.token}").status_code == 404
    assert site.delete(f"/api/invites/{code}").status_code == 405
    assert site.post("/api/games", content=f'{{"places": ["{seated.token}"').status_code == 400
    assert site.post("/api/handovers", json={"code": f"{code}CCCCCC"}).status_code == 404
    for first in (f'{{"type": "{seated.token}"}}', f'{{"type": "hello", "token": "{seated.token}x"}}'):
        with socket_at(site, seated.table) as socket:
            socket.send(first)
            Page(socket).hear_a(Closed)


def refuse_writes(postgres, db, site, page):
    """PostgreSQL's error quotes the row, with the table's id and code."""
    postgres.execute("ALTER TABLE tables ADD CONSTRAINT broken CHECK (false) NOT VALID", db)
    assert site.post("/api/tables", json={"author": AUTHOR}).status_code == 503
    page.say(Start(7, AUTHOR))
    assert isinstance(page.hear_reply(7), Refused)
    postgres.execute("ALTER TABLE tables DROP CONSTRAINT broken", db)


def lose_the_database(postgres, db, server, seated):
    site, name = server.site, db.rpartition("/")[2]
    postgres.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    postgres.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
    server.wait_for("database_lost")
    health = site.get("/healthz")
    assert (health.status_code, health.text) == (503, "The database does not answer.\n")
    assert figures(site, headers=SCRAPER)["doorkick_healthy"] == 0
    assert site.post("/api/tables", json={}).status_code == 503
    with socket_at(site, seated.table) as socket, pytest.raises(ConnectionClosed):
        Page(socket).say(Hello(seated.token))
        Page(socket).hear_a(Venue)
    postgres.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    server.wait_for("database_back")
    until(lambda: site.get("/healthz").status_code == 200, "health")


def test_no_secret_reaches_the_log_or_the_metrics(postgres, postgres_place, tmp_path):
    db = postgres_place
    options = ["--log-level", "debug", "--trusted-proxy", "127.0.0.1", "--metrics-token", METRICS]
    with Process(tmp_path / "log", *options, DOORKICK_DB=db, DOORKICK_PASSWORD=PASSWORD) as server:
        site = server.site
        site.headers["x-forwarded-for"] = VISITOR
        hidden = [METRICS, CHAT, VISITOR, postgres.password, *come_in(site), *use_the_workshop(site)]

        seated, lobby = new_table(site, lobby=True, bots=1), new_table(site, lobby=True, author=AUTHOR)
        codes = dict(postgres.execute("SELECT id, code FROM tables", db))
        friend = join_table(site, codes[seated.table])
        with Player(seated, [site]) as host, Player(friend, [site]) as guest:
            begin(host)
            host.say(Say(2, CHAT))
            play_on([host, guest], 5)
        ask_wrongly(site, seated, codes[seated.table])

        with socket_at(site, lobby.table) as socket:
            (page := Page(socket)).say(Hello(lobby.token))
            page.say(MoveDevice(3))
            handover = page.hear_a(Handover).code
            refuse_writes(postgres, db, site, page)
            moved = site.post("/api/handovers", json={"code": handover}).raise_for_status().json()["token"]
        lose_the_database(postgres, db, server, seated)
        metrics = site.get("/metrics", headers=SCRAPER).raise_for_status().text
        assert server.stop() == 0

    hidden += [*codes, *codes.values(), seated.token, friend.token, lobby.token, handover[-6:], moved]
    written = server.log.read_text()
    assert [each for each in hidden if each in written + metrics or quote(each) in written] == []
    lines = server.lines()
    assert {"/api/invites/{code}", "/api/workshop/jobs/{job}/file"} <= {line.get("route") for line in lines}
    assert any(line.get("table") == lobby.table[:6] and "broken" in line["message"] for line in lines)
    assert any(line.get("table") == seated.table[:6] and "loaded" in line["message"] for line in lines)
