import asyncio
import contextlib
import gc
import re
import socket
import threading
import time
import weakref
from pathlib import Path

import httpx
import pytest
from ops.fleet import until
from prometheus_client.parser import text_string_to_metric_families
from server.client import new_table, sit

from doorkick.server.door import Door
from doorkick.server.health import Monitor, Probes
from doorkick.server.limits import Limits
from doorkick.server.listening import address_of, listen, make_server
from doorkick.server.process import Collector
from doorkick.server.reach import Reach
from doorkick.server.settings import Settings
from doorkick.tables.hall import Hall

TOKEN = "0123456789abcdef"
BEARER = {"authorization": f"Bearer {TOKEN}"}


@contextlib.contextmanager
def serving(**options):
    listener = listen("127.0.0.1", 0)
    server = make_server(listener, "127.0.0.1", Hall(["classic"], 1), **options)
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    with httpx.Client(base_url=address_of(listener), trust_env=False, timeout=60) as site:
        thread.start()
        try:
            yield server, site
        finally:
            server.should_exit = True
            thread.join(60)


def figures(site):
    families = text_string_to_metric_families(site.get("/metrics").raise_for_status().text)
    return {" ".join([s.name, *s.labels.values()]): s.value for family in families for s in family.samples}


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
            assert site.get("/api/invites/CDFHJK").status_code == 404
            until(lambda: figures(site)["doorkick_loop_lag_seconds_count"], "a timer")
            after = figures(site)
    assert (before["doorkick_tables"], after["doorkick_tables"]) == (0, 1)
    assert after["doorkick_healthy"] == 1
    assert (after["doorkick_http_responses_total 2xx"], after["doorkick_http_responses_total 4xx"]) == (1, 1)
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text()
    names = {
        re.sub(r"(_bucket|_sum|_count)?( .*)?$", "", name) for name in after if name.startswith("doorkick")
    }
    assert {name for name in names if "_created" not in name} == set(re.findall(r"`(doorkick_\w+)`", manual))


def test_a_request_under_way_is_finished_after_the_port_has_closed(monkeypatch):
    monkeypatch.setattr("doorkick.server.lifecycle.REQUEST_SECONDS", 60)
    with serving() as (server, site), socket.create_connection(("127.0.0.1", site.base_url.port), 60) as slow:
        slow.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{")
        until(lambda: server.server_state.tasks, "the request to begin")
        server.should_exit = True
        until(lambda: not server.servers[0].is_serving(), "the port to close")
        time.sleep(0.2)
        slow.sendall(b"}")
        assert slow.makefile("rb").readline().startswith(b"HTTP/1.1 201")


def test_old_garbage_is_collected_by_the_clock():
    class Ring:
        pass

    collector = Collector()
    with collector.in_charge():
        ring = Ring()
        ring.next, seen = ring, weakref.ref(ring)
        gc.collect()
        del ring
        collector.collect_if_due(time.monotonic() + 1)
        assert seen() is not None
        collector.collect_if_due(time.monotonic() + 3600)
        assert seen() is None
    assert collector.seconds >= collector.longest > 0
