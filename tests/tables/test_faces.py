"""What a page is told of the glossary's cards."""

from doorkick.cards.card import Card
from doorkick.cards.stacking import Stacking
from doorkick.tables.faces import card_info


def test_a_monster_stacks_by_its_tags_its_name_or_a_packs_declaration():
    monster = Card("test", "Goth Auditor", "monster", tags=("Auditor", "Fire", "Undead"))
    assert card_info(monster).stacks == ("Undead", "Goth")
    assert card_info(monster, [Stacking("Auditor")]).stacks == ("Auditor", "Undead", "Goth")
    assert card_info(Card("test", "Goth Hat", "item", tags=("Undead",))).stacks == ()
