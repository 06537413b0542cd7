"""The runner itself: whatever a scenario can expect can fail, and every error names its line."""

import re
from functools import partial
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from doorkick.cli.scenario import scenario as command
from doorkick.engine.moves import IllegalMove, Move
from doorkick.rules.setup import arrange
from doorkick.scenarios import ScenarioFailed, load_scenarios, run_scenario

CARDS = """
[[monster]]
name = "Troll"
level = 5
treasures = 2
bad_stuff = "Lose 2 levels."

[[curse]]
name = "Hex"
rules = "Lose 1 level."

[[item]]
name = "Cap"
bonus = 1
slot = "headgear"
gold = 200

[[item]]
name = "Sword"
bonus = 3
gold = 600
"""
SETUP = """doors = ["Troll"]
Red = { level = 3, play = ["Cap", "Warrior"], hand = ["Sword", "Hex"] }"""


def text_of(script, setup=SETUP):
    return f'[[scenario]]\ntitle = "Trial"\n{setup}\nscript = """\n{script}\n"""\n{CARDS}'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "trial.toml"


@pytest.fixture
def failure(path):
    """Runs a file of one scenario that must fail, and gives the message and the line that it blames."""

    def run(text):
        path.write_text(text, encoding="utf-8")
        [scenario] = load_scenarios(path)
        with pytest.raises(ScenarioFailed) as caught:
            run_scenario(scenario)
        message = str(caught.value)
        number = int(re.match(rf"{re.escape(str(path))}:(\d+)", message)[1])
        return message, text.split("\n")[number - 1]

    return run


def doorkick_scenario(*paths):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, [str(path) for path in paths])


