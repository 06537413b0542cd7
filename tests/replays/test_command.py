import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from background import client_of
from replays.recorded import FORMAT_1, FORMAT_2, packed, told, unpacked, uses
from typer.testing import CliRunner

from doorkick.cli import app
from doorkick.server.replays import LARGEST_UPLOAD

DOCS = Path(__file__).parents[2] / "docs" / "replays.md"


def run(*words):
    return CliRunner().invoke(app, ["replay", *map(str, words)])


@pytest.fixture
def loaded(tmp_path):
    """A file whose first die is wrong, and the number of that step."""
    document = unpacked()
    (at, die), (_, roll) = uses(document, "die")[0], told(document, "roll")[0]
    die["result"] = roll["amount"] = die["result"] % 6 + 1
    (tmp_path / "loaded").write_bytes(packed(document))
    return tmp_path / "loaded", at


def test_verify_says_what_it_checked():
    result, document = run(FORMAT_1, "--verify"), unpacked()
    assert result.exit_code == 0
    assert document["seed_hash"] in result.stdout
    assert re.search(rf"Dice +{len(uses(document, 'die'))}, ", result.stdout)


def test_verify_says_what_is_wrong_and_where(loaded):
    path, at = loaded
    result = run(path, "--verify")
    turn = unpacked()["steps"][at]["table"]["turn_number"]
    assert result.exit_code == 1
    assert f"steps[{at}], turn {turn}: Die 0 is recorded as" in result.stdout


def test_verify_gives_json(loaded):
    path, at = loaded
    good, bad = run(FORMAT_1, "--verify", "--json"), run(path, "--verify", "--json")
    assert (good.exit_code, bad.exit_code) == (0, 1)
    assert json.loads(good.stdout)["shuffles"] == len(uses(unpacked(), "shuffle"))
    assert [fault["step"] for fault in json.loads(bad.stdout)["faults"]] == [at]


def test_a_cards_name_cannot_drive_the_terminal(tmp_path):
    document = unpacked()
    for card in document["cards"]:
        card["name"] = "\x1b[2J\nThis replay checks out."
    told(document, "kick")[0][1]["card"] += 1
    (tmp_path / "sly").write_bytes(packed(document))
    said = run(tmp_path / "sly", "--verify").stdout
    assert r"'\x1b[2J\nThis" in said and len(said.splitlines()) == 2


@pytest.mark.parametrize("flags", [[], ["--verify"], ["--verify", "--json"]])
@pytest.mark.parametrize(("name", "cause"), [("gone", "No such file"), ("notes", "not a Doorkick replay")])
def test_a_file_that_cannot_be_opened_is_named(tmp_path, flags, name, cause):
    (tmp_path / "notes").write_text("milk, eggs")
    result = run(tmp_path / name, *flags)
    assert result.exit_code == 1
    assert name in result.stderr and cause in result.stderr
    assert "--json" not in flags or cause in json.loads(result.stdout)["error"]


def test_a_quest_report_counts_the_rooms_laid():
    rooms = len(told(unpacked(FORMAT_2), "explore"))
    assert re.search(rf"Dungeon +{rooms} rooms and \d+ links laid", run(FORMAT_2, "--verify").stdout)


def test_json_needs_verify():
    assert run(FORMAT_1, "--json").exit_code == 2


def test_it_serves_the_file_to_this_machine_until_interrupted():
    command = [sys.executable, "-m", "doorkick", "replay", FORMAT_1, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with client_of(address) as client:
                assert "/static/replay.js" in client.get("/").text
                assert client.get("/api/replay").content == FORMAT_1.read_bytes()
                assert client.get("/api/replay", headers={"host": "other.invalid"}).status_code == 403
                too_large = client.post("/api/prospects", content=bytes(LARGEST_UPLOAD + 1))
                assert (too_large.status_code, "bytes at most" in too_large.json()["reason"]) == (413, True)
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 0
        finally:
            server.kill()


def test_the_verifier_in_the_docs_agrees(loaded):
    (script,) = re.findall(r"```python\n(.*?)```", DOCS.read_text(), re.DOTALL)
    runs = [
        subprocess.run([sys.executable, "-c", script, path], capture_output=True, check=False)
        for path in (FORMAT_1, FORMAT_2, loaded[0])
    ]
    assert [each.returncode for each in runs] == [0, 0, 1]
