import contextlib
import os
import re
import signal
import socket
import subprocess
import sys
from importlib.metadata import version

import pytest
import uvicorn
from background import client_of
from server.client import new_table, sit
from typer.testing import CliRunner

from doorkick.cli import app
from doorkick.server import listening, reach

DOORKICK = [sys.executable, "-m", "doorkick"]


@contextlib.contextmanager
def serving(*arguments, **environment):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*DOORKICK, *arguments], env=os.environ | environment, **options) as process:
        try:
            line = process.stdout.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+/", line)
            assert address, line or process.stderr.read()
            with client_of(address[0]) as site:
                yield process, site
        finally:
            process.kill()


def run(*arguments):
    return subprocess.run([*DOORKICK, *arguments], capture_output=True, text=True, timeout=60, check=False)


def test_alone_it_serves_and_opens_the_browser(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    with serving("--port", "0", BROWSER=str(browser)) as (process, site):
        assert process.stdout.readline() == f"opened {site.base_url}\n"
        assert site.get("/").status_code == 200


def test_a_seed_repeats_the_deal_and_an_interrupt_stops_the_server_quietly():
    deals = []
    for command in ([], ["serve"]):
        with serving(*command, "--port", "0", "--no-browser", "--seed", "5") as (process, site):
            with sit(site, new_table(site)) as page:
                deals.append((page.welcome.players, page.welcome.update.view))
                process.send_signal(signal.SIGINT)
                assert process.communicate(timeout=30) == ("", "")
            assert process.returncode == 0
    assert deals[0] == deals[1]


def test_tables_start_with_the_packs_the_house_rules_and_the_bots_given(tmp_path):
    pack = tmp_path / "extra.toml"
    pack.write_text('format = 1\nname = "Extra"\n[[item]]\nname = "Spare Sock"\nbonus = 1\ngold = 100\n')
    arguments = ["serve", "--port", "0", "--no-browser", "--pack", "classic", "--pack", str(pack)]
    arguments += ["--rule", "listen", "--rule", "epic", "--bots", "easy"]
    with serving(*arguments) as (_, site), sit(site, new_table(site)) as page:
        assert len(page.welcome.cards) == 169
        assert "Spare Sock" in [card.name for card in page.welcome.cards]
        assert page.welcome.update.view.rules == ("epic", "listen")
        assert site.post("/api/menu", json={}).json()["usual_bot"] == "easy"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["serve", "--rule", "epik"], "no house rule 'epik'"),
        (
            ["serve", "--port", "0", "--db", "sqlite://", "--rule", "restless-seals"],
            "needs a pack with Seals",
        ),
        (["--port", "0", "--db", "sqlite://", "--bots", "brutal"], "no bot called 'brutal'"),
        (["--rule", "epic", "simulate"], "Options go after the command"),
    ],
)
def test_a_rule_that_cannot_be_followed_is_refused(arguments, words):
    result = CliRunner().invoke(app, arguments, env={"COLUMNS": "200"})
    assert result.exit_code != 0
    assert words in result.stderr


def test_games_outlast_the_server_in_the_database_that_the_option_or_the_environment_names(tmp_path):
    quietly, path = ["--port", "0", "--no-browser"], str(tmp_path / "games.db")
    with serving(*quietly, "--db", path) as (_, site):
        seated = new_table(site, name="Ada")
    with serving("serve", *quietly, DOORKICK_DB=path) as (_, site), sit(site, seated) as page:
        assert page.welcome.players[0].name == "Ada"


def test_lan_asks_for_every_interface_and_prints_the_address_and_its_qr_code(monkeypatch):
    asked, listen, reach_of = [], listening.listen, reach.reach_of
    # The socket stays on loopback, and is only described as more.
    monkeypatch.setattr(listening, "listen", lambda host, port: asked.append(host) or listen("127.0.0.1", 0))
    monkeypatch.setattr(reach, "reach_of", lambda _, __, host, url: reach_of(host, 7366, host, url))
    monkeypatch.setattr(reach, "lan_addresses", lambda: ("192.168.1.7", "10.0.0.2"))
    monkeypatch.setattr(uvicorn.Server, "run", lambda server, _: server.on_start())
    lines = CliRunner().invoke(app, ["--lan", "--no-browser"], catch_exceptions=False).output.splitlines()
    assert asked == ["0.0.0.0"]
    assert [line.strip() for line in lines[1:3]] == [
        "Friends join at http://192.168.1.7:7366/",
        "or http://10.0.0.2:7366/",
    ]
    assert len(lines[3:]) > 10
    assert set("".join(lines[3:])) == set(" ▀▄█")


def test_a_busy_port_is_an_error_if_it_was_asked_for_and_is_avoided_if_not(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--no-browser", "--port", str(port))
        assert result.returncode == 1
        assert result.stderr.startswith(f"Port {port} is in use.")
        monkeypatch.setattr(listening, "DEFAULT_PORT", port)
        with listening.listen("127.0.0.1", None) as moved:
            assert moved.getsockname()[1] != port
    with listening.listen("127.0.0.1", None) as default:
        assert default.getsockname()[1] == port


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--no-browser", "--pack", "[b]nonesuch"], "[b]nonesuch"),
        (["--no-browser", "--port", "70000"], "--port"),
        (["--no-browser", "--host", "bad..name"], "bad..name"),
        (["--no-browser", "--port", "0", "--db", "nonesuch://"], "PostgreSQL, not in nonesuch"),
        (["--no-browser", "--public-url", "games.example.org"], "--public-url must be like"),
        (["--no-browser", "--lan", "--host", "::1"], "not both"),
        (["--lan", "serve"], "Options go after the command"),
        (["--port", "0", "serve"], "Options go after the command"),
    ],
)
def test_bad_options_are_named(arguments, cause):
    result = CliRunner().invoke(app, arguments, env={"COLUMNS": "200"}, catch_exceptions=False)
    assert result.exit_code != 0
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_version():
    assert run("--version").stdout == f"doorkick {version('doorkick')}\n"
