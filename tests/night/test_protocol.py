"""docs/protocol.md covers the whole wire, and its client plays."""

import asyncio
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
from msgspec import inspect
from night.people import PATIENCE, Person, socket_url
from starlette.routing import Mount
from websockets.sync.client import connect

from doorkick.engine.asides import Aside
from doorkick.engine.events import EventKind
from doorkick.engine.moves import MoveKind
from doorkick.engine.views import QuestionKind
from doorkick.server.admission import password
from doorkick.server.app import make_app
from doorkick.server.reach import Reach
from doorkick.tables import messages
from doorkick.tables.hall import Hall

PAGE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")


def rows_under(*headings):
    """The names in the first column of the tables in these sections."""
    sections = dict(re.findall(r"^#+ (.*)\n((?:(?!#).*\n)*)", PAGE, re.MULTILINE))
    cells = re.findall(r"^\| (`[^|]*) \|", "".join(sections[each] for each in headings), re.MULTILINE)
    return set(re.findall(r"`([^`]+)`", " ".join(cells)))


def tags(union):
    return {kind.__struct_config__.tag for kind in get_args(union)}


@pytest.mark.parametrize(
    ("headings", "names"),
    [
        (["Deeds", "Other requests"], tags(messages.FromPage) | tags(Aside) | {"id", "seen"}),
        (["From the server"], tags(messages.ToPage) | set(messages.Update.__struct_fields__)),
        (["Questions"], set(get_args(QuestionKind))),
        (["Moves"], set(get_args(MoveKind))),
        (["Events"], set(get_args(EventKind))),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_the_page_lists_every_kind_and_no_other(headings, names):
    assert rows_under(*headings) == names


def test_the_page_lists_every_route_and_no_other():
    routes = {f"POST {password.ROUTE}"}  # The guard answers it, ahead of the routes.
    for route in make_app(Hall(["classic"]), Reach()).routes:
        if not isinstance(route, Mount):
            methods = getattr(route, "methods", None) if route.path.startswith("/api/") else None
            routes |= {
                f"{method} {route.path_format}".strip() for method in methods or [""] if method != "HEAD"
            }
    assert rows_under("HTTP", "The workshop") == routes


def fields_in(kind):
    for field in getattr(kind, "fields", ()):
        yield field.encode_name
        yield from fields_in(field.type)
    for inner in (*getattr(kind, "types", ()), *filter(None, [getattr(kind, "item_type", None)])):
        yield from fields_in(inner)


def test_the_page_names_every_field():
    bodies = [value for value in vars(messages.http).values() if hasattr(value, "__struct_fields__")]
    kinds = inspect.multi_type_info([messages.FromPage, messages.ToPage, *bodies])
    assert {name for kind in kinds for name in fields_in(kind) if f"`{name}`" not in PAGE} == set()


@pytest.fixture
def run_client(server, tmp_path):
    source = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
    (tmp_path / "client.py").write_text(source)
    server.start("--seed", "1")
    started = []

    def run(*arguments):
        command = [sys.executable, tmp_path / "client.py", server.url, *arguments]
        env = os.environ | {"no_proxy": "*"}
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env))
        return started[-1]

    yield run
    for client in started:
        client.kill()
        client.communicate()


def test_the_client_opens_a_table_and_plays_to_the_end(run_client):
    client = run_client()
    assert re.fullmatch(r"Seat 0 (won|lost)\n", client.communicate(timeout=5 * PATIENCE)[0])
    assert client.returncode == 0


def test_the_client_joins_by_code_and_plays_to_the_end(server, run_client):
    host = Person(server.http.post("/api/tables", json={"bots": 1, "lobby": True}), seed=1)
    with connect(socket_url(server, host.table), proxy=None, max_size=None, max_queue=None) as socket:
        socket.send(json.dumps(host.hello()))
        socket.send(json.dumps({"type": "configure", "ref": 0, "packs": ["classic"], "rules": ["quick"]}))
        socket.send(json.dumps({"type": "settings", "pace": "relaxed", "bot_speed": "instant"}))
        client = run_client(json.loads(socket.recv(PATIENCE))["code"])
        while len(members := json.loads(socket.recv(PATIENCE)).get("members", [])) < 3:
            pass
        socket.send(json.dumps({"type": "start", "ref": 1}))
        while json.loads(socket.recv(PATIENCE)).get("ref") != 1:
            pass
    asyncio.run(host.attend(server))
    (seat,) = (member["seat"] for member in members if member["name"] == "Script")
    result = "won" if seat in host.update["view"]["winners"] else "lost"
    assert client.communicate(timeout=PATIENCE)[0] == f"Seat {seat} {result}\n"
    assert any(event["kind"] == "play" and event["seat"] == seat for event in host.log)