@pytest.mark.parametrize(
    ("fact", "complaint"),
    [
        ("turn = Blue", "turn is Red, not Blue."),
        ("winners = Red", "winners is none, not Red."),
        ("waiting = Red Blue", "waiting is Red Blue Green, not Red Blue."),
        ("question = turn", "question is fight, not turn."),
        ("fight = no", "fight is yes, not no."),
        ("fighter = Blue", "fighter is Red, not Blue."),
        ("helper = Blue", "helper is none, not Blue."),
        ("munchkins = -4", "munchkins is 4, not -4."),
        ("monsters = 6", "monsters is 5, not 6."),
        ("treasures = 1", "treasures is 2, not 1."),
        ("discards = 1", "discards is 0, not 1."),
        ("Red.level = 4", "Red.level is 3, not 4."),
        ("Red.strength = 3", "Red.strength is 4, not 3."),
        ("Red.dead = yes", "Red.dead is no, not yes."),
        ("Red.sex = female", "Red.sex is male, not female."),
        ("Red.hand = 1", "Red.hand is 2, not 1."),
        ("Red.play = 1", "Red.play is 2, not 1."),
        ("Red.hand has [Cap]", "Red.hand should have [Cap], but holds [Sword] [Hex]."),
        ("Red.play lacks [Cap]", "Red.play should lack [Cap]"),
        ("Red.equipped has [Sword]", "Red.equipped should have [Sword], but holds [Cap]."),
        ("discards has [Troll]", "discards should have [Troll], but holds nothing."),
        ("Blue knows [Sword]", "Blue has not been shown [Sword]."),
        ("Blue never saw [Troll]", "Blue has been shown [Troll]."),
    ],
)
def test_each_fact_can_fail(failure, fact, complaint):
    message, line = failure(text_of(f"Red: kick\nexpect Blue.level = 1, {fact}"))
    assert complaint in message
    assert line.endswith(fact)


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("Blue: kick", "Refused: "),
        ("refuse Red: kick", "should be refused, but it is legal"),
        ("refuse Red: play [Sword]", "should be refused, but it is legal"),
        ("expect monsters = 5", "there is no fight"),
        ("settle to roll", "before a die was rolled"),
        ("settle to escape", "before anyone tried to Run Away"),
        ("Red: play [Hex]", "several possible targets"),
        ("refuse Red: play [Hex]", "several possible targets"),
        ("refuse Red: sell [Sword] [Sword]", "named 2 times, but the position has 1"),
    ],
)
def test_each_step_can_fail(failure, step, complaint):
    message, line = failure(text_of(f"settle\n\n# Now:\n{step}"))
    assert complaint in message
    assert line == step


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("setle", 'Unknown step "setle". Did you mean "settle"?'),
        ("settle to rol", 'Did you mean "roll"?'),
        ("Red kick", 'Expected ":", not "kick".'),
        ("Red: kick hard", 'Did not expect "hard"'),
        ("refuse Bleu: kick", 'Unknown seat "Bleu". Did you mean "Blue"?'),
        ("refuse Yellow: kick", "Yellow is not set up"),
        ("refuse Red: kik", 'Unknown move "kik". Did you mean "kick"?'),
        ("refuse Red: play [Swrod]", 'Unknown card "Swrod". Did you mean "Sword"?'),
        ("refuse Red: play [Elf]", "[Elf] is not in this scenario's position."),
        ("refuse Red: play Sword", "Expected a name in brackets"),
        ("refuse Red: play [Sword", "The brackets do not match."),
        ("refuse Red: play [Hex] on Grene", 'Did you mean "Green"?'),
        ("refuse Red: play [Hex] on Red on Blue", '"on" is said twice.'),
        ("refuse Red: use [Beserk] paying [Cap]", 'Did you mean "Berserk"?'),
        ("refuse Red: use [Charm]", "No card in this scenario's position gives [Charm]."),
        ("refuse Red: use [Cap]", "[Cap] has no ability"),
        ("refuse Red: ask Blue treasure 1", 'Did you mean "treasures"?'),
        ("refuse Red: give [Cap]", 'The line ends where "to" should be.'),
        ("refuse Red: choose 0", "counted from 1"),
        ("expect", "The line ends where a fact should be."),
        ("expect Red.levle = 3", 'Unknown fact "levle". Did you mean "level"?'),
        ("expect figth = no", 'Did you mean "fight"?'),
        ("expect fight = false", "Use one of: yes, no."),
        ("expect Red.level = three", "Expected a number"),
        ("expect Red.hand lacks [Elf]", "not in this scenario's position"),
        ("expect Red.level = 3 Red.hand = 2", 'Did not expect "Red.hand"'),
    ],
)
def test_a_slip_in_a_script_is_an_error_and_never_a_refusal(failure, step, complaint):
    message, line = failure(text_of(f"expect turn = Red\n{step}"))
    assert complaint in message
    assert line == step


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ('door = ["Troll"]', 'Unknown key "door". Did you mean "doors"?'),
        ('doors = ["Trol"]', 'Unknown card "Trol". Did you mean "Troll"?'),
        ('doors = "Troll"', "must be a list"),
        ('doors = ["Cap"]', '"Cap" is a Treasure'),
        ("dice = [7]", "from 1 to 6, not 7"),
        ("dice = [3]", "dice unused: 3"),
        ("blanks = -1", "from 0 to 1000"),
        ("Blue = 3", "must be a table"),
        ("Blue = { levl = 3 }", 'Did you mean "level"?'),
        ("Blue = { level = true }", "Blue's level must be a whole number"),
        ('Blue = { sex = "femal" }', 'Did you mean "female"?'),
        ("Purple = { level = 3 }", 'Unknown key "Purple"'),
        ("blanks = ", "not valid TOML"),
    ],
)
def test_a_slip_in_a_position_names_its_line(failure, setting, complaint):
    message, line = failure(text_of("settle", f"Red = {{ level = 2 }}\n{setting}"))
    assert complaint in message
    assert line == setting


@pytest.mark.parametrize(
    ("first_line", "complaint"),
    [
        ('pack = ["classic"]', 'Did you mean "packs"?'),
        ('packs = ["clasic"]', 'Unknown pack "clasic". Did you mean "classic"?'),
        ('packs = "classic"', "must be a list"),
    ],
)
def test_a_slip_at_the_top_of_a_file_names_its_line(failure, first_line, complaint):
    message, line = failure(f"# Trial\n{first_line}\n{text_of('settle')}")
    assert complaint in message
    assert line == first_line


def test_an_impossible_position_names_the_seat_and_the_card(failure):
    message, _ = failure(text_of("settle", 'Blue = { play = ["Cap", "Cap"] }'))
    assert re.search("impossible.*Blue.*Cap", message)


