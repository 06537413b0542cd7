"""Explains why reading stopped at a word, and finds the nearest sentences that would be read."""

from difflib import get_close_matches
from functools import cache

from doorkick.language.faults import TextFault, one_of
from doorkick.language.grammar.cards import A_ROLE, A_TAG
from doorkick.language.grammar.quest import QUEST
from doorkick.language.notation import RULES
from doorkick.language.stream import Stream
from doorkick.language.words import spelled

_MOST_LISTED = 12
_NEAREST = 3
_MOST_COMPARED = 500
"""Past this many names, none is suggested: each fault would cost as much as the pack is large."""


@cache
def examples(of_quest: bool = False) -> tuple[str, ...]:
    """The example of every form that has one: those of any pack, or those that only Quest adds."""
    rules = [rule for name, rule in RULES.items() if name.startswith(QUEST) == of_quest]
    return tuple(form.example for rule in rules for form in rule.forms if form.example)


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
    similar = [known for known in candidates if _could_be_mistyped(known, word)]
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
    return TextFault(*words.span(index, index + 1), message, _nearest(words, index))


def _could_be_mistyped(known: str, typed: str) -> bool:
    same_start = known[:1] == typed[:1] or known[1:] in (typed, typed[1:])
    return same_start and abs(len(known) - len(typed)) <= max(1, len(typed) // 3)


def _shown(expected: frozenset[str]) -> list[str]:
    """Classes of word, such as "<a number>", come first."""
    kinds = sorted(word[1:-1] for word in expected if word[0] == "<")
    return kinds + [f'"{word}"' for word in sorted(expected) if word[0] != "<"]


@cache
def _sentences(example: str) -> list[str]:
    return [part.strip() for part in " ".join(spelled(example)).split(" .")]


def _nearest(words: Stream, index: int) -> tuple[str, ...]:
    from rapidfuzz.fuzz import ratio

    start = words.sentence_start(index)
    sentence = " ".join(words[start : [*words, "."].index(".", start)])

    def likeness(example: str) -> float:
        parts = _sentences(example)
        return max([ratio(sentence, part) for part in parts]) - len(parts)

    known = examples() + (examples(True) if words.vocabulary.game == "quest" else ())
    return tuple(sorted(known, key=likeness, reverse=True)[:_NEAREST])
