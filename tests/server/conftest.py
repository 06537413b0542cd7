import contextlib

import pytest
from background import client_of, in_thread

from doorkick.server.admission.door import Door
from doorkick.server.admission.limits import Limits
from doorkick.server.listening import address_of, listen, make_server
from doorkick.tables.hall import Hall


@pytest.fixture
def serve(caplog):
    """Starts real servers on loopback. Each gives its hall and an HTTP client, and must log no fault."""
    running = contextlib.ExitStack()

    def start(seed=1, public_url="", password="", proxies=(), rules=(), **limits):
        door = Door(Limits(**limits), password, proxies)
        hall = Hall(["classic"], seed, most=door.limits.tables, rules=rules)
        listener = listen("127.0.0.1", 0)
        server = make_server(listener, "127.0.0.1", hall, public_url, door=door)
        client = client_of(address_of(listener))
        client.door = door
        running.enter_context(in_thread(server, listener))
        running.callback(client.close)
        return hall, client

    with running:
        yield start
    assert not caplog.get_records("call"), caplog.get_records("call")[0].getMessage()[:300]


@pytest.fixture
def site(serve):
    return serve()[1]
