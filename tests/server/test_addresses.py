"""Whose a request is, and how addresses are counted."""

import asyncio
import contextlib

import pytest
from background import until
from server.crowd import NEIGHBOUR, PROXY, all_that_comes, bare_connection, coming_from, head

from doorkick.server.admission import allowances
from doorkick.server.admission.allowances import Allowance, Allowances, address_key
from doorkick.server.admission.door import Door, LimitError
from doorkick.server.admission.limits import Limits


def guess(site, address):
    with coming_from(site, address) as client:
        return client.get("/api/invites/WRONG").status_code


@pytest.mark.parametrize(
    ("proxies", "believed"), [(PROXY, True), (["127.0.0.0/8"], True), ([], False), ([NEIGHBOUR], False)]
)
def test_forwarded_headers_count_only_from_a_named_proxy(serve, proxies, believed):
    _, site = serve(proxies=proxies, wrong_codes_per_hour=1)
    assert [guess(site, "192.0.2.7"), guess(site, "192.0.2.7")] == [404, 429]
    assert guess(site, "192.0.2.8") == (404 if believed else 429)
    over_tls = site.get("/", headers={"x-forwarded-proto": "https"})
    assert ("strict-transport-security" in over_tls.headers) == believed


def test_a_visitor_cannot_choose_an_address_through_the_proxy(serve):
    _, site = serve(proxies=[*PROXY, "198.51.100.0/24"], wrong_codes_per_hour=1)
    assert guess(site, "192.0.2.7") == 404
    assert guess(site, "192.0.2.8, 192.0.2.7") == 429
    assert guess(site, "192.0.2.9, 192.0.2.7, 198.51.100.5") == 429
    twice = [("x-forwarded-for", "192.0.2.10"), ("x-forwarded-for", "192.0.2.7")]
    assert site.get("/api/invites/WRONG", headers=twice).status_code == 429
    assert [guess(site, "nonsense"), guess(site, "other/nonsense")] == [404, 429]


def test_a_direct_visitor_s_idle_connections_count_and_are_given_back(serve):
    _, site = serve(connections_per_address=2)
    with bare_connection(site), bare_connection(site), bare_connection(site) as third:
        third.sendall(head("GET /"))
        assert b"Too many connections from your address" in all_that_comes(third)
    until(lambda: site.door.connections == site.door.visitors.total == 0)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8:1:2::1", "2001:db8:1:2:ffff::9", True),
        ("2001:db8:1:2::1", "2001:db8:1:3::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("fe80::1%eth0", "fe80::2", True),
    ],
)
def test_a_household_is_one_address(one, other, same):
    assert (address_key(one) == address_key(other)) == same


def guesses_let_through(addresses):
    door, tried = Door(Limits(wrong_codes_per_hour=2)), []

    async def wrong(address):
        with contextlib.suppress(KeyError, LimitError):
            async with door.guess("wrong_codes_per_hour", address_key(address), KeyError):
                tried.append(address)
                await asyncio.sleep(0)
                raise KeyError

    async def all_at_once():
        await asyncio.gather(*map(wrong, addresses))

    asyncio.run(all_at_once())
    return len(tried)


def test_guesses_made_at_once_or_from_all_over_one_site_are_limited_too():
    assert guesses_let_through(["192.0.2.1"] * 50) == 2
    assert guesses_let_through(f"2001:db8:1:{n:x}::1" for n in range(100)) == 32
    assert guesses_let_through(f"2001:db8:{n:x}::1" for n in range(100)) == 100


def test_an_allowance_comes_back_evenly_and_cannot_be_saved_up(monkeypatch):
    now = 0.0
    monkeypatch.setattr(allowances, "monotonic", lambda: now)
    allowance = Allowance(6, 60)
    allowance.spend(6)
    assert allowance.wait() == 10
    now = 10
    assert (allowance.wait(), allowance.wait(2)) == (0, 10)
    now = 1000
    assert (allowance.wait(6), allowance.wait(7)) == (0, 10)


def test_only_so_many_addresses_are_remembered_and_the_busiest_stay(monkeypatch):
    monkeypatch.setattr(allowances, "MOST_ADDRESSES", 3)
    each = Allowances(1, 3600)
    each.of("busy").spend()
    for stranger in range(20):
        each.of(str(stranger))
        assert each.of("busy").wait()
    assert len(each) == 3
