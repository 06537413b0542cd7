"""The page reads the players' rules from docs/, so their shape and their coverage are checked here."""

import re
from pathlib import Path

import pytest

from doorkick.engine.house_rules import HOUSE_RULES, of_game
from doorkick.packs import load_pack

DOCS = Path(__file__).parents[2] / "docs"


class Book:
    def __init__(self, name):
        self.text = (DOCS / name).read_text(encoding="utf-8")
        *self.sections, self.glossary = [part.strip().splitlines() for part in self.text.split("\n## ")[1:]]
        self.rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in self.glossary[4:]]
        self.spellings = [word for name, also, _ in self.rows for word in [name, *also.split(", ")] if word]


BOOKS = {"cards": Book("how-to-play.md"), "quest": Book("quest.md")}
each_game = pytest.mark.parametrize("game", BOOKS)


@each_game
def test_a_section_is_an_optional_opening_and_then_points_of_one_line(game):
    for title, *lines in BOOKS[game].sections:
        shape = "".join("-" if line.startswith("- ") else "p" for line in lines if line)
        assert re.fullmatch("p?-+", shape), title
        assert not re.search(r"[`\[<]", "".join(lines)), f"The page shows only bold: {title}"
        assert all(line.count("**") % 2 == 0 for line in lines), title


@each_game
def test_the_glossary_is_in_order_and_gives_each_word_one_meaning(game):
    book = BOOKS[game]
    assert book.glossary[0] == "Glossary"
    names = [name.lower() for name, _, _ in book.rows]
    assert names == sorted(names)
    assert len(set(book.spellings)) == len(book.spellings)


@each_game
def test_the_house_rules_are_the_engines(game):
    (lines,) = (lines for title, *lines in BOOKS[game].sections if title == "House rules")
    wanted = [f"- **{HOUSE_RULES[name].title}.** {HOUSE_RULES[name].text}" for name in of_game(game)]
    assert [line for line in lines if line.startswith("- ")] == wanted


@pytest.mark.parametrize(("game", "packs"), [("cards", ["classic"]), ("quest", ["quest", "portals"])])
def test_the_glossary_has_every_term_on_a_card(game, packs):
    wanted = set()
    for card in (card for pack in packs for card in load_pack(pack).cards):
        wanted |= {*card.tags, *(ability.name for ability in card.program.abilities if ability.name)}
        if card.kind in ("race", "class"):
            wanted.add(card.name)
        # Within a sentence, only the game's own terms have capitals.
        wanted |= set(re.findall(r"(?<=[a-z0-9,] )[A-Z][A-Za-z]+", f"{card.rules} {card.bad_stuff}"))
    # For a term that Quest does not change, the page gives the card game's meaning.
    known = {
        form
        for spelling in BOOKS[game].spellings + BOOKS["cards"].spellings
        for word in (spelling, *spelling.split())
        for form in (word, f"{word}s")
    }
    assert len(wanted) > 30
    assert wanted - known == set()


def test_each_ability_in_quests_glossary_is_on_a_card():
    listed = {name for name, _, meaning in BOOKS["quest"].rows if re.match(r"A \w+'s (ability|d10)", meaning)}
    printed = {ability.name for card in load_pack("quest").cards for ability in card.program.abilities}
    assert listed and listed <= printed


def test_each_book_links_to_the_other():
    assert "](quest.md)" in BOOKS["cards"].text
    assert "](how-to-play.md)" in BOOKS["quest"].text
