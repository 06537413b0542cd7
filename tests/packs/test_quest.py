"""The shipped packs for Quest against the figures of the game that they follow."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest
from msgspec import Struct, structs
from packs.test_quest_format import READ, card_with

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.dungeon import COLORS
from doorkick.packs import load_pack, shipped_packs

BASE, PORTALS = load_pack("quest"), load_pack("portals")
DESIGNS = BASE.cards + PORTALS.cards
CARDS = [card for card in BASE.cards for _ in range(card.copies)]
ROOMS = [card for card in CARDS if card.kind == "room" and not card.type]
SIZES = {"Tiny", "Smallish", "Middling", "Huge"}


def of(kind):
    return [card for card in CARDS if card.kind == kind]


def purpose(card):
    """What a DxM card is for."""
    if card.kind != "door":
        return card.kind
    if card.program.standing:
        return "dual" if isinstance(card.program.standing[0], st.RoleLimit) else "cheat"
    effects = list(fx.walk(card.program.abilities[0].effects))
    if fx.GainLevels(1) in effects:
        return "level"
    if isinstance(effects[0], bx.Summon):
        return "wandering"
    return "map" if isinstance(effects[0], bx.BoardEffect) else "other"


def test_composition():
    assert Counter(card.deck for card in CARDS) == {"monster": 41, "treasure": 83, "door": 76, "room": 49}
    assert Counter(purpose(card) for card in CARDS if card.deck == "door") == {
        "class": 12,
        "race": 9,
        "dual": 4,
        "curse": 15,
        "enhancer": 10,
        "wandering": 4,
        "level": 8,
        "cheat": 2,
        "map": 12,
    }


def test_each_class_has_a_d10_power_and_no_race_has():
    powers = {card.name: [one.name for one in card.program.abilities if one.d10] for card in of("class")}
    assert powers == {
        "Warrior": ["Wild Swing"],
        "Wizard": ["Seep"],
        "Thief": ["Borrow", "Borrow"],
        "Cleric": ["Kiss It Better"],
    }
    assert {card.name: card.program.abilities for card in of("race")} == dict.fromkeys(
        ["Elf", "Dwarf", "Halfling"], ()
    )


def test_each_monster_has_one_size_and_each_size_matters():
    assert {len(SIZES.intersection(card.tags)) for card in of("monster")} == {1}
    assert {tag for card in of("monster") for tag in card.tags} >= SIZES
    assert {size for size in SIZES for room in ROOMS if size in room.rules} == SIZES


def test_there_are_24_two_sided_rooms_and_an_entrance():
    assert Counter(room.tile for room in ROOMS) == dict.fromkeys(range(1, 25), 2)
    assert [card.name for card in of("room") if card.type] == ["Entrance"]
    assert {tuple(sorted(Counter(room.arrows).values())) for room in of("room")} == {(1, 1, 2, 2)}


def test_every_room_has_a_rule_of_its_own():
    def meaning(program):
        deals = [(one.gold, one.cost, one.effects) for one in program.abilities]
        hooks = [(one.on, one.effects) for one in program.triggers]
        return frozenset([*program.standing, *deals, *hooks])

    assert len({meaning(room.program) for room in ROOMS} - {frozenset()}) == 48


def test_the_links_have_the_mix_of_faces():
    faces = Counter(face for link in BASE.links for face in link.faces * link.copies)
    assert faces.total() == 2 * 73
    shares = {face: round(100 * count / faces.total()) for face, count in faces.items()}
    assert shares == {"open": 30, "door": 30, "locked": 13, "hidden": 12, "wall": 15}


def test_the_portals_are_every_pair_of_colours_and_three_wild():
    pairs = dict.fromkeys(combinations_with_replacement(COLORS, 2), 1)
    assert len(pairs) == 21
    assert [(link.faces, link.copies) for link in PORTALS.links] == [*pairs.items(), (("wild", "wild"), 3)]


def test_the_portals_add_ten_dxm_cards():
    assert {card.deck for card in PORTALS.cards} == {"door"}
    assert [card.copies for card in PORTALS.cards] == [2, 2, 1, 1, 1, 1, 1, 1]
    assert all("Portal" in card.rules for card in PORTALS.cards)


def meanings(node):
    """Each kind of node in a program, and each word or flag that says which variety it is."""
    if isinstance(node, tuple):
        return {meaning for part in node for meaning in meanings(part)}
    if not isinstance(node, Struct):
        return set()
    fields = {key: value for key, value in structs.asdict(node).items() if key not in ("text", "name")}
    own = {(type(node), key, value) for key, value in fields.items() if isinstance(value, str | bool)}
    return {type(node)} | own | meanings(tuple(fields.values()))


def test_every_sentence_of_quest_is_on_a_card():
    shipped = meanings(tuple(card.program for card in DESIGNS))
    unused = {text: meanings(card_with(on, text).program) - shipped for on, text, _ in READ}
    assert unused
    assert {text: missing for text, missing in unused.items() if missing} == {}


def test_only_races_classes_and_rules_terms_share_a_name_with_the_card_game():
    others = [pack for pack in map(load_pack, shipped_packs()) if pack.game == "cards"]
    taken = {card.name for pack in others for card in pack.cards}
    shared = {card.name for card in DESIGNS if card.name in taken and not card.role}
    assert shared == {"Cheat", "Half-Breed", "Super Munchkin", "Wandering Monster"}
    assert {card.flavor for pack in others for card in pack.cards}.isdisjoint(c.flavor for c in DESIGNS)


@pytest.mark.parametrize("field", ["name", "icon", "flavor"])
def test_every_card_has_a_face_of_its_own(field):
    assert len({getattr(card, field) for card in DESIGNS} - {""}) == len(DESIGNS)


def test_the_texts_fit_a_phone():
    assert [card.name for card in DESIGNS if len(card.name) > 24 or len(card.flavor) > 60] == []
    assert [card.name for card in DESIGNS if len(card.rules) > 90 and not card.role] == []
    assert [room.name for room in ROOMS if len(room.name) > 16] == []
    assert BASE.about
    assert PORTALS.about
