import re
import tomllib
from pathlib import Path

import msgspec
import pytest

from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.card import Card, Pack, Program
from doorkick.cards.selectors import Cards, Facing, Is
from doorkick.packs import PackError, check_pack, load_pack, load_tables, shipped_packs
from doorkick.packs.icons import icon_body

FIXTURE = Path(__file__).with_name("fixtures") / "format-1.toml"
TEXT = FIXTURE.read_text(encoding="utf-8")


@pytest.fixture
def faults(tmp_path):
    def find(content):
        path = tmp_path / "pack.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with pytest.raises(PackError) as caught:
            load_pack(path)
        return caught.value.faults

    return find


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def test_format_1_is_read():
    pack = load_pack(FIXTURE)
    cards = {card.kind: card for card in pack.cards}
    assert (pack.name, len(cards), cards["curse"].copies) == ("Toll Road", 9, 2)
    footgear = fx.Lose((Cards("item", slot="footgear", equipped=True),))
    assert cards["monster"] == Card(
        "Toll Road",
        "Bridge Inspector",
        "monster",
        rules="+4 against Road Goblins. -1 to Run Away.",
        flavor="Your load exceeds the posted limit.",
        icon="troll",
        tags=("Official", "Undead"),
        level=10,
        treasures=3,
        levels=2,
        bad_stuff="Lose your Footgear. If you cannot, lose 2 levels.",
        program=Program(
            standing=(st.Versus(4, Is("Road Goblin")), st.RollBonus(-1, "run")),
            bad_stuff=(fx.Fallback(footgear, (fx.LoseLevels(2),)),),
        ),
    )
    item = cards["item"]
    assert (item.bonus, item.slot, item.big, item.gold) == (3, "2 hands", True, 600)
    assert cards["class"].program.standing == (st.Bonus(2, Facing("Official")),)
    assert cards["class"].program.abilities[0].name == "Tailgate"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editor_will_do(tmp_path, encoding, newline):
    path = tmp_path / "pack.toml"
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert load_pack(str(path)) == load_pack(FIXTURE)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("level = 10", "levle = 10", 'Unknown key. Did you mean "level"?'),
        ("flavor =", "flavour =", 'Did you mean "flavor"?'),
        ("copies = 2", "gold = 2", "[[hireling]] or [[item_enhancer]], not to [[curse]]"),
        ("level = 10", 'level = "10"', 'whole number, with no quotes, not the text "10"'),
        ("level = 10", "level = true", "whole number"),
        ("level = 10", "level = 1.5", "whole number"),
        ("level = 10", "level = 0", "from 1 to 99, not 0"),
        ("copies = 2", "copies = 1000000000000000000000000", "from 1 to 99"),
        ("big = true", 'big = "yes"', "true or false"),
        ("big = true", "big = True", "true and false are in lower case"),
        ('slot = "2 hands"', 'slot = "hedgear"', 'Did you mean "headgear"?'),
        ('icon = "troll"', 'icon = "trol"', 'Did you mean "troll"?'),
        ('icon = "troll"', "icon = “troll”", "straight quotes"),
        ('icon = "troll"', 'icon = "troll', "closing quote"),
        ('icon = "troll"', 'icon =\u00a0"troll"', "invisible character here, U+00A0"),
        ('icon = "troll"', "icon = 3", "text in quotes"),
        ("copies = 2", 'tags = "Fire"', "a list of words"),
        ("copies = 2", 'tags = ["Big"]', "already means something"),
        ("copies = 2", 'tags = ["..."]', "stand in a sentence"),
        ('name = "Fast Lane"', 'name = "roadworks"', "The card on line 17 has this name"),
        ('name = "Fast Lane"', 'name = " "', "May not be empty"),
        ('name = "Fast Lane"', 'name = "a\\u001b[2J"', "control characters"),
        ('rules = "Go up a level."', 'rules = ""', "May not be empty"),
        ("[[curse]]", "[curse]", "double brackets"),
        ("[[curse]]", "[[Curses]]", 'Did you mean "curse"?'),
        ("format = 1", "format = 2", "Upgrade Doorkick"),
        ("format = 1", 'format = "1"', "whole number"),
    ],
)
def test_a_fault_has_its_line(faults, old, new, says):
    text = TEXT.replace(old, new)
    (fault,) = [
        fault for fault in faults(text) if "no card has it" not in fault.message and not fault.nearest
    ]
    assert says in fault.message
    assert fault.line == line_of(TEXT, old)


