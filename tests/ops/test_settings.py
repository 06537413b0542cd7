import asyncio
import contextlib
import gc
import itertools
import json
import re
import signal
import time
from pathlib import Path

import pytest
import typer.main
import uvicorn
from background import until
from ops.fleet import stored
from storage.cellar import execute
from typer.testing import CliRunner

from doorkick.cli import app
from doorkick.server import listening
from doorkick.server.running import process, sweeper
from doorkick.server.running.lifecycle import Server
from doorkick.server.workshop import LARGEST_IMPORT
from doorkick.tables.hall import Hall
from doorkick.tables.messages import NewTable
from doorkick.tables.storage import StorageError, Store
from doorkick.tables.storage.sweeping import DAY, Swept

ROOT = Path(__file__).parents[2]
OPTIONS = {each.opts[0]: each.envvar for each in typer.main.get_command(app).commands["serve"].params}
TOKEN = "0123456789abcdef"


@pytest.fixture
def start(monkeypatch):
    """Runs the command up to the point of serving. Its result also has what the server was made from."""
    made, make_server = {}, listening.make_server

    def noting(listener, host, hall, public_url, door, settings):
        made.update(host=host, hall=hall, public_url=public_url, door=door, settings=settings)
        return make_server(listener, host, hall, public_url, door, settings)

    def serve(server, sockets):
        made.update(frozen=gc.get_freeze_count())
        server.on_start()
        made["meanwhile"]()

    def run(*arguments, meanwhile=lambda: None, **variables):
        made.update(meanwhile=meanwhile)
        usual = {"PORT": "0", "NO_BROWSER": "1", "DB": "sqlite://"}
        environment = {f"DOORKICK_{name}": value for name, value in (usual | variables).items()}
        result = CliRunner().invoke(
            app, arguments, env=environment | {"COLUMNS": "200"}, catch_exceptions=False
        )
        vars(result).update(made)
        return result

    monkeypatch.setattr(listening, "make_server", noting)
    monkeypatch.setattr(process, "preload", lambda hall: None)
    monkeypatch.setattr(Server, "run", serve)
    return run


def test_every_option_has_a_variable_and_a_row_in_the_manual():
    manual = (ROOT / "docs/hosting.md").read_text()
    assert set(re.findall(r"^\| `(--[a-z-]+)", manual, re.MULTILINE)) == set(OPTIONS)
    for flag, variable in OPTIONS.items():
        assert variable == "DOORKICK_" + flag[2:].upper().replace("-", "_")


def test_the_help_names_every_variable_whole_and_gives_no_switch_a_value():
    def help_of(*command):
        return CliRunner().invoke(app, [*command, "--help"], env={"COLUMNS": "80"}).stdout

    assert set(re.findall(r"(DOORKICK_\w+)\]", help_of("serve"))) == set(OPTIONS.values())
    for command in ([], ["serve"], ["pack", "balance"]):
        assert re.search(r"--help +Show this", help_of(*command))
    assert re.search(r"--lan +Let in", help_of("serve"))


def test_the_examples_set_only_what_exists_and_let_the_largest_upload_through():
    files = {path.name: path.read_text() for path in (ROOT / "deploy").glob("[!.]*")}
    assert set(re.findall(r"DOORKICK_\w+", "".join(files.values()))) <= set(OPTIONS.values())
    for name in ("Caddyfile", "nginx.conf"):
        assert int(re.search(r"max_(?:body_)?size (\d+)", files[name])[1]) * 10**6 > LARGEST_IMPORT


def test_variables_set_what_flags_do(start, tmp_path):
    pack = tmp_path / "my pack.toml"
    pack.write_text('format = 1\nname = "Extra"\n[[item]]\nname = "Spare Sock"\nbonus = 1\ngold = 100\n')
    (tmp_path / "token").write_text(f"{TOKEN}\n")
    got = start(
        PACK=f"classic, {pack}",
        RULE="epic,listen",
        BOTS="easy",
        SEED="5",
        PUBLIC_URL="https://games.example.org",
        TRUSTED_PROXY="10.0.0.0/8,::1",
        PASSWORD="open sesame",
        LIMIT="tables=7, body_bytes=9000",
        METRICS_TOKEN_FILE=str(tmp_path / "token"),
        STOP_DELAY="3",
    )
    box = got.hall.box
    assert (box.usual, box.usual_rules) == (("classic", "Extra"), ("epic", "listen"))
    assert (box.usual_bot, box.seed, got.public_url) == ("easy", 5, "https://games.example.org/")
    assert (got.door.password, got.door.limits.tables, got.door.limits.body_bytes) == ("open sesame", 7, 9000)
    assert (got.settings.metrics_token, got.settings.stop_delay) == (TOKEN, 3)
    assert len(got.door.proxies) == 2


def test_a_flag_beats_a_variable_and_limits_add_up(start):
    flags = ["--rule", "quick", "--limit", "tables=9", "--host", "localhost", "--password", "flagged"]
    got = start(*flags, RULE="epic", LIMIT="tables=7,learners=2", LAN="1", PASSWORD_FILE="/nowhere")
    assert (got.hall.box.usual_rules, got.host, got.door.password) == (("quick",), "localhost", "flagged")
    assert (got.door.limits.tables, got.door.limits.learners) == (9, 2)


