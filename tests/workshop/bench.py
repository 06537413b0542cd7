"""A real server on loopback, and an author at it."""

import base64
import contextlib
import secrets
import time

from background import client_of, in_thread

from doorkick.server.listening import address_of, listen, make_server
from doorkick.tables.hall import Hall
from doorkick.tables.messages import Seated
from doorkick.tables.storage import Store

TROLL = {"name": "Toll Troll", "level": 6, "treasures": 2, "bad_stuff": "Lose 1 level."}
SOUP = {"name": "Hot Soup", "gold": 100, "rules": "+3 to either side."}


@contextlib.contextmanager
def serving(database="sqlite://"):
    with contextlib.closing(Store(str(database))) as store:
        hall = Hall(["classic"], 1, store=store)
        listener = listen("127.0.0.1", 0)
        server = make_server(listener, "127.0.0.1", hall)
        site = client_of(address_of(listener))
        site.hall = hall
        with in_thread(server, listener), site:
            yield site


def card(number, table, values, **more):
    return {"id": number, "table": table, "values": values | more}


def document(*cards, name="Toll Road", game="cards"):
    cards = cards or (card(1, "monster", TROLL), card(2, "one_shot", SOUP))
    return {"name": name, "about": "", "game": game, "cards": list(cards)}


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}


class Author:
    def __init__(self, site, token=None):
        self.site = site
        self.token = token or secrets.token_urlsafe(32)

    def send(self, method, path, body=None):
        headers = {"authorization": f"Bearer {self.token}"}
        return self.site.request(method, f"/api/workshop/{path}", json=body, headers=headers)

    def ask(self, method, path, body=None):
        response = self.send(method, path, body)
        assert response.is_success, response.text
        return response.content and response.json()

    def refusal(self, method, path, body=None):
        response = self.send(method, path, body)
        assert response.is_error
        return response.status_code, response.json()["reason"]

    def create(self, *cards, **heading):
        return self.ask("POST", "packs", {"document": document(*cards, **heading)})["id"]

    def change(self, pack, **changes):
        revision = self.ask("GET", f"packs/{pack}")["revision"]
        self.ask("PATCH", f"packs/{pack}", {"revision": revision, **changes})

    def try_card(self, pack, number, in_hand=False):
        return Seated(**self.ask("POST", f"packs/{pack}/trials", {"card": number, "in_hand": in_hand}))

    def start(self, pack, **order):
        return self.ask("POST", f"packs/{pack}/jobs", {"make": order})["id"]

    def wait(self, job, until=lambda state: state["stage"] != "working"):
        for _ in range(3000):
            if until(state := self.ask("GET", f"jobs/{job}")):
                return state
            time.sleep(0.1)
        raise AssertionError(state)

    def make(self, pack, **order):
        """The finished job, and its file."""
        state = self.wait(self.start(pack, **order))
        assert state["stage"] == "done", state
        return state, self.site.get(f"/api/workshop/jobs/{state['id']}/file")
