"""--lan and --public-url. The list of interfaces is made up, and nothing leaves loopback."""

import asyncio
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
from server.client import new_table, sit
from starlette.responses import Response

from doorkick.server import reach
from doorkick.server.guard import Guard
from doorkick.tables.venue import Site

PUBLIC = "https://games.example.org/"


@pytest.fixture
def lan(monkeypatch):
    def on(public_url="", **interfaces):
        adapters = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
            for name, ips in interfaces.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(reach.socket, "gethostname", lambda: "Attic")
        return reach.reach_of("0.0.0.0", 7366, "0.0.0.0", public_url)

    return on


def status(where, **headers):
    """What the guard says to a request, which goes to it directly and over no socket."""

    async def ask():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(Guard(Response(), where))) as client:
            return (await client.get("http://localhost/", headers=headers)).status_code

    return asyncio.run(ask())


def test_the_likeliest_address_comes_first(lan):
    where = lan(
        lo=["127.0.0.1"],
        docker0=["172.17.0.1"],
        eth0=["169.254.3.3"],
        wlan0=[("fe80::1", 0, 2), "192.168.1.7"],
    )
    assert where.urls() == ["http://192.168.1.7:7366/", "http://172.17.0.1:7366/"]
    assert where.site("localhost:7366") == where.site("127.0.0.1:7366") == Site(where.urls()[0], False)
    assert where.site("attic.local:7366") == Site("http://attic.local:7366/", False)


def test_a_machine_on_no_network_knows_that_nobody_can_join(lan):
    assert lan(lo=["127.0.0.1"]).site("localhost:7366") == Site("http://localhost:7366/", True)


@pytest.mark.parametrize(
    ("host", "origin", "expected"),
    [
        ("192.168.1.7:7366", "http://192.168.1.7:7366", 200),
        ("attic.local:7366", "http://attic.local:7366", 200),
        ("localhost:7366", "http://localhost:7366", 200),
        ("192.168.1.7:7366", "http://192.168.1.8:7366", 403),
        ("elsewhere.example:7366", "http://elsewhere.example:7366", 403),
        ("elsewhere.example@192.168.1.7", "http://elsewhere.example@192.168.1.7", 403),
    ],
)
def test_on_a_lan_any_address_will_do_but_no_strange_name_or_origin(lan, host, origin, expected):
    assert status(lan(wlan0=["192.168.1.7"]), host=host, origin=origin) == expected


@pytest.mark.parametrize(
    ("host", "origin", "expected"),
    [
        ("games.example.org", "https://games.example.org", 200),
        ("127.0.0.1:7366", "https://games.example.org", 200),
        ("127.0.0.1:7366", "https://games.example.org:8443", 403),
        ("games.example.org", "https://elsewhere.example", 403),
        ("192.168.1.7:7366", "http://192.168.1.7:7366", 403),
    ],
)
def test_behind_a_proxy_the_public_origin_is_let_in_whatever_the_host_becomes(host, origin, expected):
    assert (
        status(reach.reach_of("127.0.0.1", 7366, "127.0.0.1", PUBLIC), host=host, origin=origin) == expected
    )


def test_invitations_use_the_public_url(serve):
    _, site = serve(public_url=PUBLIC)
    with sit(site, new_table(site, lobby=True)) as page:
        assert (page.venue.link, page.venue.loopback_only) == (f"{PUBLIC}j/{page.venue.code}", False)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("HTTPS://Games.Example.org:443", PUBLIC),
        (PUBLIC, PUBLIC),
        ("http://[::1]:8000", "http://[::1]:8000/"),
    ],
)
def test_a_public_url_is_written_as_browsers_write_it(typed, url):
    assert reach.checked_public_url(typed) == url


@pytest.mark.parametrize(
    "typed",
    ["", "games.example.org", "ftp://a.example", "http://a.example:x", "http://a.example/kick", "http://a b"],
)
def test_a_bad_public_url_is_refused(typed):
    with pytest.raises(ValueError, match="--public-url"):
        reach.checked_public_url(typed)
