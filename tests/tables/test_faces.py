"""What a page is told of the glossary's cards."""

import pytest

from doorkick.cards.card import Card
from doorkick.cards.stacking import Stacking
from doorkick.packs import load_tables
from doorkick.tables.faces import card_info


def test_a_monster_stacks_by_its_tags_its_name_or_a_packs_declaration():
    monster = Card("test", "Goth Auditor", "monster", tags=("Auditor", "Fire", "Undead"))
    assert card_info(monster).stacks == ("Undead", "Goth")
    assert card_info(monster, [Stacking("Auditor")]).stacks == ("Auditor", "Undead", "Goth")
    assert card_info(Card("test", "Goth Hat", "item", tags=("Undead",))).stacks == ()


@pytest.mark.parametrize(
    ("kind", "keys", "badge"),
    [
        ("one_shot", {"rules": "Either side rolls 1 extra die.", "gold": 100}, "+1d6"),
        ("one_shot", {"rules": "The monsters roll 2 fewer dice.", "gold": 100}, "−2d6"),
        ("item", {"rules": "You roll 1 extra die in combat.", "gold": 100}, "+1d6"),
        ("item", {"rules": "You roll 1 extra die in combat.", "gold": 100, "bonus": 2}, "+2"),
        ("item", {"rules": "You roll 1 extra die against Undead.", "gold": 100}, ""),
        ("item", {"rules": "Monsters roll 1 fewer die.", "gold": 100}, ""),
        ("room", {"rules": "You roll 1 extra die in combat."}, ""),
    ],
)
def test_a_badge_tells_dice_from_a_bonus(kind, keys, badge):
    (card,) = load_tables({kind: [{"name": "Card", **keys}]}, "Test", "test", game="quest").cards
    assert card_info(card).badge == badge


def test_a_room_has_its_hue():
    assert card_info(Card("test", "Cellar", "room", hue=200)).hue == 200
