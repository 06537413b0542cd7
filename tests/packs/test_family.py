"""The tables beyond the classic game's, and the words that they may not take from older packs."""

from pathlib import Path

import pytest

from doorkick.cards import standing as st
from doorkick.cards.selectors import Cards, Is
from doorkick.cards.stacking import Stacking
from doorkick.packs import PackError, load_pack, load_tables

PACK = load_pack(Path(__file__).with_name("fixtures") / "family.toml")
CARDS = {card.name: card for card in PACK.cards}


def load(**tables):
    return load_tables(tables, "Mine", "mine").cards


def test_each_table_makes_its_kind_of_card():
    assert {name: (card.kind, card.type, card.deck, card.is_item) for name, card in CARDS.items()} == {
        "Pothole": ("curse", "Trap", "door", False),
        "Roadworks": ("curse", "Disaster", "door", False),
        "Diversion": ("seal", "", "seal", False),
        "Birdwatcher": ("character", "Hobby", "door", False),
        "Free Weekend": ("door", "", "door", False),
        "Right of Way": ("power", "", "door", False),
        "Mule": ("steed", "", "door", True),
        "Bull": ("steed", "", "door", True),
        "Ferry": ("ship", "Ship", "door", True),
        "Cart": ("ship", "Vehicle", "door", True),
        "Navvy": ("hireling", "", "treasure", True),
        "Reflective": ("attachment", "Item enhancer", "treasure", False),
        "Chartered": ("attachment", "Class enhancer", "door", False),
        "Local": ("attachment", "Race enhancer", "door", False),
    }
    assert PACK.about == "Further along the same road."
    assert PACK.stacking == (Stacking("Official", "rivals", 2, in_turn=True, by_name=True, granted=False),)


def test_a_steed_has_figures_to_be_fought_with():
    figures = [(card.level, card.treasures, card.bad_stuff) for card in (CARDS["Mule"], CARDS["Bull"])]
    assert figures == [(6, 1, "Lose 1 level."), (9, 2, "You die.")]


def test_an_invented_type_is_a_word_and_epic_rules_are_kept_apart():
    assert CARDS["Free Weekend"].program.standing == (st.RoleLimit("Hobby", 2),)
    assert CARDS["Birdwatcher"].program.epic_standing == (st.Perk("wins_ties"),)


def test_a_type_is_one_type_however_it_is_typed():
    types = ["accent", "RACE", "Hobby", "hobby"]
    cards = load(character=[{"name": f"Kind {'ABCD'[n]}", "type": word} for n, word in enumerate(types)])
    assert [card.role for card in cards] == ["Accent", "race", "Hobby", "Hobby"]


@pytest.mark.parametrize(
    ("tables", "says"),
    [
        ({"character": [{"name": "Odd"}]}, "type: This key is missing"),
        ({"character": [{"name": "Odd", "type": "steed"}]}, r"start it with \[\[steed\]\]"),
        ({"character": [{"name": "Odd", "type": "Item"}]}, "already means something"),
        ({"character": [{"name": "Elf", "type": "Accent"}]}, "already a Race"),
        ({"power": [{"name": "Odd", "rank": 4, "rules": "You win ties."}]}, "from 1 to 3, not 4"),
        ({"hireling": [{"name": "Odd", "deck": "seal"}]}, 'Must be "door" or "treasure"'),
        ({"seal": [{"name": "Odd", "rules": "Lose 1 level."}]}, "Nobody plays a Seal"),
        ({"item": [{"name": "Odd", "rules": "When opened, you die."}]}, "belongs on a Seal"),
        ({"item": [{"name": "Odd", "rules": "Immune to Fire."}]}, "belongs on a monster"),
        ({"class": [{"name": "Odd", "epic": "You fly."}]}, 'epic: Cannot read "fly"'),
        ({"stacking": [{"tag": "Imp", "who": "me"}]}, '"Imp", who: Must be "anyone"'),
        ({"stacking": [{"tag": "Imp"}, {"tag": "imp"}]}, "declared twice"),
        ({"stacking": [{"most": 2}]}, "tag: This key is missing"),
    ],
)
def test_a_fault_names_its_cause(tables, says):
    with pytest.raises(PackError, match=says):
        load(**tables)


@pytest.mark.parametrize("name", ["Militia", "scientist", "Goblin", "Power", "Epic"])
def test_a_pack_may_have_a_race_that_other_packs_know_as_something_else(name):
    _, item = load(race=[{"name": name}], item=[{"name": "Badge", "rules": f"Usable by {name}s only."}])
    assert item.program.standing == (st.UsableBy(Is(name)),)


@pytest.mark.parametrize("tag", ["Trap", "Disaster", "Seal", "Steed", "Ally"])
def test_a_pack_may_have_a_tag_that_is_also_a_term(tag):
    (curse,) = load(curse=[{"name": "Oops", "tags": [tag], "rules": f"Lose 1 {tag}."}])
    assert curse.program.abilities[0].effects[0].cards == (Cards("card", tag=tag),)


def test_a_tag_of_ones_own_outranks_a_class_of_a_pack_that_is_not_in_the_game():
    goat = {"name": "Goat", "level": 1, "treasures": 1, "bad_stuff": "None.", "tags": ["Kid"]}
    cards = load(monster=[goat], curse=[{"name": "Herd", "rules": "Lose 1 Kid card."}])
    assert cards[1].program.abilities[0].effects[0].cards == (Cards("card", "anywhere", tag="Kid"),)
