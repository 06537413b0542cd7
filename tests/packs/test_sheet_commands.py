import json
from pathlib import Path

import pytest
from packs.workbooks import HEADER, ROWS, delimited
from typer.testing import CliRunner

from doorkick.cli.pack import pack_app
from doorkick.packs import load_pack, load_text

SHEET = delimited([HEADER, *ROWS])


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cards.csv").write_text(SHEET, "utf-8")


def run(line):
    return CliRunner().invoke(pack_app, line.split())


def test_import_writes_a_pack_and_lists_its_manual_cards():
    Path("more.tsv").write_text("Title\tKind\tEffect\nHex\tcurse\tLose 1 lvel.\n")
    result = run("import cards.csv more.tsv -o toll-road.toml")
    assert result.exit_code == 0
    assert 'more.tsv, row 2, column C: "Hex", rules: Cannot read "lvel" here.' in result.output
    assert result.output.endswith("Wrote toll-road.toml. Toll Road: 5 cards, 1 of them manual.\n")
    assert run("check toll-road.toml").output == "Toll Road: 5 cards, no faults.\nCarried out by hand: Hex.\n"
    assert load_text(run("import cards.csv --name Mine").stdout).name == "Mine"


def test_a_question_stops_the_import_and_says_how_to_answer():
    Path("cards.csv").write_text(SHEET.replace("Bonus", "Extra oomph"), "utf-8")
    result = run("import cards.csv -o out.toml")
    assert (result.exit_code, Path("out.toml").exists()) == (1, False)
    assert "row 1, column E" in result.output
    assert "--map 'Extra oomph=KEY'" in result.output
    report = json.loads(run("import cards.csv --json").stdout)
    assert (report["ok"], report["questions"][0]["subject"]) == (False, "Extra oomph")
    assert run("import cards.csv -o out.toml --map E=bonus").exit_code == 0
    assert load_pack("out.toml").cards[1].bonus == 3


@pytest.mark.parametrize(
    "line", ["import cards.csv -o kept.toml", "export portals -o kept.csv", "new kept.toml"]
)
def test_no_file_is_replaced_without_force(line):
    kept = Path(line.split()[-1])
    kept.write_text("mine")
    result = run(line)
    assert (result.exit_code, "--force" in result.output, kept.read_text()) == (2, True, "mine")
    assert run(f"{line} --force").exit_code == 0
    assert "[[" in kept.read_text("utf-8") or "Kind,Name" in kept.read_text("utf-8")
    assert sorted(path.name for path in Path().iterdir()) == ["cards.csv", kept.name]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("import cards.csv -o cards.csv --force", "is the file to be read"),
        ("import cards.csv -o cards.xlsx", "doorkick pack export"),
        ("import nothing.csv", "nothing.csv: Cannot read this file"),
        ("import cards.csv --map Bonus", "COLUMN=KEY"),
        ("import cards.csv -o no/folder.toml", "there is no folder"),
        ("export clasic", 'Did you mean "classic"'),
        ("export classic -o cards.xls", 'not "xls"'),
    ],
)
def test_a_mistake_is_named(line, says):
    result = run(line)
    assert (result.exit_code, says in result.output) == (2, True), result.output
    assert ([path.name for path in Path().iterdir()], Path("cards.csv").read_text("utf-8")) == (
        ["cards.csv"],
        SHEET,
    )


def test_a_new_pack_is_sound_as_toml_and_as_a_sheet():
    assert run("new").exit_code == run("new my_pack.xlsx").exit_code == 0
    assert run("import my_pack.xlsx -o a.toml").exit_code == run("export a.toml").exit_code == 0
    assert run("import a.xlsx -o b.toml").exit_code == 0
    assert load_pack("my-pack.toml") == load_pack("a.toml") == load_pack("b.toml")
