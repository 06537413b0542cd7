import contextlib
import os
import re
import signal
import socket
import subprocess
import sys
from importlib.metadata import version

import httpx
import pytest
from server.client import new_table, sit

from doorkick.server import listening

DOORKICK = [sys.executable, "-m", "doorkick"]


@contextlib.contextmanager
def serving(*arguments, **environment):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*DOORKICK, *arguments], env=os.environ | environment, **options) as process:
        try:
            line = process.stdout.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+/", line)
            assert address, line or process.stderr.read()
            with httpx.Client(base_url=address[0], trust_env=False, timeout=30) as site:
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


def test_packs_may_be_names_or_paths(tmp_path):
    pack = tmp_path / "extra.toml"
    pack.write_text('format = 1\nname = "Extra"\n[[item]]\nname = "Spare Sock"\nbonus = 1\ngold = 100\n')
    arguments = ["serve", "--port", "0", "--no-browser", "--pack", "classic", "--pack", str(pack)]
    with serving(*arguments) as (_, site), sit(site, new_table(site)) as page:
        assert len(page.welcome.cards) == 169
        assert "Spare Sock" in [card.name for card in page.welcome.cards]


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
        (["--port", "0", "serve"], "Options go after the command"),
    ],
)
def test_bad_options_are_named(arguments, cause):
    result = run(*arguments)
    assert result.returncode != 0
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_version():
    assert run("--version").stdout == f"doorkick {version('doorkick')}\n"
