"""The page reads docs/how-to-play.md, so its shape and its coverage are checked here."""

import re
from pathlib import Path

from doorkick.engine.house_rules import HOUSE_RULES
from doorkick.packs import load_pack

MANUAL = (Path(__file__).parents[2] / "docs/how-to-play.md").read_text(encoding="utf-8")
*SECTIONS, GLOSSARY = [part.strip().splitlines() for part in MANUAL.split("\n## ")[1:]]
ROWS = [[cell.strip() for cell in line.split("|")[1:-1]] for line in GLOSSARY[4:]]
SPELLINGS = [word for name, also, _ in ROWS for word in [name, *also.split(", ")] if word]


def test_a_section_is_an_optional_opening_and_then_points_of_one_line():
    for title, *lines in SECTIONS:
        shape = "".join("-" if line.startswith("- ") else "p" for line in lines if line)
        assert re.fullmatch("p?-+", shape), title
        assert not re.search(r"[`\[<]", "".join(lines)), f"The page shows only bold: {title}"


def test_the_glossary_is_in_order_and_gives_each_word_one_meaning():
    assert GLOSSARY[0] == "Glossary"
    names = [name.lower() for name, _, _ in ROWS]
    assert names == sorted(names)
    assert len(set(SPELLINGS)) == len(SPELLINGS)


def test_the_house_rules_are_the_engines():
    (lines,) = (lines for title, *lines in SECTIONS if title == "House rules")
    wanted = [f"- **{rule.title}.** {rule.text}" for rule in HOUSE_RULES.values()]
    assert [line for line in lines if line.startswith("- ")] == wanted


def test_the_glossary_has_every_term_on_a_classic_card():
    wanted = set()
    for card in load_pack("classic").cards:
        wanted |= {*card.tags, *(ability.name for ability in card.program.abilities if ability.name)}
        if card.kind in ("race", "class"):
            wanted.add(card.name)
        # Within a sentence, only the game's own terms have capitals.
        wanted |= set(re.findall(r"(?<=[a-z0-9,] )[A-Z][a-z]+", f"{card.rules} {card.bad_stuff}"))
    known = {
        form
        for spelling in SPELLINGS
        for word in (spelling, *spelling.split())
        for form in (word, f"{word}s")
    }
    assert len(wanted) > 30
    assert wanted - known == set()
