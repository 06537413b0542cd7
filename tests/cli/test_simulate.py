import json
import os
import pty
import signal
import subprocess
import sys
import threading

import pytest
from typer.testing import CliRunner

from doorkick.cli import app
from doorkick.lab import playing, simulation


def run(*flags):
    return CliRunner().invoke(
        app, ["simulate", "--games", "2", "--workers", "1", *flags], env={"COLUMNS": "200"}
    )


def test_json_has_the_figures_and_nothing_else():
    result = run("--bots", "normal,random,random", "--seed", "3", "--json")
    figures = json.loads(result.stdout)
    keys = "games finished turns_median decisions choices seconds wins endings never_used compiled"
    assert " ".join(figures) == keys
    assert (figures["games"], figures["finished"], figures["endings"]) == (2, 2, {"level": 2})
    assert list(figures["wins"]) == ["normal", "random"]
    assert (result.exit_code, result.stderr) == (0, "")


def test_the_packs_decide_that_it_is_quest():
    flags = ["--pack", "quest", "--pack", "portals", "--players", "2", "--rule", "full-hands"]
    figures = json.loads(run(*flags, "--json").stdout)
    assert figures["finished"] == 2
    assert set(figures["endings"]) <= {"boss", "monsters"}
    assert f"{figures['jumps']} ({figures['jumps'] / 2:.1f} a game)" in run(*flags).stdout


def test_one_name_fills_every_seat():
    assert "2 (100.0%, from 5 of 5 seats)" in run("--players", "5").stdout


def test_packs_add_up(tmp_path):
    path = tmp_path / "extra.toml"
    path.write_text('format = 1\nname = "Extra"\n[[door]]\nname = "[red]Dud"\nrules = "Cancel a Curse."\n')
    assert run("--pack", "classic", "--pack", str(path)).exit_code == 0
    alone = run("--pack", str(path))
    assert (alone.exit_code, "no monster" in alone.stderr) == (2, True)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--bots", "clever"], "no bot called 'clever'"),
        (["--bots", "normal,"], "no bot called ''"),
        (["--bots", "normal,random"], "A game seats 3 to 6 players, not 2"),
        (["--players", "2"], "--players: A game seats 3 to 6 players, not 2"),
        (["--pack", "quest", "--players", "5"], "--players: Quest seats 2 to 4 players, not 5"),
        (["--pack", "quest", "--bots", "normal," * 4 + "random"], "--bots: Quest seats 2 to 4"),
        (["--pack", "quest", "--pack", "classic"], "cannot be mixed: Quest has a board"),
        (["--pack", "portals"], "no Entrance, so there is no dungeon. Add one that has, such as `quest`"),
        (["--pack", "quest", "--rule", "epic"], "--rule: The house rule 'epic' is not for Quest"),
        (["--rule", "full-hands"], "'full-hands' is not for the card game"),
        (["--bots", "normal,random,random", "--players", "4"], "3 bots for 4 players"),
        (["--players", "7"], "--players"),
        (["--games", "0"], "--games"),
        (["--workers", "0"], "--workers"),
        (["--seed", "-1"], "--seed"),
        (["--pack", "clasic"], "no shipped pack"),
        (["--rule", "quick", "--rule", "epik"], "no house rule 'epik'. The house rules are: epic,"),
    ],
)
def test_a_bad_flag_is_named(flags, words):
    result = run(*flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_crash_gives_the_command_that_repeats_it(monkeypatch):
    monkeypatch.setattr(simulation, "play", lambda deal, packs: 1 // 0)
    result = run("--seed", "4", "--players", "3", "--json", "--rule", "listen", "--rule", "epic")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "ZeroDivisionError" in result.stderr
    assert "doorkick simulate --games 1 --seed 4 --bots normal,normal,normal --pack classic" in result.stderr
    assert result.stderr.endswith("--pack classic --rule epic --rule listen\n")


def test_a_stall_is_counted_and_named(monkeypatch):
    monkeypatch.setattr(playing, "MOST_TURNS", 2)
    result = run("--json", "--rule", "quick")
    assert json.loads(result.stdout)["finished"] == 0
    assert (
        result.stderr.count("stalled: doorkick simulate --games 1")
        == result.stderr.count("--rule quick")
        == 2
    )


def test_a_rule_that_changes_nothing_is_pointed_out():
    result = run("--rule", "restless-seals", "--rule", "quick", "--games", "1")
    assert (result.exit_code, result.stderr) == (
        0,
        "--rule restless-seals changes nothing here: these packs have no Seals.\n",
    )


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_is_clean(workers):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "doorkick", "simulate", "--games", "400", "--workers", workers]
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": "1"}
    with subprocess.Popen(
        command,
        stderr=terminal,
        env=env,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),  # noqa: PLW1509
    ) as process:
        os.close(terminal)
        watchdog = threading.Timer(60, os.killpg, (process.pid, signal.SIGKILL))
        watchdog.start()
        shown, interrupted = b"", False
        try:
            while chunk := os.read(screen, 4096):
                shown += chunk
                if not interrupted and shown.count(b"/400") > 3:
                    interrupted = True
                    os.killpg(process.pid, signal.SIGINT)
        except OSError:  # The terminal closes with its last process.
            pass
        watchdog.cancel()
    os.close(screen)
    assert process.returncode == 130
    assert b"Interrupted." in shown
    assert b"Traceback" not in shown
