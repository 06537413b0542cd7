"""Every clause of a card or room of Quest matters to a scenario here."""

from pathlib import Path

import pytest
from scenarios.cards.test_coverage import scenarios_by_card, unnoticed

from doorkick.packs import load_packs

HERE = Path(__file__).parent
CARDS = [card for pack in load_packs(["quest", "portals"]) for card in pack.cards if card.rules]


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.name)
def test_every_clause_matters_to_a_scenario(card):
    scenarios = scenarios_by_card(HERE)[card]
    assert scenarios, f"No scenario here has {card.name}."
    missed = unnoticed(card, scenarios, within="card.program")
    assert not missed, f"Every scenario still passes with: {'; '.join(missed)}"
