"""Each row of docs/glossary.md loads as a card, and every kind of card has a row."""

import re
import tomllib
from pathlib import Path

import pytest

from doorkick.cards.card import Program
from doorkick.packs import load_pack
from doorkick.packs.tables import TABLES

PAGE = (Path(__file__).parents[2] / "docs" / "glossary.md").read_text(encoding="utf-8")
ROWS = [line.strip("| ").split(" | ") for line in PAGE.splitlines() if line.startswith("| ")][1:]
MONSTER = {"level": "1", "treasures": "1", "bad_stuff": '"You die."'}


@pytest.mark.parametrize(("table", "written"), [row[1:] for row in ROWS], ids=[term for term, _, _ in ROWS])
def test_the_example_loads_as_a_card(table, written, tmp_path):
    table = table.strip("`")
    lines = re.findall(r"`([^`]+)`", written)
    given = tomllib.loads("\n".join(lines))
    if table == "monster":
        lines += [f"{key} = {value}" for key, value in MONSTER.items() if key not in given]
    path = tmp_path / "pack.toml"
    path.write_text("\n".join(["format = 1", 'name = "Terms"', f"[[{table}]]", 'name = "Example"', *lines]))
    (card,) = load_pack(path).cards
    assert given
    assert card.kind == TABLES[table].kind
    if "rules" in given:
        assert card.program != Program()


def test_every_table_of_cards_has_an_example():
    assert {table.strip("`") for _, table, _ in ROWS} == {
        name for name in TABLES if TABLES[name].game != "quest"
    }
