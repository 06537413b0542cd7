"""Quest's part of the scenario format: each fact can fail, and each fault names its cause and its line."""

import re
from pathlib import Path

import pytest

from doorkick.scenarios import ScenarioFailed, load_scenarios, run_scenario
from doorkick.scenarios.maps import Chart, read_map

ROOT = Path(__file__).parents[2]
PROPS = (ROOT / "tests/scenarios/quest/props.toml").as_posix()
MAP = '''map = """
E - A k B
    r
    1   C r D
"""'''
SETUP = f"""{MAP}
A = {{ room = "Spa", pile = ["Cap"], gold = 200, searched = "ransacked" }}
D = {{ monsters = ["Blue: Wolf"] }}
Red = {{ room = "A", hits = 1, gold = 300, carried = ["Mail"] }}"""


def text_of(script="expect turn = Red", setup=SETUP, packs=(PROPS,)):
    return f'packs = {list(packs)}\n[[scenario]]\ntitle = "Trial"\n{setup}\nscript = """\n{script}\n"""\n'


@pytest.fixture
def failure(tmp_path):
    """Runs a file of one scenario that must fail, and gives the message and the line that it blames."""

    def run(text):
        path = tmp_path / "trial.toml"
        path.write_text(text, encoding="utf-8")
        [scenario] = load_scenarios(path)
        with pytest.raises(ScenarioFailed) as caught:
            run_scenario(scenario)
        message = str(caught.value)
        assert "crashed" not in message
        return message, text.split("\n")[int(re.match(rf"{re.escape(str(path))}:(\d+)", message)[1]) - 1]

    return run


WRONG = {
    "Red.room = A": "is D, not A",
    "Red.health = 4": "is 3, not 4",
    "Red.moves = 3": "is 2, not 3",
    "Red.gold = 0": "is 300, not 0",
    "Red.backpack = 0": "is 1, not 0",
    "Red.near = Blue": "is none, not Blue",
    "[Wolf].room = none": "is D, not none",
    "[Wolf].owner = Red": "is Blue, not Red",
    "[Wolf].strength = 5": "is 4, not 5",
    "[Blank Monster].owner = none": "should be none, but it is not on the board",
    "A.room = [Blank Room]": "is [Spa], not [Blank Room]",
    "1.room = [Spa]": "is none, not [Spa]",
    "A.searched = no": "is ransacked, not no",
    "D.monsters = 0": "is 1, not 0",
    "D.monsters lacks [Wolf]": "should lack [Wolf], but holds [Wolf]",
    "A.pile = 2": "is 1, not 2",
    "A.pile has [Mail]": "should have [Mail], but holds [Cap]",
    "A.gold = 300": "is 200, not 300",
    "A.adjacent = E B": "is B C D E, not B E",
    "1.adjacent = none": "should be none, but it is not on the board",
    "reach = A": "is none, not A",
    "A.cost = 1": "is none, not 1",
    "A.south = blue portal": "is red, not blue",
    "B.west.back = wall": "is locked, not wall",
    "A.south.matches = none": "is C.east, not none",
    "munchkin_dice = 2": "is 1, not 2",
    "monster_dice = 2": "is 1, not 2",
    "odds = 4/36": "is 8.33%, not 4/36",
    "odds = 9%": "is 8.33%, not 9%",
    "odds = 0": "is 8.33%, not 0",
    "boss = [Wolf]": "is none, not [Wolf]",
    "standing = 2": "is 1, not 2",
    "monster_deck = 2": "is 20, not 2",
    "rooms_left = 2": "is 20, not 2",
    "ending = boss": "is none, not boss",
}


def test_each_fact_can_fail(failure):
    message, _ = failure(text_of(f"Red: walk D\nexpect odds = 8%, D.west = red portal, {', '.join(WRONG)}"))
    complaints = [line.strip() for line in message.splitlines()[2:] if not line.startswith("  |")]
    assert complaints == [f"{re.split(' (=|has|lacks) ', fact)[0]} {said}." for fact, said in WRONG.items()]


