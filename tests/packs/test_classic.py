"""The classic pack against the figures of the game that it follows."""

from collections import Counter

from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.selectors import AnyOf, Is, Not
from doorkick.packs import load_pack

DESIGNS = load_pack("classic").cards
CARDS = [card for card in DESIGNS for _ in range(card.copies)]


def of(kind):
    return [card for card in CARDS if card.kind == kind]


def rules(kind, rule):
    return [one for card in of(kind) for one in card.program.standing if isinstance(one, rule)]


def does(kind, effect):
    blocks = [ability.effects for card in of(kind) for ability in card.program.abilities]
    return [one for block in blocks for one in fx.walk(block) if isinstance(one, effect)]


def test_composition():
    assert Counter(card.deck for card in CARDS) == {"door": 95, "treasure": 73}
    assert Counter(card.kind for card in CARDS) == {
        "monster": 37,
        "curse": 19,
        "class": 12,
        "race": 9,
        "enhancer": 5,
        "door": 13,
        "item": 38,
        "one_shot": 23,
        "treasure": 12,
    }
    assert sum(card.gold for card in CARDS) == 23_200


def test_monsters():
    monsters = of("monster")
    curve = {1: 5, 2: 5, 4: 4, 6: 4, 8: 4, 10: 3, 12: 3, 14: 3, 16: 3, 18: 2, 20: 1}
    assert Counter(card.level for card in monsters) == curve
    assert sum(card.treasures for card in monsters) == 90
    assert [card.level for card in monsters if "Undead" in card.tags] == [2, 4, 16, 16]
    assert [card.level for card in monsters if card.levels == 2] == [16, 16, 16, 18, 18, 20]
    deadly = [card.level for card in monsters if fx.Die() in fx.walk(card.program.bad_stuff)]
    assert deadly == [10, 14, 14, 18, 18, 20]


def test_whom_the_monsters_hate():
    bonuses = {}
    for rule in rules("monster", st.Versus):
        bonuses.setdefault(rule.who, []).append(rule.amount)
    assert bonuses == {
        Is("Elf"): [4, 5, 6],
        Is("Dwarf"): [5, 6],
        Is("Cleric"): [3, 4],
        Is("Wizard"): [5, 6],
        Is("Warrior"): [6, 4],
        AnyOf((Is("Dwarf"), Is("Halfling"))): [3],
    }
    assert rules("monster", st.Bonus) == [st.Bonus(-4, Is("Elf"))]
    pursuit = Counter(rule.rule for rule in rules("monster", st.Pursuit))
    assert pursuit == {"spares": 6, "inescapable": 2, "escapable": 1}


def test_equipment():
    items = of("item")
    assert Counter(card.bonus for card in items) == {0: 4, 1: 7, 2: 5, 3: 15, 4: 6, 5: 1}
    assert sum(card.bonus for card in items) == 91
    slots = {"headgear": 4, "armor": 5, "footgear": 3, "1 hand": 13, "2 hands": 5, "": 8}
    assert Counter(card.slot for card in items) == slots
    assert sum(card.big for card in items) == 7
    two_each = dict.fromkeys(map(Is, ["Human", "Elf", "Dwarf", "Halfling", "Wizard", "Cleric", "Thief"]), 2)
    one_each = dict.fromkeys(map(Is, ["Warrior", "male", "female"]), 1)
    barred = {Not(Is(name)): 1 for name in ["Warrior", "Wizard", "Cleric", "Thief"]}
    assert Counter(rule.who for rule in rules("item", st.UsableBy)) == two_each | one_each | barred


def test_cards_that_are_played():
    assert Counter(boost.amount for boost in does("one_shot", fx.Boost)) == {2: 5, 3: 3, 5: 3}
    enhancers = {fx.Enhance(10, 2): 2, fx.Enhance(5, 1): 2, fx.Enhance(-5, -1): 1}
    assert Counter(does("enhancer", fx.Enhance)) == enhancers
    assert does("treasure", fx.GainLevels) == [fx.GainLevels(1)] * 9
    assert Counter(one.how for one in does("door", fx.AddMonster)) == {"from_hand": 3, "copy": 1, "swap": 1}


def test_abilities_have_their_names():
    named = {card.name: [one.name for one in card.program.abilities] for card in of("class") + of("race")}
    assert named == {
        "Warrior": ["Berserk", "Plan B"],
        "Wizard": ["Flight", "Charm", "Loophole"],
        "Thief": ["Backstab", "Steal", "Warm Handshake"],
        "Cleric": ["Resurrect", "Turn Undead"],
        "Elf": [],
        "Dwarf": [],
        "Halfling": ["Second Try"],
    }


def test_every_class_and_race_has_an_epic_power():
    assert [card.name for card in of("class") + of("race") if not card.epic] == []


def test_every_card_has_a_face_of_its_own_that_fits():
    for field in ("name", "icon", "flavor"):
        assert len({getattr(card, field) for card in DESIGNS} - {""}) == len(DESIGNS)
    assert [card.name for card in DESIGNS if len(card.name) > 24 or len(card.flavor) > 60] == []
