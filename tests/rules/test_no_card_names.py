"""The rules go by what a card says, so no shipped card is named in them."""

import re
from pathlib import Path

import pytest

import doorkick
from doorkick.cards.dungeon import ENTRANCE_TYPE
from doorkick.cards.terms import TERMS
from doorkick.packs import shipped_packs

SOURCE = Path(__file__).parents[2] / "src" / "doorkick"
# A card may bear the name of its kind.
NAMES = {card.name for pack in shipped_packs() for card in doorkick.load_pack(pack).cards} - {
    *TERMS,
    ENTRANCE_TYPE,
}
ANY_NAME = re.compile(rf"\b({'|'.join(map(re.escape, NAMES))})\b")


@pytest.mark.parametrize("package", ["cards", "engine", "rules", "quest"])
def test_no_card_is_named_in(package):
    modules = sorted((SOURCE / package).rglob("*.py"))
    assert modules
    assert {path.name: found for path in modules if (found := ANY_NAME.findall(path.read_text()))} == {}
