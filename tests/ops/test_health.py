import asyncio
import re
import socket
import time
from pathlib import Path

import httpx
import pytest
from background import until
from ops.fleet import figures, serving
from server.client import new_table, sit

from doorkick.server.admission.door import Door
from doorkick.server.admission.limits import Limits
from doorkick.server.reach import Reach
from doorkick.server.running.health import Monitor, Probes
from doorkick.server.running.settings import Settings
from doorkick.tables.hall import Hall

TOKEN = "0123456789abcdef"
BEARER = {"authorization": f"Bearer {TOKEN}"}


def test_a_balancer_needs_no_name_or_password_and_prometheus_only_its_token():
    stranger = {"host": "server-one:7366"}
    with serving(door=Door(password="open sesame"), settings=Settings(TOKEN)) as (_, site):
        assert site.get("/", headers=stranger).status_code == 403
        health = site.get("/healthz", headers=stranger)
        assert (health.status_code, health.text) == (200, "ok\n")
        assert site.head("/healthz").status_code == 200
        assert site.post("/healthz").status_code == 405
        assert site.get("/metrics", headers=stranger | BEARER).status_code == 200
        for wrong in (b"", b"Bearer", b"Bearer \xe9", f"Bearer {TOKEN}0".encode(), f"Basic {TOKEN}".encode()):
            assert site.get("/metrics", headers={"authorization": wrong}).status_code == 401


@pytest.mark.parametrize(
    ("server", "client", "headers", "status"),
    [
        ({}, "127.0.0.1", {}, 200),
        ({}, "::1", {"host": "localhost:7366"}, 200),
        ({}, "192.168.1.7", {}, 403),
        ({}, "127.0.0.1", {"host": "rebound.example.org"}, 403),
        ({}, "127.0.0.1", {"x-forwarded-for": "127.0.0.1"}, 403),
        ({"reach": Reach(public_url="https://games.example.org/")}, "127.0.0.1", {}, 403),
        ({"door": Door(trusted_proxies=["127.0.0.1"])}, "127.0.0.1", {}, 403),
        ({"door": Door(password="open sesame")}, "127.0.0.1", {}, 403),
    ],
)
def test_without_a_token_only_a_private_server_shows_its_metrics_to_its_own_machine(
    server, client, headers, status
):
    door = server.get("door", Door())
    probes = Probes(None, Monitor(Hall(["classic"]), door), server.get("reach", Reach()), door, "")

    async def ask():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(probes, client=(client, 1))) as site:
            return await site.get("http://127.0.0.1/metrics", headers=headers)

    assert asyncio.run(ask()).status_code == status


def test_the_metrics_follow_play_and_the_manual_lists_them():
    with serving(door=Door(Limits(body_bytes=100))) as (_, site):
        before = figures(site)
        with sit(site, new_table(site)):
            assert site.post("/api/tables", json={"name": "x" * 100}).status_code == 413
            assert site.get("/api/invites/CDFHJK").status_code == 404
            until(lambda: figures(site)["doorkick_loop_lag_seconds_count"], "a timer")
            after = figures(site)
    assert (before["doorkick_tables"], after["doorkick_tables"]) == (0, 1)
    assert (before["doorkick_connections"], after["doorkick_connections"]) == (0, 1)
    assert (before["doorkick_moves_total"], before["doorkick_writes_total"]) == (0, 0)
    assert after["doorkick_writes_total"] >= after["doorkick_commit_seconds_count"] >= 2
    assert after["doorkick_moves_total"] >= 1
    assert after["doorkick_refusals_total body_bytes"] == after["doorkick_healthy"] == 1
    assert after.keys() == before.keys(), "play must add no series"
    assert (after["doorkick_http_responses_total 2xx"], after["doorkick_http_responses_total 4xx"]) == (1, 2)
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text()
    names = {
        re.sub(r"(_bucket|_sum|_count)?( .*)?$", "", name) for name in after if name.startswith("doorkick")
    }
    assert names == set(re.findall(r"`(doorkick_\w+)`", manual))


@pytest.mark.parametrize("sent", [0, 10, -1])
def test_whoever_has_connected_is_answered_after_the_port_has_closed(monkeypatch, sent):
    for name in ("ARRIVAL_SECONDS", "REQUEST_SECONDS"):
        monkeypatch.setattr(f"doorkick.server.running.lifecycle.{name}", 60)
    request = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{}"
    with serving() as (server, site), socket.create_connection(("127.0.0.1", site.base_url.port), 60) as slow:
        slow.sendall(request[:sent])
        server.should_exit = True
        until(lambda: server.started and not server.servers[0].is_serving(), "the port to close")
        time.sleep(0.1)
        slow.sendall(request[sent:])
        assert slow.makefile("rb").readline().startswith(b"HTTP/1.1 201")