def test_a_failure_draws_the_map_as_it_stands(failure):
    script = "Red: walk 1\nexpect fight = no"
    message, _ = failure(text_of(script, f'{SETUP}\nnext_links = ["hidden", "wild portal"]\ndice = [1]'))
    drawn = [
        "      |   #   #",
        "    - E - A k B #",
        "      |   r   #   #",
        "        w 1 # C r D #",
        "          h   #   #",
        "1: [Blank Room]; Red's [Blank Monster] 1",
        "A: [Spa]; ransacked; pile [Cap] and 200 gold",
    ]
    assert "".join(f"  | {line}\n" for line in drawn) in message
    assert "in 1; Health 3, Moves 2, 300 gold" in message
    assert "dice 1 against 1, odds 41.67%" in message


def test_a_map_that_is_drawn_reads_back_the_same():
    sketch = read_map("    g   y   o\nE - A k B h C p 1\n|   w   #   d\nD b F r G")
    assert len(set(sketch.links.values())) == 12 and not sketch.faults
    again = read_map("\n".join(Chart(sketch.names.items()).drawn(sketch.rooms.values(), sketch.links)))
    assert again == sketch


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("    A", '"A" is on the map twice.'),
        ("   F", '"F" is out of line with the Entrance.'),
        ("    d", 'The link "d" must be two columns beside a room'),
        ("      d", 'The link "d" touches no room.'),
        ("    x", "A map cannot hold 'x'."),
        ("\tF", "A map cannot hold '\\t'."),
    ],
)
def test_a_fault_in_a_map_is_put_on_its_row(failure, row, complaint):
    message, line = failure(text_of(setup=f'map = """\nE - A\n\n{row}\n"""'))
    assert complaint in message
    assert line == row


@pytest.mark.parametrize(
    ("key", "complaint"),
    [
        ('map = "A - B"', "The map has no Entrance."),
        ('map = "E d A"', "The links of the Entrance are open passages"),
        ("map = 3", '"map" must be a picture'),
        (f'map = "E{" " * 399}A"', "A map has at most 200 lines"),
    ],
)
def test_a_map_that_cannot_be_laid_is_refused(failure, key, complaint):
    message, line = failure(text_of(setup=key))
    assert complaint in message
    assert line == key


@pytest.mark.parametrize(
    ("key", "complaint"),
    [
        ("F = {}", 'Unknown key "F".'),
        ("seals = []", 'Unknown key "seals".'),
        ('A = "Spa"', '"A" must be a table'),
        ('A = { monster = ["Wolf"] }', 'Did you mean "monsters"?'),
        ('A = { room = "Wolf" }', '"Wolf" is a Monster, so not for "room".'),
        ('A = { room = "Blank Entrance" }', "Only E can be an Entrance"),
        ('E = { room = "Spa" }', 'E must be an Entrance, and "Spa" is not.'),
        ('A = { searched = "ransaked" }', 'Did you mean "ransacked"?'),
        ("A = { gold = -1 }", "A pile's gold must be a whole number"),
        ('A = { monsters = ["Green: Wolf"] }', "Green is not set up in this scenario."),
        ('A = { monsters = ["Blue: Wulf"] }', 'Did you mean "Wolf"?'),
        ('A = { monsters = ["Cap"] }', '"Cap" is a Treasure, so not for "monsters".'),
        ('Red = { room = "1" }', 'Unknown room "1".'),
        ("Red = { hits = true }", "Red's hits must be a whole number"),
        ("Red = { level = 11 }", "from 1 to 10, not 11"),
        ('doors = ["Wolf"]', '"Wolf" is a Monster, so not for "doors".'),
        ('next_rooms = ["Cap"]', 'not for "next_rooms".'),
        ('next_links = ["door / red"]', "'red' is not a face of a link."),
        ('backs = { "A.north" = "door" }', "A.north is not drawn on the map."),
        ('backs = { "A.up" = "door" }', 'Unknown side "up".'),
        ('backs = { "E.east" = "wall" }', "The links of the Entrance are never flipped"),
        ('backs = { A.east = "door" }', "with its keys in quotes"),
        ("dice = [11]", "from 1 to 10, not 11"),
        ('rules = ["epic"]', 'Unknown house rule "epic".'),
    ],
)
def test_a_fault_in_a_position_is_put_on_its_key(failure, key, complaint):
    message, line = failure(text_of(setup=f"{MAP}\n{key}"))
    assert complaint in message
    assert line == key


