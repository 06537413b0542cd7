"""The installed wheel, used from outside the checkout. ./check builds it and names its Python."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from background import client_of
from websockets.sync.client import connect

WHEEL_PYTHON = os.environ.get("DOORKICK_WHEEL_PYTHON", "")
DOORKICK = Path(WHEEL_PYTHON).parent / "doorkick"

pytestmark = pytest.mark.skipif(not WHEEL_PYTHON, reason="needs the wheel that ./check builds")

TRANSCRIPT = """
import hashlib, doorkick, msgspec
print(doorkick.COMPILED)
game = doorkick.new_game(players=4, packs=["classic"], seed=7)
for move in range(400):
    save = game.dumps()
    wire = msgspec.json.encode(game.view(0).table())
    save = save.encode() if isinstance(save, str) else save
    print(move, "save", hashlib.sha256(save).hexdigest(), "wire", hashlib.sha256(wire).hexdigest())
    if game.over:
        break
    seat = game.waiting[0]
    game.apply(seat, game.default_move(seat))
"""

HARD_PLAY = """
import random, doorkick
from doorkick.bots import make_bot
for packs, turns in ((["classic"], 12), (["quest"], 3)):
    game, bot, rng = doorkick.new_game(players=3, packs=packs, seed=7), make_bot("hard"), random.Random(7)
    while not game.over and game.turn_number <= turns:
        move = bot.choose(game.view(game.to_ask), rng)
        print(move)
        game.apply(game.to_ask, move)
"""

MODULES = """
import importlib, json, pkgutil, doorkick, msgspec
found = {}
for info in pkgutil.walk_packages(doorkick.__path__, "doorkick."):
    if not info.ispkg and info.name.split(".")[1] in ("engine", "rules", "bots", "encoding"):
        module = importlib.import_module(info.name)
        own = [v for v in vars(module).values() if isinstance(v, type) and v.__module__ == info.name]
        found[info.name] = {
            "compiled": not module.__file__.endswith(".py"),
            "defines_struct": any(issubclass(v, msgspec.Struct) for v in own),
        }
print(json.dumps(found))
"""

# A new database is made without the migrations, so serving does not show that they are there.
MIGRATE = """
import sqlalchemy
from doorkick.tables.storage import database, schema
with sqlalchemy.create_engine("sqlite://").begin() as connection:
    database.migrate(connection)
    print(set(sqlalchemy.inspect(connection).get_table_names()) - set(schema.metadata.tables))
    print(connection.exec_driver_sql(f"SELECT * FROM {schema.VERSION_TABLE}").scalar() == str(schema.FORMAT))
"""


@pytest.fixture
def elsewhere(tmp_path):
    """Process options for a user with an empty home, far from the checkout."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "XDG_"))}
    return {"cwd": tmp_path, "env": env | {"HOME": str(tmp_path)}}


def output(command, options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=180, check=False, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture
def site(elsewhere):
    command = [DOORKICK, "serve", "--port", "0", "--no-browser", "--db", elsewhere["cwd"] / "games.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            assert address, "the server did not start"
            with client_of(address[0]) as client:
                yield client
        finally:
            server.kill()


def test_serves_the_page_with_its_script_styles_and_fonts(site):
    page = site.get("/").raise_for_status()
    (script_url,) = re.findall(r'<script[^>]* src="([^"]+)"', page.text)
    script = site.get(page.url.join(script_url)).raise_for_status()
    assert "javascript" in script.headers["content-type"]
    assert script.content

    (styles_url,) = re.findall(r'href="([^"]+\.css[^"]*)"', page.text)
    styles = site.get(page.url.join(styles_url)).raise_for_status()
    fonts = re.findall(r"url\(([^)]+\.woff2)\)", styles.text)
    assert fonts
    for font in fonts:
        assert site.get(styles.url.join(font)).content.startswith(b"wOF2")


def socket_to(site, path):
    return connect(f"ws://127.0.0.1:{site.base_url.port}{path}", proxy=None, max_size=None, max_queue=None)


def test_plays_some_turns_and_keeps_the_game(site):
    place = site.post("/api/tables", json={"bots": 2}).raise_for_status().json()
    with socket_to(site, f"/api/tables/{place['table']}/socket") as line:
        line.send(json.dumps({"type": "hello", "token": place["token"]}))
        line.send(json.dumps({"type": "settings", "pace": "brisk", "bot_speed": "instant"}))
        ref, answered, made, turns = 0, True, 0, 0
        while turns < 5:
            message = json.loads(line.recv(60))
            answered = answered or message.get("ref") == ref
            update = message.get("update", message)
            if update["type"] != "update":
                continue
            made, turns = made + bool(update["ref"]), update["view"]["turn_number"]
            if answered and update["needed"]:
                ref, answered = ref + 1, False
                assert ref < 200, "the game does not go on"
                onward = ("decline", "choose", "give", "kick", "loot", "end", "pass")
                move = next(m for kind in onward for m in update["view"]["moves"] if m["kind"] == kind)
                line.send(json.dumps({"type": "act", "ref": ref, "move": move}))
    assert made >= 3
    (stored,) = site.post("/api/games", json={"places": [place]}).json()["games"]
    assert stored["turn_number"] >= 5


def test_the_migrations_build_a_database(elsewhere):
    assert output([WHEEL_PYTHON, "-c", MIGRATE], elsewhere) == "{'doorkick_format'}\nTrue\n"


def test_serves_every_lesson_of_the_guided_game(site):
    lessons = list((Path(__file__).parents[2] / "src/doorkick/tutorial/lessons").glob("*.toml"))
    with socket_to(site, "/api/tutorial/socket") as line:
        line.send(json.dumps({"type": "seek", "step": 0}))
        welcome, coach = json.loads(line.recv(60)), json.loads(line.recv(60))
    assert welcome["cards"]
    assert len(coach["starts"]) == len(lessons) > 0


def test_simulates_compiled(elsewhere):
    report = json.loads(output([DOORKICK, "simulate", "--games", "2", "--json"], elsewhere))
    assert report["compiled"] is True
    assert report["finished"] == 2


def test_a_module_is_compiled_unless_it_defines_a_struct(elsewhere):
    modules = json.loads(output([WHEEL_PYTHON, "-c", MODULES], elsewhere))
    assert any(module["compiled"] for module in modules.values())
    wrong = {
        name: module for name, module in modules.items() if module["compiled"] == module["defines_struct"]
    }
    assert not wrong, "import Struct from msgspec in just those modules that define one"


def test_save_and_wire_bytes_are_the_same_compiled_and_not(elsewhere):
    compiled = output([WHEEL_PYTHON, "-c", TRANSCRIPT], elsewhere).splitlines()
    plain = output([sys.executable, "-c", TRANSCRIPT], elsewhere).splitlines()
    assert (compiled[0], plain[0]) == ("True", "False")
    assert len(plain) > 20
    assert compiled[1:] == plain[1:]


def test_hard_plays_the_same_compiled_and_not(elsewhere):
    compiled = output([WHEEL_PYTHON, "-c", HARD_PLAY], elsewhere).splitlines()
    assert len(compiled) > 100
    assert compiled == output([sys.executable, "-c", HARD_PLAY], elsewhere).splitlines()
