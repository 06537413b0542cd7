"""The reference's examples are read, and it leaves out no form that has one."""

import re
from pathlib import Path

import pytest
from language.reading import VOCABULARY, program

from doorkick.cards.card import Program
from doorkick.language.advice import examples
from doorkick.language.notation import RULES
from doorkick.language.stream import Stream

PAGE = (Path(__file__).parents[2] / "docs" / "card-language.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\| ([a-z_]+) \| `([^`]+)` \|", PAGE, re.MULTILINE)
PART_RULES = {
    "Cards": "cards",
    "People": "who",
    "Monsters": "foe",
    "Players": "players",
    "Targets": "players",
    "Conditions": "condition",
    "When": "timing",
    "Costs": "cost",
}
PARTS = [
    (PART_RULES[part], phrase)
    for part, row in re.findall(r"^\| (\w+) \| (`.*) \|$", PAGE.split("## Parts")[1], re.MULTILINE)
    for phrase in re.findall(r"`([^`]+)`", row)
]


@pytest.mark.parametrize(("on", "text"), EXAMPLES)
def test_example_is_read(on, text):
    assert (program(on, text) == Program()) == (text == "Nothing happens.")


@pytest.mark.parametrize(("rule", "phrase"), PARTS)
def test_part_is_read_whole(rule, phrase):
    words = Stream(phrase, "item", VOCABULARY)
    assert RULES[rule].read(words, 0).index == len(words)


def test_every_example_in_the_grammar_is_in_the_reference():
    assert set(examples()) - {text for _, text in EXAMPLES} == set()


def test_every_part_is_listed():
    assert {rule for rule, _ in PARTS} == set(PART_RULES.values())