@pytest.mark.parametrize(
    ("key", "complaint"),
    [
        ("Blue = { hits = 4 }", "Blue cannot have 4 hits and be alive."),
        ('E = { monsters = ["Wolf"] }', "Wolf is where no monster can stand."),
        ('A = { pile = ["Elf"] }', "Elf cannot lie in a room"),
        (f"A = {{ monsters = {['Red: Rat'] * 4} }}", "Red owns more than 3 monsters."),
    ],
)
def test_an_impossible_position_is_refused(failure, key, complaint):
    assert f"This position is impossible. {complaint}" in failure(text_of(setup=f"{MAP}\n{key}"))[0]


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("Red: walk F", 'Unknown room "F".'),
        ("Red: walk", "The line ends where a room should be."),
        ("Red: walk B by A", 'Unknown part of "walk" "by".'),
        ("Red: walk B via C", "Refused: Go by the cheapest safe way"),
        ("refuse Red: walk B", "The move should be refused, but it is legal."),
        ("Red: choose A.left", 'Unknown side "left".'),
        ("Red: use [Spa] 2", "No card has 2 abilities that go by [Spa]."),
        ("Red: trade Blue giving 100", 'The line ends where "gold" should be.'),
        ("Red: trade Blue giving 100 gold taking 100 gold", "Gold goes one way"),
        ("Red: trade Blue giving -100 gold", "An amount of gold is 1 or more."),
        ("Green: end", "Green is not set up in this scenario."),
        ("settle to dice", "The game came to rest before a fight's dice were rolled."),
        ("expect Red.helth = 3", 'Did you mean "health"?'),
        ("expect A.nort = wall", 'Did you mean "north"?'),
        ("expect F.cost = 1", 'Unknown room "F".'),
        ("expect [Wolf].level = 1", 'Unknown fact "level".'),
        ("expect A.south.matches = C", 'Expected a link, such as "A.north", not "C".'),
        ("expect odds = 1/0", "Expected a chance such as"),
        ("expect odds = 1", "odds should be 1, but there is no fight."),
    ],
)
def test_a_fault_in_a_script_is_put_on_its_step(failure, step, complaint):
    message, line = failure(text_of(f"expect turn = Red\n{step}"))
    assert complaint in message
    assert line == step


def test_a_d10s_number_does_not_fit_a_d6(failure):
    message, line = failure(text_of("Red: search", f"{SETUP}\ndice = [7]"))
    assert "Die number 1 has 6 faces, and the position lists a 7 for it." in message
    assert line == "Red: search"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (text_of(setup="", packs=["classic", PROPS]), '"Quest props" is for Quest. They cannot be mixed.'),
        (text_of(setup='map = "E"', packs=["classic"]), 'Unknown key "map".'),
        (text_of("Red: search", "", ["classic"]), 'Unknown move "search".'),
        (text_of("expect Red.gold = 0", "", ["classic"]), 'Unknown fact "gold".'),
        (f'game = "quest"\n{text_of()}', "The packs decide the game."),
    ],
    ids=["mixed packs", "a map", "a move", "a fact", "a game key"],
)
def test_the_packs_decide_the_game(failure, text, complaint):
    assert complaint in failure(text)[0]


def test_the_example_in_the_manual_passes(tmp_path):
    manual = (ROOT / "docs/scenarios.md").read_text(encoding="utf-8").split("\n## Quest\n")[1]
    path = tmp_path / "example.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    [scenario] = load_scenarios(path)
    run_scenario(scenario)
