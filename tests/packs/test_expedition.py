"""The expedition pack has every mechanic of the glossary, and mixes with the other packs."""

from collections import Counter

import pytest

from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.selectors import AnyOf, Has, Is, Not, of_role
from doorkick.cards.stacking import STACKING
from doorkick.cards.terms import CHARACTER_TYPES
from doorkick.packs import load_pack
from doorkick.packs.icons import icon_body

PACK = load_pack("expedition")
DESIGNS = PACK.cards
OTHERS = ["apocalypse", "classic"]
TYPES = sorted({card.type for card in DESIGNS if card.kind == "character"})


def dealt(pack):
    return [card for card in pack.cards if card.deck != "seal" for _ in range(card.copies)]


def of(*kinds):
    return [card for card in DESIGNS if card.kind in kinds]


def rules(cards, rule):
    return [one for card in cards for one in card.program.standing if isinstance(one, rule)]


def does(cards, effect):
    blocks = [ability.effects for card in cards for ability in card.program.abilities]
    return [one for block in blocks for one in fx.walk(block) if isinstance(one, effect)]


def alternatives(condition):
    return condition.conditions if isinstance(condition, AnyOf) else (condition,)


def test_size():
    assert Counter(card.deck for card in dealt(PACK)) == {"door": 81, "treasure": 51}
    assert PACK.about


@pytest.mark.parametrize("other", OTHERS)
@pytest.mark.parametrize(
    "fits",
    [
        lambda card: card.kind == "monster",
        lambda card: card.kind == "curse",
        lambda card: card.kind == "treasure" and does([card], fx.GainLevels | fx.StealLevels),
    ],
    ids=["monsters", "curses", "level cards"],
)
def test_mixing_it_in_keeps_the_share_of(fits, other):
    def share(cards):
        found = [card for card in cards if fits(card)]
        return len(found) / sum(card.deck == found[0].deck for card in cards)

    base = dealt(load_pack(other))
    assert share(base + dealt(PACK)) == pytest.approx(share(base), abs=0.015)


def test_every_card_has_a_face_of_its_own_that_fits():
    for field in ("name", "icon", "flavor"):
        assert len({getattr(card, field) for card in DESIGNS} - {""}) == len(DESIGNS)
    assert [card.name for card in DESIGNS if icon_body(card.icon) is None] == []
    assert [card.name for card in DESIGNS if len(card.name) > 24 or len(card.flavor) > 60] == []
    assert [card.name for card in DESIGNS if len(card.rules + card.epic + card.bad_stuff) > 160] == []


@pytest.mark.parametrize("other", OTHERS)
def test_only_a_rule_term_shares_its_name_with_another_pack(other):
    theirs = {card.name for card in load_pack(other).cards}
    assert theirs & {card.name for card in DESIGNS} <= {"Wandering Monster"}


def test_no_card_needs_another_pack():
    own = {Is(card.name) for card in DESIGNS if card.role} | {Has(of_role(name)) for name in TYPES}
    assert {rule.who for rule in rules(DESIGNS, st.UsableBy)} <= own | set(map(Not, own))
    assert [card.copies for card in of("race", "class")] == [3, 3]
    assert {card.kind for card in of("race", "class")} == {"race", "class"}


@pytest.mark.parametrize("kind", ["steed", "ship"])
def test_mounts_help_or_hinder_an_escape(kind):
    assert {rule.amount > 0 for rule in rules(of(kind), st.RollBonus)} == {True, False}


def test_sorts_of_mount():
    assert any("Fire" in card.tags for card in of("steed"))
    assert rules(of("steed"), st.UsableBy)
    assert {card.type == "Vehicle" for card in of("ship")} == {True, False}


def test_hirelings():
    staff = of("hireling")
    assert st.Perk("holds_item") in rules(staff, st.Perk)
    assert {rule.what for rule in rules(staff, st.Capacity)} == {"hands", "big"}
    kin = {name for rule in rules(staff, st.Identity) for name in rule.names}
    assert kin == {card.name for card in of("race", "class")}
    assert any(escape.sacrifice for escape in does(staff, fx.Escape))
    assert {card.is_item for card in staff} == {True, False}
    assert {card.deck for card in staff} == {"door", "treasure"}


def test_powers_of_each_rank():
    assert {card.rank for card in of("power")} == {1, 2, 3}


def test_enhancers_of_each_sort():
    assert {card.type for card in of("attachment")} == {"Item enhancer", "Class enhancer", "Race enhancer"}
    hosts = {host.tag for rule in rules(of("attachment"), st.Attaches) for host in rule.hosts}
    assert {"Steed", "Ship"} <= hosts


def test_three_of_the_glossarys_types_of_character_enhancer():
    assert len(set(TYPES) & set(CHARACTER_TYPES)) == 3


@pytest.mark.parametrize("name", TYPES)
def test_a_type_of_character_enhancer_is_complete(name):
    members = [card for card in of("character") if card.type == name]
    assert len(members) == 3
    assert all(card.rules and card.epic for card in members)
    assert st.RoleLimit(name, 2) in rules(of("door"), st.RoleLimit)
    about_it = {Is(card.name) for card in members}
    assert about_it & {rule.who for rule in rules(of("monster"), st.Versus)}
    assert about_it & {one for rule in rules(of("item"), st.Bonus) for one in alternatives(rule.when)}


def test_traps_and_disasters():
    assert Counter(card.type for card in of("curse")) == {"Trap": 11, "Disaster": 4}


def test_fire():
    assert {card.kind for card in DESIGNS if "Fire" in card.tags} == {
        "item",
        "one_shot",
        "steed",
        "attachment",
    }
    assert set(rules(of("monster"), st.Affinity)) == {st.Affinity("Fire", 0), st.Affinity("Fire", 2)}


def test_stealing_by_card():
    loot = {steal.cards.tag or steal.cards.size for steal in does(DESIGNS, fx.StealItem)}
    assert loot == {"small", "Steed", "Ship"}
    assert does(DESIGNS, fx.StealFromHand)


def test_stacking():
    usual = {rule.tag for rule in STACKING}
    (own,) = PACK.stacking
    assert own.tag not in usual
    assert (own.who, own.most) == ("rivals", 2)
    herds = Counter(tag for card in of("monster") for tag in card.tags if tag in usual | {own.tag})
    assert herds == {"Creditor": 4, "Swarm": 4, "Bat": 3, "Goblin": 3, "Undead": 3}
    assert {tag for one in does(of("enhancer"), fx.Enhance) for tag in one.grants} == {"Creditor", "Undead"}
