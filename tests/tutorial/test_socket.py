import contextlib
import json

import pytest
from background import in_thread
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from doorkick.server.admission.limits import Limits
from doorkick.server.listening import listen, make_server
from doorkick.tables.hall import Hall
from doorkick.tutorial import guide


@pytest.fixture
def page(caplog):
    """Opens sockets to a real server on loopback, which must log no fault."""
    listener = listen("127.0.0.1", 0)
    url = f"ws://127.0.0.1:{listener.getsockname()[1]}/api/tutorial/socket"
    server = make_server(listener, "127.0.0.1", Hall(["classic"], 1))
    with in_thread(server, listener), contextlib.ExitStack() as stack:
        yield lambda **options: stack.enter_context(connect(url, proxy=None, **options))
    assert [record.getMessage() for record in caplog.get_records("call")] == []


def say(socket, **message):
    socket.send(json.dumps(message))


def hear(socket, kind):
    while (message := json.loads(socket.recv(timeout=30)))["type"] != kind:
        pass
    return message


def test_a_client_that_follows_the_coach_wins(page, monkeypatch):
    monkeypatch.setattr(guide, "PASS_SECONDS", 0)
    monkeypatch.setattr(guide, "PLAY_SECONDS", 0)
    socket = page()
    say(socket, type="seek", step=0)
    steps = []
    while (coach := hear(socket, "coach"))["step"] < coach["steps"] - 1:
        steps.append(coach["step"])
        if coach["move"]:
            say(socket, type="act", ref=1, move=coach["move"])
        elif coach["text"]:
            say(socket, type="seek", step=coach["step"] + 1)
    assert steps == list(range(coach["steps"] - 1))
    say(socket, type="seek", step=coach["step"])
    assert hear(socket, "welcome")["update"]["view"]["winners"] == [0]


@pytest.mark.parametrize(
    ("sent", "says"),
    [
        ("{", "cannot be read"),
        ('{"type": "seek", "step": "one"}', "$.step"),
        (" " * (Limits().message_bytes + 1), "bytes at most"),
        ('{"type": "undo", "ref": 1}', "for real games"),
        ('{"type": "act", "ref": 1, "move": {"kind": "play", "card": 99999}}', "card"),
    ],
    ids=["broken", "mistyped", "oversized", "not for lessons", "no such card"],
)
def test_a_bad_message_is_refused_and_the_lesson_goes_on(page, sent, says):
    socket = page()
    say(socket, type="seek", step=1)
    move = hear(socket, "coach")["move"]
    socket.send(sent)
    assert says in hear(socket, "refused")["reason"]
    say(socket, type="act", ref=2, move=move)
    assert hear(socket, "coach")["step"] == 2


def test_it_starts_with_a_seek(page):
    socket = page()
    say(socket, type="act", ref=1, move={"kind": "kick"})
    assert "starts with a seek" in hear(socket, "closed")["reason"]


def test_another_site_is_refused(page):
    with pytest.raises(InvalidStatus, match="403"):
        page(origin="https://elsewhere.example")
