"""Explains why reading stopped at a word."""

import re
from collections import Counter
from difflib import get_close_matches
from functools import cache

from doorkick.language.faults import TextFault, one_of
from doorkick.language.grammar.cards import A_ROLE, A_TAG
from doorkick.language.grammar.quest import QUEST
from doorkick.language.notation import RULES
from doorkick.language.stream import Stream
from doorkick.language.vocabulary import Vocabulary

UNREADABLE = "This cannot be read."
"""The message where no advice is asked for."""
_PRONOUNS = ("he", "she", "him", "her", "his", "we")
"""They are a letter away from "the" and "this", but nobody meant those."""
_MOST_LISTED = 12
_SHORT = 5
_SINGULARS = sorted(
    {
        noun
        for rule in RULES.values()
        for form in rule.forms
        for noun in re.findall(r"(\w+)s\?", form.template)
    }
)
_MOST_COMPARED = 500
"""Past this many names, none is suggested: each fault would cost as much as the pack is large."""


@cache
def examples(of_quest: bool = False) -> tuple[str, ...]:
    """The example of every form that has one: those of any pack, or those that only Quest adds."""
    rules = [rule for name, rule in RULES.items() if name.startswith(QUEST) == of_quest]
    return tuple(form.example for rule in rules for form in rule.forms if form.example)


@cache
def _capitals() -> dict[str, str]:
    seen = Counter(re.findall(r"(?<=[^.:] )[A-Za-z]+", " ".join(examples() + examples(True))))
    usual = [word for word in seen if seen[word] > seen[word.lower()]]
    return {word.lower(): word for word in [*usual, "Footgear", "Races", "Classes", "Curses", "Doors"]}


def as_printed(word: str) -> str:
    """With a capital, if the examples mostly give it one in mid-sentence, as they do Headgear."""
    return _capitals().get(word, word)


@cache
def known_words() -> frozenset[str]:
    """Every word of the grammar's templates, in each of its forms."""
    templates = " ".join(form.template for rule in RULES.values() for form in rule.forms)
    found = re.findall(r"([a-z']+)([~?]?)", re.sub(r"\{[^}]*\}|<\w+>", " ", templates).lower())
    others = [word + "s" if mark == "~" else word[:-1] for word, mark in found if mark]
    return frozenset([*(word for word, _ in found), *others, "goes", "their"])


def respellings(word: str, vocabulary: Vocabulary) -> list[str]:
    """The known words that an unknown one may be a slip for."""
    if word in known_words() or word in _PRONOUNS or len(word) < 4:
        return []
    lists = [names for names in (vocabulary.people.all, vocabulary.tags.all) if len(names) <= _MOST_COMPARED]
    known = {name.casefold(): name for names in (known_words(), *lists) for name in names}
    similar = [one for one in known if _could_be_mistyped(one, word)]
    return [known[one] for one in get_close_matches(word, similar, 2, 0.75)]


def unreadable(words: Stream, index: int, expected: frozenset[str]) -> TextFault:
    word = words.word(index)
    if word in ("", "."):
        message = "The sentence ends too soon."
    else:
        message = f'Cannot read "{words.quote(index, index + 1)}" here.'
    classes = {A_ROLE: words.vocabulary.people.all, A_TAG: words.vocabulary.tags.all}
    lists = [names for kind, names in classes.items() if kind in expected]
    names = [name for names in lists if len(names) <= _MOST_COMPARED for name in names]
    candidates = {name.casefold(): name for name in sorted({*expected, *names}) if name[0].isalpha()}
    # A noun is expected in the plural, and read in either number.
    candidates |= {noun: noun for noun in _SINGULARS if f"{noun}s" in expected and noun != word}
    similar = [known for known in candidates if word not in _PRONOUNS and _could_be_mistyped(known, word)]
    if word == "or" and "then" in expected:
        message += ' A choice is written "Choose one: A; or B."'
    elif word == "and" and "or" in expected and "and" not in expected:
        message += ' Say "or" for a rule that counts once, or write a sentence for each.'
    elif close := get_close_matches(word, similar, 1, 0.66):
        message += f' Did you mean "{candidates[close[0]]}"?'
    elif lists and word.isalpha() and words.quote(index, index + 1)[0].isupper() and index:
        message += " If it is a Race, a Class or a tag, no card has it."
    elif 0 < len(shown := _shown(expected)) <= _MOST_LISTED:
        message += f" Expected {one_of(shown)}."
    return TextFault(*words.span(index, index + 1), message)


def _could_be_mistyped(known: str, typed: str) -> bool:
    from rapidfuzz.distance import OSA

    if len(typed) <= _SHORT and OSA.distance(known, typed) > 1:
        return False  # Two slips make another word of a short one: "worst" is not "worn".
    same_start = known[:1] == typed[:1] or known[1:] == typed
    return same_start and abs(len(known) - len(typed)) <= max(1, len(typed) // 3)


def _shown(expected: frozenset[str]) -> list[str]:
    """Classes of word, such as "<a number>", come first."""
    kinds = sorted(word[1:-1] for word in expected if word[0] == "<")
    return kinds + [f'"{word}"' for word in sorted(expected) if word[0] != "<"]
