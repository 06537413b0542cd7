"""Visitors at several addresses, all on loopback: the test's server takes the test for its proxy."""

import contextlib
import socket

import pytest
from background import client_of
from server.client import new_table, sit
from websockets.exceptions import ConnectionClosed

from doorkick.tables.messages import Act, Update

PROXY = ["127.0.0.1"]
BYSTANDER, NEIGHBOUR = "192.0.2.1", "192.0.2.2"
"""Only ever written in a header."""


@contextlib.contextmanager
def coming_from(site, address):
    headers = {"x-forwarded-for": address}
    with client_of(site.base_url, headers=headers, cookies=site.cookies) as client:
        yield client


def make_a_move(page):
    before = page.welcome.update
    page.say(Act(77, next(move for move in before.view.moves if move.kind == "pass")))
    after = page.hear_reply(77)
    assert isinstance(after, Update) and after.number > before.number, after


@contextlib.contextmanager
def another_table_playing_on(site):
    with coming_from(site, BYSTANDER) as other, sit(other, new_table(other)) as page:
        yield
        make_a_move(page)


def met(site):
    return {limit for limit, count in site.door.refusals.items() if count}


def ending(page):
    """The code and the reason with which the server closes."""
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            page.socket.recv(timeout=30)
    return closed.value.rcvd.code, closed.value.rcvd.reason


def bare_connection(site, receive_buffer=0):
    raw = socket.socket()
    raw.settimeout(30)
    if receive_buffer:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
    raw.connect(("127.0.0.1", site.base_url.port))
    return raw


def head(line, *headers):
    return "\r\n".join([f"{line} HTTP/1.1", "host: localhost", *headers, "", ""]).encode()


def all_that_comes(raw):
    with raw.makefile("rb") as stream:
        return stream.read()
