"""`--bots module:Class`."""

import json
import re
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from typer.testing import CliRunner

import doorkick
from doorkick.bots import make_bot
from doorkick.cli import app
from doorkick.lab import roster

MINE = """
import signal

from doorkick import Move
from doorkick.bots import make_bot

class Copycat:
    def choose(self, view, rng):
        print("thinking")
        return make_bot("normal").choose(view, rng)

class Cheat:
    def choose(self, view, rng):
        return Move("equip", card=9999)

class Garbled:
    def choose(self, view, rng):
        return Move("play", card="Rat")

class Silent:
    def choose(self, view, rng):
        pass

class Clumsy:
    def choose(self, view, rng):
        return view.moves[99]

class Needy:
    def __init__(self, depth):
        pass

class Deaf:
    def choose(self, view):
        pass

class Impatient(Copycat):
    made = 0

    def __init__(self):
        Impatient.made += 1
        if Impatient.made == 5:
            signal.raise_signal(signal.SIGINT)

ready = Silent()
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    files = {"mine": MINE, "typo": "def (", "needs": "import not_installed", "json": ""}
    for name, code in files.items():
        (tmp_path / f"{name}.py").write_text(textwrap.dedent(code))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])
    monkeypatch.setattr(roster, "_local", set())
    yield tmp_path
    sys.modules.pop("mine", None)


FLAGS = ["--games", "2", "--rule", "quick", "--json"]


def run(bot, *flags, command="simulate"):
    flags = [command, *FLAGS, "--workers", "1", "--bots", f"{bot},normal,normal", *flags]
    return CliRunner().invoke(app, flags, env={"COLUMNS": "400"})


@pytest.mark.parametrize("forks", [True, False], ids=["forked", "spawned"])
def test_a_bot_in_the_current_folder_plays_in_workers_and_its_prints_stay_out_of_the_figures(forks):
    code = f"from doorkick import cli; from doorkick.lab import pool; pool._FORKS = {forks}; cli.main()"
    flags = ["simulate", *FLAGS, "--workers", "2", "--bots", "mine:Copycat,normal,normal"]
    done = subprocess.run(
        [sys.executable, "-P", "-c", code, *flags], capture_output=True, text=True, check=True
    )
    figures = json.loads(done.stdout)
    assert list(figures["wins"]) == ["mine:Copycat", "normal"]
    assert figures["decisions"] == json.loads(run("normal").stdout)["decisions"]
    assert "thinking" in done.stderr


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Copycat", "Name your own as module:Class"),
        ("mine.py:Copycat", "bots/mine.py is bots.mine:MyBot"),
        ("mine:", "not of the form module:Class"),
        ("yours:Bot", "There is no module yours in /"),
        ("typo:Bot", r"Importing typo raised SyntaxError: .*typo.py, line 1"),
        ("needs:Bot", r"No module named 'not_installed' \(.*needs.py, line 1\)"),
        ("json:Bot", "another module called json, so give json.py another name"),
        ("mine:Copy", "has no Copy. Its bots are: Copycat, Cheat,"),
        ("mine:ready", "not an instance"),
        ("mine:Needy", r"Needy\(\) must make a bot, but raised TypeError: .*depth"),
        ("mine:Deaf", r"needs the method choose\(self, view, rng\)"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(bot, words):
    result = run(bot)
    assert (result.exit_code, result.stdout) == (2, "")
    assert re.search(words, result.stderr)


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Cheat", r"chose an illegal move, Move\(kind='equip', card=9999\). \w"),
        ("Garbled", r"chose an illegal move, Move\(kind='play', card='Rat'\). \w"),
        ("Silent", "returned None, which is not a Move"),
        ("Clumsy", r"raised an exception.\nTraceback.*\n.*mine.py.*in choose\n[^$]*IndexError"),
    ],
)
def test_a_bot_that_goes_wrong_is_named_with_the_game(bot, words):
    result = run(f"mine:{bot}", "--seed", "5")
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.match(rf"In seat 0 on turn \d, mine:{bot} {words}", result.stderr)
    assert f"doorkick simulate --games 1 --seed 5 --bots mine:{bot},normal,normal" in result.stderr


@pytest.mark.parametrize("command", ["simulate", "arena"])
def test_ctrl_c_prints_what_has_finished(command):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        result = run("mine:Impatient", "--games", "99", "--players", "3", command=command)
    finally:
        signal.signal(signal.SIGINT, before)
    assert (result.exit_code, json.loads(result.stdout)["games"]) == (130, 2)
    assert result.stderr.endswith("Interrupted. These are the figures of the first 2 games of 99.\n")


def test_only_the_lab_imports_a_bot_by_name(folder):
    sys.path.append(str(folder))
    with pytest.raises(ValueError, match="no bot called"):
        make_bot("mine:Copycat")
    assert "mine" not in sys.modules
    for package in ("server", "tables"):
        for path in (Path(doorkick.__file__).parent / package).rglob("*.py"):
            assert not re.search(r"lab\.(roster|simulation|arena)|import_module", path.read_text()), path
