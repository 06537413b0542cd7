"""What an editor asks of a draft: faults with their spans, and ways to go on."""

from pathlib import Path

import pytest

from doorkick.packs import PackError, load_pack, load_text
from doorkick.packs.drafts import (
    Draft,
    Entry,
    check_card,
    complete,
    example,
    from_toml,
    load_draft,
    read_draft,
    review,
    to_toml,
)

FIXTURES = Path(__file__).parent / "fixtures"


def draft_of(table, game="cards", **values):
    numbers = {"level": 1, "treasures": 1, "bad_stuff": "You die."} if table == "monster" else {}
    entries = [Entry(table, {"name": "Card"} | numbers | values), Entry("class", {"name": "Plumber"})]
    return Draft("P", game=game, entries=entries)


@pytest.mark.parametrize("name", ["family", "quest", "manual"])
def test_a_draft_and_its_toml_are_the_pack(name):
    path = FIXTURES / f"{name}.toml"
    draft = read_draft(str(path))
    assert from_toml(to_toml(draft)) == draft
    assert load_text(to_toml(draft)) == load_draft(draft) == load_pack(path)


def test_manual_marks_all_of_a_cards_text_or_some():
    cards = load_pack(FIXTURES / "manual.toml").cards
    assert [card.manual for card in cards] == [("rules", "bad_stuff"), ("bad_stuff",), ("rules",), ()]
    with pytest.raises(PackError, match="Must be true, or a list"):
        load_draft(draft_of("item", manual=["flavor"]))


def test_a_check_gives_the_span_as_typed_and_what_manual_should_be():
    checked = check_card(draft_of("monster", rules="+2 against Plumbers.", bad_stuff="  Lose your Hatt."), 0)
    [fault] = checked.faults
    assert (fault.key, fault.text[fault.start : fault.end], checked.manual) == (
        "bad_stuff",
        "Hatt",
        ["bad_stuff"],
    )
    assert (checked.card.level, len(checked.card.program.standing)) == (1, 1)
    marked = check_card(draft_of("curse", rules="Hum.", manual=True), 0)
    assert (marked.faults, len(marked.unread), marked.manual) == ([], 1, True)
    assert check_card(draft_of("curse", rules="You die.", manual=True), 0).manual is None


@pytest.mark.parametrize(
    ("table", "text", "nearest"),
    [
        ("curse", "Lose your footger", "Lose your Footgear."),
        ("curse", "Lose 4 whole levels.", "Lose 4 levels."),
        ("one_shot", "Gives +7 to any one side.", "+7 to either side."),
    ],
)
def test_the_nearest_sentence_keeps_the_authors_words_and_numbers(table, text, nearest):
    assert check_card(draft_of(table, rules=text), 0).faults[0].nearest[0] == nearest


def test_a_review_keeps_the_sound_entries():
    draft = example()
    draft.entries[1].values["copies"] = "lots"
    found = review(draft)
    assert ([fault.line for fault in found.faults], len(found.pack.cards)) == ([2], len(draft.entries) - 1)


def offered(table, key, text, game="cards"):
    """The text that each completion gives, and whether it is whole. A bar marks the cursor."""
    cursor, text = text.index("|"), text.replace("|", "")
    found = complete(draft_of(table, game, **{key: text}), 0, key, cursor)
    return {text[: one.start] + one.text + text[one.end :]: one.whole for one in found}


@pytest.mark.parametrize(
    ("table", "key", "text", "longer", "whole"),
    [
        ("curse", "rules", "Lose your He|", "Lose your Headgear.", True),
        ("curse", "rules", "Lose your Armor. If|", "Lose your Armor. If you cannot, lose 1 level.", True),
        ("monster", "rules", "+3 against Pl|", "+3 against Plumbers.", True),
        ("monster", "rules", "Hums. +3 against El| Yes.", "Hums. +3 against Elves. Yes.", True),
        ("monster", "bad_stuff", "Each Cleric |", "Each Cleric loses", False),
        ("item", "rules", "usable by w|", "usable by Wizards only.", True),
        ("one_shot", "rules", "+|", "+3 to either side.", True),
    ],
)
def test_completions_come_from_the_grammar_and_the_packs_own_words(table, key, text, longer, whole):
    assert offered(table, key, text)[longer] is whole


def test_what_is_offered_fits_the_card_and_the_game():
    assert "Heal 2 hits." in offered("one_shot", "rules", "Hea|", "quest")
    assert "Heal 2 hits." not in offered("one_shot", "rules", "Hea|")
    assert offered("curse", "rules", "Yodel loudly |") == {}
    for table in ("monster", "item", "curse", "enhancer"):
        sentences = [text for text, whole in offered(table, "rules", "|").items() if whole]
        assert sentences
        assert [check_card(draft_of(table, rules=text), 0).faults for text in sentences] == [[]] * len(
            sentences
        )
