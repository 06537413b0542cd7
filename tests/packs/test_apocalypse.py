"""The Apocalypse pack: its make-up, and what keeps it fit to shuffle into the classic one."""

from collections import Counter

from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.selectors import Is
from doorkick.packs import load_pack
from doorkick.packs.icons import icon_body

PACK = load_pack("apocalypse")
DESIGNS = PACK.cards
CARDS = [card for card in DESIGNS for _ in range(card.copies)]
CLASSES = ["Blogger", "Kid", "Militia", "Scientist"]


def of(kind):
    return [card for card in CARDS if card.kind == kind]


def rules(kind, rule):
    return [one for card in of(kind) for one in card.program.standing if isinstance(one, rule)]


def does(card, effect):
    program = card.program
    blocks = [program.bad_stuff, *(part.effects for part in program.abilities + program.triggers)]
    return any(isinstance(one, effect) for block in blocks for one in fx.walk(block))


def test_composition():
    assert Counter(card.deck for card in CARDS) == {"door": 92, "treasure": 76, "seal": 12}
    assert Counter(card.kind for card in CARDS) == {
        "monster": 37,
        "curse": 19,
        "class": 12,
        "enhancer": 7,
        "door": 17,
        "item": 40,
        "one_shot": 17,
        "treasure": 19,
        "seal": 12,
    }
    repeated = {card.name: card.copies for card in DESIGNS if card.copies > 1}
    assert repeated == {"Wandering Monster": 4, "Super Munchkin": 2, "Cheat": 2} | dict.fromkeys(CLASSES, 3)
    slots = {"headgear": 6, "armor": 6, "footgear": 5, "1 hand": 11, "2 hands": 6, "": 6}
    assert Counter(card.slot for card in of("item")) == slots
    first_steps = [card.program.abilities[0].effects[0] for card in of("treasure")]
    assert sum(isinstance(step, fx.Each | fx.GainLevels) for step in first_steps) == 9


def test_monsters():
    monsters = of("monster")
    assert {card.level for card in monsters} == {*range(1, 19), 20}
    assert Counter(tag for card in monsters for tag in card.tags) == {"Undead": 5, "Shark": 5}
    assert [card.level for card in monsters if card.levels == 2] == [16, 17, 18, 20]
    assert [card.level for card in monsters if does(card, fx.Die)] == [10, 12, 14, 15, 18, 20]


def test_each_class_has_two_abilities_an_epic_power_and_items_of_its_own():
    for card in of("class"):
        program = card.program
        parts = program.standing + program.epic_standing + program.abilities + program.triggers
        assert (len(card.rules.splitlines()), len(parts)) == (2, 3), card.name
        assert card.epic
    # Bloggers draw the most cards, and Kids have the weakest abilities: the Items even that out.
    reserved = Counter(rule.who.name for rule in rules("item", st.UsableBy))
    assert reserved == {"Blogger": 1, "Kid": 4, "Militia": 3, "Scientist": 3}


def test_each_seal_strikes_once_and_then_lingers():
    for card in of("seal"):
        assert [trigger.on for trigger in card.program.triggers] == ["opened"], card.name
        assert len(card.program.standing) == 1, card.name
    assert all(st.Bonus(-3, Is(name)) in rules("seal", st.Bonus) for name in CLASSES)


def test_seals_open_and_close_from_both_decks():
    assert Counter(card.deck for card in CARDS if does(card, fx.OpenSeals)) == {"door": 16, "treasure": 9}
    assert Counter(card.deck for card in CARDS if does(card, fx.CloseSeals)) == {"door": 7, "treasure": 4}


def test_only_the_cards_that_the_rules_name_are_shared_with_classic():
    classic = {card.name: card for card in load_pack("classic").cards}
    shared = [card for card in DESIGNS if card.name in classic]
    assert [card.name for card in shared] == ["Wandering Monster", "Super Munchkin", "Cheat"]
    assert all(card.program == classic[card.name].program for card in shared)


def test_every_card_has_a_face_of_its_own_that_fits():
    assert PACK.about
    for field in ("name", "icon", "flavor"):
        assert len({getattr(card, field) for card in DESIGNS} - {""}) == len(DESIGNS)
    assert [card.name for card in DESIGNS if icon_body(card.icon) is None] == []
    assert [card.name for card in DESIGNS if len(card.name) > 24 or len(card.flavor) > 60] == []
    assert [card.name for card in DESIGNS if len(card.rules + card.bad_stuff) > 150] == []
