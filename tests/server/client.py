"""A page's side of the wire."""

import contextlib

import msgspec
from websockets.sync.client import connect

from doorkick.tables.messages import Hello, Room, Seated, ToPage, Venue, Welcome


def new_table(site, **wanted):
    return msgspec.json.decode(site.post("/api/tables", json=wanted).raise_for_status().content, type=Seated)


def join_table(site, code, **wanted):
    response = site.post(f"/api/invites/{code}", json=wanted)
    return msgspec.json.decode(response.raise_for_status().content, type=Seated)


class Page:
    def __init__(self, socket):
        self.socket = socket

    def say(self, message):
        self.socket.send(msgspec.json.encode(message).decode())

    def hear(self):
        return msgspec.json.decode(self.socket.recv(timeout=30), type=ToPage)

    def hear_a(self, kind):
        while not isinstance(message := self.hear(), kind):
            pass
        return message

    def hear_reply(self, ref):
        while getattr(message := self.hear(), "ref", None) != ref:
            pass
        return message


@contextlib.contextmanager
def socket_to(site, table, **options):
    url = f"ws://127.0.0.1:{site.base_url.port}/api/tables/{table}/socket"
    sent = site.build_request("GET", "/").headers
    headers = {name: value for name, value in sent.items() if name == "cookie" or name.startswith("x-")}
    options = {"additional_headers": headers, "max_size": None, "max_queue": None, **options}
    with connect(url, proxy=None, **options) as socket:
        yield Page(socket)


@contextlib.contextmanager
def sit(site, seated):
    with socket_to(site, seated.table) as page:
        page.say(Hello(seated.token))
        page.venue, page.room = page.hear_a(Venue), page.hear_a(Room)
        page.welcome = None if page.room.stage == "lobby" else page.hear_a(Welcome)
        page.history = page.hear()
        yield page
