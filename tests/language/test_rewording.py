"""The nearest sentences say what the author said, or there are none."""

from collections import Counter

import pytest
from language.fans import ROWS, outcome
from language.reading import program, reading


@pytest.mark.parametrize(("half", "fewest_same"), [("tuning", 197), ("held out", 36)])
def test_fans_sentences(half, fewest_same):
    found = Counter(outcome(row) for row in ROWS if row["half"] == half)
    assert found["the same"] >= fewest_same
    assert found["another"] == 0


@pytest.mark.parametrize(
    ("on", "text", "nearest"),
    [
        ("bad_stuff", "Roll a d6. On 1-3, you perish.", [("Roll a die.",), ("On 1-3, you die.",)]),
        ("bad_stuff", "It eats your boots. If you cannot, drop 7 lvls.", [
            ("Lose your Footgear.",), ("If you cannot, lose 7 levels.",)
        ]),
        ("item", "Only High Elves can use this.", [("Usable by High Elves only.",)]),
        ("monster", "+5 vs. Gnömes and Clerics!", [("+5 against Gnömes or Clerics.",)]),
        ("one_shot", "+3.", [("+3 to either side.",)]),
        ("bad_stuff", "Never lose a level.", [()]),
        ("bad_stuff", "Lose half your Items.", [()]),
        ("bad_stuff", "If you are wearing glasses, lose 1 level.", [()]),
        ("bad_stuff", "Lose 1 level. " + "Sing and " * 90, [()]),
    ],
)  # fmt: skip
def test_a_suggestion_keeps_the_names_the_numbers_and_the_sense(on, text, nearest):
    assert [fault.nearest for fault in reading(on, text).faults] == nearest


@pytest.mark.parametrize(
    ("on", "text"),
    [
        ("item", "Whenever you like, draw a Door."),
        ("item", "Whenever it rains, draw a Door."),
        ("item", "Whenever you fail to escape, draw a Door."),
        ("item", "Whenever another player kills a monster, draw 1 Treasure."),
        ("curse", "Whenever you kill a monster, lose a level."),
        ("curse", "Lose a level whenever you sing."),
        ("curse", "On Tuesdays, lose a level."),
        ("curse", "Tomorrow, lose a level."),
        ("curse", "Say please, and nothing happens."),
        ("curse", "Lose a level, then skip a go."),
        ("curse", "Lose a level and sing."),
        ("curse", "Lose your cheapest Item."),
        ("curse", "Lose your worst Item."),
        ("curse", "Lose nearly all your Items."),
        ("curse", "Lose up to 2 levels."),
        ("curse", "The oldest player loses a level."),
        ("one_shot", "Kill a tiny monster."),
        ("treasure", "Draw 3 Treasures and keep one."),
    ],
)
def test_no_condition_limit_or_order_is_dropped_or_swapped_for_another(on, text):
    assert [fault.nearest for fault in reading(on, text).faults] == [()]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("It eats your boots.", 'Cannot read "eats" here.'),
        ("Whenever it rains, lose a level.", "Bad Stuff and Curses take effect at once"),
    ],
)
def test_a_message_does_not_point_away_from_what_was_meant(text, message):
    (fault,) = reading("curse", text).faults
    assert fault.message.partition(",")[0] == message


def test_a_guess_at_a_word_is_dropped_if_it_leads_nowhere():
    (fault,) = reading("treasure", "Whoever has the next birthday goes up a level.").faults
    assert (fault.message, fault.nearest) == ('Cannot read "Whoever" here.', ())


@pytest.mark.parametrize(
    ("on", "text", "nearest"),
    [
        ("item", "Elves only: +2 in combat.", "+2 in combat for Elves."),
        ("item", "Wizards: +2.", "+2 for Wizards."),
        ("item", "If you are losing: +3.", "+3 if you are losing."),
        ("item", "Run Away: +2.", "+2 to Run Away."),
        ("one_shot", "Warriors only: +5 to either side.", "Usable by Warriors only. +5 to either side."),
        ("one_shot", "Discard a monster.", "Remove a monster."),
        ("treasure", "Discard a Curse.", "Cancel a Curse."),
        ("item", "Once per game: you may discard a card to draw 1 Treasure.", None),
        ("item", "Hand limit: +1.", None),
        ("item", "Gold: +50.", None),
        ("item", "Cost 2 cards: +2.", None),
        ("monster", "Against Elves: -2 to Run Away.", None),
        ("treasure", "Level 5 or below: gain 1 level.", None),
        ("treasure", "Other players: lose 1 level.", None),
    ],
)
def test_what_would_be_read_as_something_else_is_refused(on, text, nearest):
    (fault,) = reading(on, text).faults
    assert nearest in (None, *fault.nearest[:1])


@pytest.mark.parametrize("name", ["Elf Magic", "Once Bitten", "Against the Odds", "Level Head", "Wizard"])
def test_a_name_may_use_the_games_words(name):
    (ability,) = program("class", f"{name}: In your combat, you may discard a card for +1.").abilities
    assert ability.name == name