@pytest.mark.parametrize(
    ("flag", "value", "words"),
    [
        ("--port", "http", "integer"),
        ("--seed", "-1", "0"),
        ("--host", "bad..name", "bad..name"),
        ("--db", "nonesuch://", "Cannot use the database"),
        ("--pack", "nonesuch", "nonesuch"),
        ("--rule", "epik", "no house rule 'epik'"),
        ("--bots", "brutal", "no bot called 'brutal'"),
        ("--public-url", "games.example.org", "must be like"),
        ("--trusted-proxy", "*", "not an address"),
        ("--trusted-proxy", "10.0.0.1/8", "not an address"),
        ("--limit", "tabels=5", "Did you mean tables?"),
        ("--limit", "x=5", "The limits are: tables,"),
        ("--limit", "tables", "Write tables=N"),
        ("--limit", "tables=0", "Write tables=N"),
        ("--limit", "tables=²", "Write tables=N"),
        ("--password", "two\nlines", "one line"),
        ("--password", "  ", "not empty"),
        ("--password-file", "/nowhere", "Cannot read /nowhere"),
        ("--password-file", "/dev/null", "not empty"),
        ("--metrics-token", "short", "16 or more"),
        ("--keep-finished", "0", "over 0 days"),
        ("--keep-finished", "30d", "number"),
        ("--keep-unfinished", "nan", "over 0 days"),
        ("--stop-delay", "-1", "0"),
        ("--log-format", "xml", "json"),
        ("--log-level", "trace", "debug"),
    ],
)
def test_a_bad_value_is_refused_under_the_name_it_was_given_by(start, flag, value, words):
    by_variable = start(**{OPTIONS[flag].removeprefix("DOORKICK_"): value})
    for result, name in ((start(flag, value), flag), (by_variable, OPTIONS[flag])):
        assert result.exit_code != 0
        assert words in result.stderr
        assert name in result.stderr


def test_an_unknown_rule_is_a_mistake_in_usage_as_it_is_for_other_commands(start):
    assert start("--rule", "epik").exit_code == start("simulate", "--rule", "epik").exit_code == 2


def test_an_empty_password_flag_does_not_leave_the_server_open(start):
    assert start("--password", "").exit_code == 1
    assert start(PASSWORD="").door.password == ""


def test_two_variables_that_exclude_each_other_are_named(start):
    assert start(LAN="1", HOST="::1").stderr == "Give DOORKICK_LAN or DOORKICK_HOST, not both.\n"


def test_a_misspelt_variable_is_pointed_out(start):
    (line,) = start(PASWORD="open sesame", CHROMIUM="chromium").stderr.splitlines()
    assert line.endswith("WARNING DOORKICK_PASWORD is ignored. Did you mean DOORKICK_PASSWORD?")


def test_other_commands_ignore_the_variables(start):
    assert start("simulate", "--help", PORT="http").exit_code == 0


def test_a_failed_start_is_a_line_of_the_json_log(start):
    line = json.loads(start(LOG_FORMAT="json", DB="nonesuch://me:hunter22@localhost/games").output)
    assert (line["event"], line["level"]) == ("start_failed", "error")
    assert "hunter22" not in line["message"]


@pytest.mark.parametrize(("flag", "stage"), [("--keep-finished", "over"), ("--keep-unfinished", "playing")])
def test_only_the_games_that_are_given_an_age_are_deleted(start, tmp_path, flag, stage):
    db = str(tmp_path / "games.db")

    async def open_tables(hall):
        keys = itertools.product(("over", "playing"), (1, 3))
        return {key: (await hall.open(NewTable())).table for key in keys}

    with contextlib.closing(Store(db)) as store:
        tables = asyncio.run(open_tables(Hall(["classic"], store=store)))
    for (kind, days), table in tables.items():
        then = time.time() - days * DAY
        execute(db, f"UPDATE tables SET stage = '{kind}', changed_at = {then} WHERE id = '{table}'")

    def swept():
        until(lambda: not stored(db, tables[stage, 3]), "the sweep")

    lines = start(flag, "2", DB=db, LOG_FORMAT="json", meanwhile=swept).stderr.splitlines()
    assert [key for key, table in tables.items() if not stored(db, table)] == [(stage, 3)]
    assert [line["tables"] for line in map(json.loads, lines) if line["event"] == "swept"] == [1]


def test_a_sweep_that_fails_is_tried_again(start, monkeypatch):
    ages = []

    def sweep(store, finished_days, unfinished_days, stop):
        ages.append((finished_days, unfinished_days))
        if len(ages) == 1:
            raise StorageError("The disk is full.")
        return Swept(0, 0, 0)

    monkeypatch.setattr(sweeper, "sweep", sweep)
    monkeypatch.setattr(sweeper, "REST_SECONDS", 0.01)
    result = start(meanwhile=lambda: until(lambda: len(ages) > 1, "another sweep"))
    assert set(ages) == {(None, None)}
    assert "The disk is full." in result.stderr


def test_a_second_server_on_a_sqlite_file_is_warned_and_a_later_one_is_not(start, tmp_path):
    db, second = str(tmp_path / "games.db"), []
    Store(db).close()
    first = start(DB=db, meanwhile=lambda: second.append(start(DB=db)))
    assert (first.exit_code, second[0].exit_code) == (0, 0)
    assert second[0].stderr.count(f"Another server is using {db}.") == 1
    assert start(DB=db).stderr == ""


def test_a_server_that_cannot_join_its_database_does_not_say_that_it_has_started(start, monkeypatch):
    async def fail(hall):
        raise StorageError("The database failed.")

    monkeypatch.setattr(Server, "run", uvicorn.Server.run)
    monkeypatch.setattr(Hall, "start", fail)
    result = start(LOG_FORMAT="json")
    assert (result.exit_code, json.loads(result.output)["event"]) == (1, "start_failed")


def test_the_process_is_tuned_only_while_it_serves(start):
    def state():
        return gc.get_threshold(), list(gc.callbacks), signal.getsignal(signal.SIGTERM)

    before = state()
    assert start().frozen > 10_000 > gc.get_freeze_count()
    assert state() == before