@pytest.mark.parametrize(
    ("table", "says"),
    [
        ('[[race]]\nname = "elf"', 'spell this one "Elf"'),
        ('[[class]]\nname = "Elf"', "already a Race"),
        ('[[race]]\nname = "Human"', "already means something"),
    ],
)
def test_a_role_must_not_clash(faults, table, says):
    (fault,) = faults(f"{TEXT}\n{table}")
    assert says in fault.message


def test_names_that_look_the_same_are_the_same(faults):
    (fault,) = faults(TEXT.replace("Roadworks", "Caf\u00e9").replace("Fast Lane", "Cafe\u0301"))
    assert "has this name" in fault.message


def test_a_missing_key_is_placed_at_its_card(faults):
    (fault,) = faults(TEXT.replace("treasures = 3\n", ""))
    assert (fault.line, fault.card, fault.key) == (
        line_of(TEXT, "[[monster]]"),
        "Bridge Inspector",
        "treasures",
    )


def test_every_fault_is_found_in_one_run(faults):
    changes = {
        "level = 10": "level = -1",
        "Lose your Footgear": "Lose your Footger",
        "copies = 2": "copies = two",
        "+2 against Officials.": "gold = 5.",
        "gold = 600": "gold = 600 600",
        "Go up a level.": "Go up.",
    }
    text = TEXT
    for old, new in changes.items():
        text = text.replace(old, new)
    places = ["level = 10", "bad_stuff", "copies = 2", 'rules = """', "gold = 600", "Go up a level."]
    assert [fault.line for fault in faults(text)] == [line_of(TEXT, place) for place in places]


def test_a_sentence_is_shown_with_a_caret(faults):
    (fault,) = faults(TEXT.replace("Lose your Footgear", "Lose your Footger"))
    assert str(fault).splitlines()[:4] == [
        f'{fault.file}:12: "Bridge Inspector", bad_stuff: '
        'Cannot read "Footger" here. Did you mean "footgear"?',
        "    Lose your Footger. If you cannot, lose 2 levels.",
        "              ^^^^^^^",
        "  The nearest sentences:",
    ]


def test_a_fault_cannot_steer_the_terminal(faults):
    (fault,) = faults(TEXT.replace("Go up a level.", "Go \\u001b[2J."))
    assert "\x1b" not in str(fault)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ('name = "P"\n[[item]]\nname = "A"', "format = 1"),
        ('format = 1\nname = "P"', "no cards"),
        ('format = 1\nname = "Café"'.encode("cp1252"), "Save the file as UTF-8"),
        ("#" * 2_000_001, "at most 2,000,000 bytes"),
        ("format = " + "[" * 5000, "too deeply nested"),
        (
            'format = 1\nname = "P"\n' + "".join(f'[[item]]\nname = "{n}"\ncopies = 99\n' for n in range(51)),
            "at most 5,000 cards",
        ),
    ],
    ids=["no format", "no cards", "not UTF-8", "too large", "too deep", "too many"],
)
def test_a_whole_file_is_refused(faults, content, says):
    (fault,) = faults(content)
    assert says in fault.message


def test_a_missing_pack_names_the_nearest(tmp_path):
    with pytest.raises(PackError, match='Did you mean "classic"'):
        load_pack("clasic")
    with pytest.raises(PackError, match="Cannot read this file"):
        load_pack(tmp_path)


def test_tables_can_use_the_words_of_known_cards(tmp_path):
    path = tmp_path / "story.toml"
    path.write_text('title = "x"\n\n[[item]]\nname = "Map"\nrules = "+1 for Couriers."\n')
    tables = {"item": tomllib.loads(path.read_text())["item"]}
    (card,) = load_tables(tables, "story", str(path), load_pack(FIXTURE).cards).cards
    assert card.program.standing == (st.Bonus(1, Is("Courier")),)
    with pytest.raises(PackError, match=r"story\.toml:5: "):
        load_tables(tables, "story", str(path), ())


@pytest.mark.parametrize("name", shipped_packs())
def test_a_shipped_pack_passes_the_full_check_and_can_be_stored(name):
    pack = check_pack(name)
    assert pack == load_pack(name)
    assert msgspec.json.decode(msgspec.json.encode(pack), type=Pack) == pack


def test_icons_are_looked_up_by_name():
    assert icon_body("sloth").startswith("<path")
    assert icon_body("no-such-icon") is None


def test_the_documented_pack_loads(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
    path = tmp_path / "toll.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    assert [card.name for card in load_pack(path).cards] == ["Bridge Inspector", "Exact Change"]
