"""What is refused, where the caret goes, and what the message says."""

import pytest
from language.reading import effects, reading

from doorkick.cards import effects as fx

BAD = "bad_stuff"


@pytest.mark.parametrize(
    ("on", "text", "under", "says"),
    [
        (BAD, "Loose 2 levels.", "Loose", 'Did you mean "lose"?'),
        (BAD, "Lose 1 Itme.", "Itme", 'Did you mean "item"?'),
        (BAD, "Lose 2 levels Draw 1 Door", "Draw", 'Expected ",", "."'),
        (BAD, "Lose 2.", ".", "ends too soon"),
        (BAD, "Lose 1 level or discard your hand.", "or", "Choose one"),
        (BAD, "Lose 2 Items and Treasures.", "Treasures", "Cannot read"),
        (BAD, "Lose 0 levels.", "0", "from 1 to 99"),
        (BAD, "Lose 1 Big Class.", "Big Class", "Only Items"),
        (BAD, "Each other player loses your Headgear.", "your", '"their"'),
        (BAD, "Each other player rolls a die. On 1, lose 1 level.", "lose", '"loses"'),
        (BAD, "Choose one: you die, lose 1 level, or draw a Door.", None, "two ways"),
        (BAD, "If you are alone and you are losing or you have Armor, you die.", None, "two ways"),
        (BAD, "Roll a die.", "Roll a die", "Nothing uses this roll"),
        (BAD, "Roll a die. On 1-7, you die.", "7", "from 1 to 6"),
        (BAD, "Roll a die. On 4-2, you die.", "4-2", "lower face"),
        (BAD, "Roll a die. On 1-3, you die. On 3-6, lose 1 level.", "On 3", "already has a branch"),
        (BAD, "Lose that many levels.", "that many levels", "a die roll or a payment"),
        (BAD, "Roll a die. On 1, on your next turn, lose that many levels.", None, "a die roll or a payment"),
        (BAD, "Take one of your Items.", "Take one of your Items", "Say who takes it"),
        (BAD, "Lose Items worth as much.", "Items worth as much", "other players"),
        (BAD, "If you have a card in your hand, you die.", "a card in your hand", "Hands are secret"),
        (BAD, "Each Elf dies. If you cannot, you die.", None, "straight after"),
        (BAD, "Lose 1 level. This can be the winning level.", None, "gains a level"),
        (BAD, "Lose 1 level. Remove a monster.", "Remove a monster", "no target"),
        (BAD, "Escape.", "Escape", "Nobody is about to escape"),
        ("curse", "Steal a level.", "Steal a level", "no target"),
        ("curse", "-2 to the munchkins.", "-2 to the munchkins", "undecided"),
        ("curse", "When drawn, lose 1 level.", "When drawn", "at once"),
        ("door", "When drawn, cancel a Curse.", "cancel a Curse", "no target"),
        ("door", "When drawn, draw 1 Door. +1 in combat.", None, "then discarded"),
        ("door", "If you escape, draw 1 Door.", None, "never stays in play"),
        ("door", "Draw 1 Door. +1 in combat.", "Draw 1 Door.", "say when this happens"),
        ("monster", "+4 against Orcs.", "Orcs", "no card has it"),
        ("monster", "+4 against Wizzards.", "Wizzards", 'Did you mean "Wizard"?'),
        ("monster", "+4 against Elves and Dwarves.", "and", 'Say "or"'),
        ("monster", "+3 against Undead.", None, "a Race, a Class or a sex"),
        ("monster", "+2 for Elves.", None, "Elves fight at +2"),
        ("monster", "Lose 1 level.", None, "say when this happens"),
        ("monster", "If you escape, lose 1 level. Discard yur hand.", "yur", '"your"'),
        ("monster", "Cannot be escaped. Usable by Elves only.", "Usable by Elves only.", "not on a monster"),
        ("item", "+3 against Elves.", None, "belongs on a monster"),
        ("item", "When drawn, draw 1 Door.", None, "not on an Item"),
        ("item", "You may draw 1 Door.", None, "without end"),
        ("class", "Once per victim, you may draw 1 Door.", None, "whom you choose"),
        ("class", "In your combat, out of combat, you may discard a card for +1.", None, "only one moment"),
        ("one_shot", "+3 to either side. Remove a monster.", None, "a side and a monster"),
        ("one_shot", "+3 to either side. After you fail to Run Away, escape.", "After", '"Or"'),
        ("one_shot", "Out of combat, +3 to either side.", "+3 to either side", "undecided"),
        ("one_shot", "Choose its result.", "Choose its result", "No die has been rolled"),
        ("one_shot", "After a player escapes, they roll again. Steal a level.", None, "one kind of target"),
        ("one_shot", "Remove it.", "Remove it", 'no "it"'),
        ("one_shot", "+2 to Run Away.", None, "not on a one-shot"),
        ("one_shot", "+5 to a monster.", "+5 to a monster", "Only an enhancer"),
        ("enhancer", "Lose 1 level.", None, "must change a monster"),
    ],
)
def test_refusal(on, text, under, says):
    (fault,) = reading(on, text).faults
    assert says in fault.message
    assert under in (None, text[fault.start : fault.end])


def test_every_faulty_sentence_is_reported():
    text = "Roll a die. On 1-2, you dye. On 3-6, lose 1 Itme. Draw 1 Door. Discard yor hand."
    assert [text[fault.start : fault.end] for fault in reading(BAD, text).faults] == ["dye", "Itme", "yor"]


@pytest.mark.parametrize(
    ("on", "text", "nearest"),
    [
        (BAD, "Lose 1 level. Throw away your hand.", "Discard your hand."),
        ("monster", "Cannot be outrun.", "Cannot be escaped."),
        ("item", "Usable with Wizards only.", "Usable by Wizards only."),
    ],
)
def test_the_nearest_sentence_is_offered(on, text, nearest):
    assert reading(on, text).faults[0].nearest[0] == nearest


@pytest.mark.parametrize("opening", ["if you are an Elf, ", "on your next turn, ", "roll a die. On 1-6, "])
def test_nesting_is_limited(opening):
    assert len(fx.walk(effects(opening * 8 + "you die"))) == 9
    assert reading(BAD, opening * 9 + "you die").faults[0].message == "Effects may be nested only 8 deep."


def test_separate_conditions_do_not_count_as_nesting():
    assert len(effects("If you are an Elf, you die. " * 20)) == 20


def test_length_is_limited():
    (fault,) = reading(BAD, "You die. " * 112).faults
    assert "at most 1,000 characters" in fault.message


def test_an_endless_list_is_refused():
    (fault,) = reading("monster", "+1 against " + "Elf or " * 135 + "Elf").faults
    assert "Split it up" in fault.message