def test_a_missing_die_fails_the_step_that_needed_it(failure):
    message, line = failure(text_of("settle   # nothing yet\nRed: kick\nsettle"))
    assert '"dice" has none left' in message
    assert line == "settle"


def test_a_cost_with_several_ways_to_pay_must_be_named(failure):
    message, _ = failure(text_of("Red: kick\nrefuse Red: use [Berserk]"))
    assert 'Name the cards with "paying".' in message


def test_a_script_with_no_steps_does_not_pass(failure):
    assert "no steps" in failure(text_of("# To do"))[0]


def test_all_slips_in_a_script_are_reported_at_once(failure):
    message, _ = failure(text_of("Red: kik\nsetle"))
    assert re.findall(r":(\d+): Unknown (\w+)", message) == [("6", "move"), ("7", "step")]


def test_a_repeated_line_is_blamed_where_it_fails(failure, path):
    message, _ = failure(text_of("Red: kick\nRed: kick"))
    assert message.startswith(f"{path}:7: Trial")


def test_a_failure_shows_the_position(failure):
    message, _ = failure(text_of("Red: kick\nexpect fight = no"))
    assert "Red: Level 3, male; play [Cap] [Warrior]; hand [Sword] [Hex]" in message
    assert "monsters 5: Troll +5" in message


class Tampered:
    """A game with some of its methods replaced, to stand for a faulty engine."""

    def __init__(self, game, methods):
        self.game = game
        self.methods = methods

    def __getattr__(self, name):
        return partial(self.methods[name], self.game) if name in self.methods else getattr(self.game, name)


def refuse_after_kicking(game, seat, move):
    game.apply(0, Move("kick"))
    raise IllegalMove("No.")


@pytest.mark.parametrize(
    ("methods", "complaint"),
    [
        ({"refusal": lambda *_: ""}, "refused with no reason"),
        ({"apply": refuse_after_kicking}, "it changed the game"),
        ({"apply": lambda *_: []}, "and then made it"),
        ({"faults": lambda _: ["Cap is in two places."]}, "The game is broken: Cap is in two places."),
        ({"moves": lambda *_: 1 / 0}, "ZeroDivisionError"),
    ],
)
def test_a_faulty_engine_fails_the_step(failure, monkeypatch, methods, complaint):
    monkeypatch.setattr("doorkick.scenarios.table.arrange", lambda start: Tampered(arrange(start), methods))
    message, line = failure(text_of("refuse Blue: kick"))
    assert complaint in message
    assert line == "refuse Blue: kick"


def test_the_command_counts_and_carries_on_past_a_bad_file(tmp_path):
    (tmp_path / "good.toml").write_text(text_of("expect turn = Red"))
    (tmp_path / "wrong.toml").write_text(text_of("expect turn = Blue"))
    good = doorkick_scenario(tmp_path / "good.toml")
    assert (good.exit_code, good.output) == (0, "1 passed, 0 failed\n")
    mixed = doorkick_scenario(tmp_path / "missing.toml", tmp_path)
    assert mixed.exit_code == 1
    assert "missing.toml: Cannot read this file" in mixed.output
    assert "wrong.toml:6: Trial" in mixed.output
    assert mixed.output.endswith("1 passed, 2 failed\n")


def test_running_nothing_is_not_a_success(path):
    path.write_text(CARDS)
    result = doorkick_scenario(path)
    assert result.exit_code == 1
    assert "There is no [[scenario]]" in result.output


def test_a_title_cannot_steer_the_terminal(path):
    path.write_text(text_of("expect turn = Blue").replace("Trial", r"[red]\u001b[2J"))
    assert r"[red]\x1b[2J" in doorkick_scenario(path).output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_file_saved_on_another_system_reads_the_same(path, encoding, newline):
    text = text_of("Red: kick\nexpect monsters = 5")
    path.write_text(text, encoding="utf-8")
    plain = load_scenarios(path)
    path.write_text(text, encoding=encoding, newline=newline)
    assert load_scenarios(path) == plain
    run_scenario(plain[0])


def test_the_example_in_the_manual_passes(path):
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    path.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    assert doorkick_scenario(path).output == "1 passed, 0 failed\n"
