import json

import pytest
from typer.testing import CliRunner

from doorkick.cli import app


def run(*flags):
    flags = ["arena", "--games", "1", "--workers", "1", "--rule", "quick", *flags]
    return CliRunner().invoke(app, flags, env={"COLUMNS": "200"})


def test_games_are_rounded_up_and_the_table_has_what_the_json_has():
    flags = ["--bots", "easy,normal", "--players", "3"]
    figures = json.loads(run(*flags, "--json").stdout)
    assert " ".join(figures) == "games finished players seconds compiled ratings"
    assert (figures["games"], figures["finished"]) == (2, 2)
    best = figures["ratings"][0]
    assert " ".join(best) == "bot rating low high seats wins"
    figures = [f"{best[key]:z.1f}" for key in ("rating", "low", "high")]
    assert run(*flags).stdout.splitlines()[1].split()[:6] == [
        best["bot"],
        *figures[:2],
        "to",
        figures[2],
        "3",
    ]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--bots", "easy"], "Name two or more, such as easy,normal"),
        (["--bots", "easy,clever"], "no bot called 'clever'"),
        (["--players", "2"], "--players: A game seats 3 to 6 players, not 2"),
        (["--cluster", "tcp://127.0.0.1:1"], "--workers: A cluster has its own workers"),
    ],
)
def test_a_bad_flag_is_named(flags, words):
    result = run(*flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
