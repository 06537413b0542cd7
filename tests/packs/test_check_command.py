import json

from typer.testing import CliRunner

from doorkick.cli.pack import pack_app

FAULTY = 'format = 1\nname = "P"\n\n[[curse]]\nname = "[bold]Hex"\nrules = "Loose 1 level."\ncopies = 0\n'


def check(*arguments):
    return CliRunner().invoke(pack_app, ["check", *map(str, arguments)])


def test_a_sound_pack():
    result = check("classic")
    assert (result.exit_code, result.output) == (0, "Classic: 168 cards, no faults.\n")
    report = json.loads(check("classic", "--json").output)
    assert (report["ok"], report["cards"], report["kinds"]["monster"]) == (True, 168, 37)


def test_a_faulty_pack(tmp_path):
    path = tmp_path / "pack.toml"
    path.write_text(FAULTY)
    result = check(path)
    assert result.exit_code == 1
    assert f'{path}:6: "[bold]Hex", rules: Cannot read "Loose"' in result.output
    assert result.output.endswith("2 faults.\n")

    result = check(path, "--json")
    first, second = json.loads(result.output)["faults"]
    assert result.exit_code == 1
    assert (first["line"], first["text"][first["start"] : first["end"]]) == (6, "Loose")
    assert (second["line"], second["key"]) == (7, "copies")
