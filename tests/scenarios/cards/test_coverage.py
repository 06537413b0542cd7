"""Every clause of a classic card matters to a scenario here, and of an expedition card to one in its folder.

Naming a card proves nothing. So each clause is struck from the card in turn, and each of its numbers is
changed, and a scenario that passes with the real card has to fail with the altered one.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from msgspec import Struct, structs

from doorkick.cards.abilities import Ability, Trigger
from doorkick.cards.card import Card
from doorkick.cards.effects import Lose
from doorkick.packs import load_pack
from doorkick.scenarios import ScenarioFailed, load_scenarios, run_scenario
from doorkick.scenarios.positions import cards_in

HERE = Path(__file__).parent
CARDS = [card for card in load_pack("classic").cards if card.rules or card.bad_stuff]
EXPEDITION = [card for card in load_pack("expedition").cards if card.rules or card.bad_stuff]
NUMBERS = ("amount", "strength", "treasures", "treasure", "levels", "level", "bonus")
CLAUSES = ("standing", "epic_standing", "abilities", "triggers", "bad_stuff", "effects", "then", "otherwise")


@cache
def scenarios_by_card(folder=HERE):
    found = defaultdict(list)
    for scenario in load_scenarios(folder):
        for card in set(cards_in(scenario.position)) if scenario.position else ():
            found[card].append(scenario)
    return found


def alterations(node, path):
    """Each copy of the node that lacks one clause, condition or cost, or has one number raised."""
    for field in node.__struct_fields__:
        for what, changed in changes(node, field, f"{path}.{field}"):
            yield what, structs.replace(node, **{field: changed})


def changes(node, field, at):
    value = getattr(node, field)
    if field in NUMBERS and type(value) is int and value and not is_idle(node, field):
        yield f"{at} = {value + 1}", value + 1
    elif isinstance(value, Struct):
        if isinstance(node, Ability | Trigger):
            yield f"no {at}", None
        yield from alterations(value, at)
    elif isinstance(value, tuple) and all(isinstance(part, Struct) for part in value):
        for n, part in enumerate(value):
            if len(value) > 1 or field in CLAUSES:
                yield f"no {at}[{n}] ({type(part).__name__})", value[:n] + value[n + 1 :]
            for what, changed in alterations(part, f"{at}[{n}]"):
                yield what, (*value[:n], changed, *value[n + 1 :])


def is_idle(node, field):
    """Whether the number is a default that means nothing here."""
    if isinstance(node, Lose):
        return bool(node.gold) or all(cards.name for cards in node.cards)
    return isinstance(node, Card) and field == "levels" and node.kind != "monster"


def swapped(node, old, new):
    """A position, or a part of one, with one card in the place of another."""
    if isinstance(node, Card):
        return new if node == old else node
    if isinstance(node, tuple):
        return tuple(swapped(part, old, new) for part in node)
    if isinstance(node, Struct):
        return structs.replace(node, **{k: swapped(v, old, new) for k, v in structs.asdict(node).items()})
    return node


def passes(scenario):
    try:
        run_scenario(scenario)
    except ScenarioFailed:
        return False
    return True


def unnoticed(card, scenarios, within="card"):
    """The alterations to the card that all of these scenarios let through."""
    sound = [scenario for scenario in scenarios if passes(scenario)]
    return [
        what
        for what, altered in alterations(card, "card")
        if within in what
        and all(passes(replace(each, position=swapped(each.position, card, altered))) for each in sound)
    ]


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.name)
def test_every_clause_matters_to_a_scenario(card):
    scenarios = scenarios_by_card()[card]
    assert scenarios, f"No scenario here has {card.name}."
    missed = unnoticed(card, scenarios)
    assert not missed, f"Every scenario still passes with: {'; '.join(missed)}"


@pytest.mark.parametrize("card", EXPEDITION, ids=lambda card: card.name)
def test_every_clause_of_an_expedition_card_matters_to_a_scenario(card):
    scenarios = scenarios_by_card(HERE.with_name("expedition"))[card]
    assert scenarios, f"No expedition scenario has {card.name}."
    missed = unnoticed(card, scenarios, within="card.program")
    assert not missed, f"Every scenario still passes with: {'; '.join(missed)}"


def test_killing_a_monster_does_not_cover_its_bad_stuff():
    goose = next(card for card in CARDS if card.name == "Just a Goose")
    won = [scenario for scenario in scenarios_by_card()[goose] if not scenario.position.dice]
    missed = unnoticed(goose, won)
    assert "no card.program.bad_stuff[0] (LoseLevels)" in missed
    assert "card.level = 3" not in missed
