"""Explains why reading stopped at a word, and finds the nearest sentences that would be read."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cache
from itertools import islice

from doorkick.language.faults import TextFault, one_of
from doorkick.language.grammar.cards import A_ROLE, A_TAG
from doorkick.language.grammar.quest import QUEST
from doorkick.language.notation import RULES
from doorkick.language.stream import Stream
from doorkick.language.words import spelled

_PRONOUNS = ("he", "she", "him", "her", "his", "we")
"""They are a letter away from "the" and "this", but nobody meant those."""
_MOST_LISTED = 12
_NEAREST = 3
_SINGULARS = sorted(
    {
        noun
        for rule in RULES.values()
        for form in rule.forms
        for noun in re.findall(r"(\w+)s\?", form.template)
    }
)
_MOST_TRIED = 60
_FIGURE = re.compile(r"[0-9]+(?:,[0-9]{3})*")
_COUNTED = re.compile(r"\b([0-9]+) (level|Item|Small Item|Big Item|Treasure|Door|card|hit|Seal|Move)s?\b")
_FITTING: dict[tuple[str, ...], bool] = {}
"""Whether an example works in a place. Examples use only words that every pack has."""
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


def unreadable(
    words: Stream, index: int, expected: frozenset[str], works: Callable[[str], bool]
) -> TextFault:
    """`works` tells whether a text could stand in the place of this one."""
    guess = ""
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
        guess = candidates[close[0]]
        message += f' Did you mean "{guess}"?'
    elif lists and word.isalpha() and words.quote(index, index + 1)[0].isupper() and index:
        message += " If it is a Race, a Class or a tag, no card has it."
    elif 0 < len(shown := _shown(expected)) <= _MOST_LISTED:
        message += f" Expected {one_of(shown)}."
    return TextFault(*words.span(index, index + 1), message, _nearest(words, index, guess, works))


def _could_be_mistyped(known: str, typed: str) -> bool:
    same_start = known[:1] == typed[:1] or known[1:] in (typed, typed[1:])
    return same_start and abs(len(known) - len(typed)) <= max(1, len(typed) // 3)


def _shown(expected: frozenset[str]) -> list[str]:
    """Classes of word, such as "<a number>", come first."""
    kinds = sorted(word[1:-1] for word in expected if word[0] == "<")
    return kinds + [f'"{word}"' for word in sorted(expected) if word[0] != "<"]


@cache
def _sentences(with_quest: bool) -> tuple[list[str], list[str]]:
    """Each sentence of the examples, as it is spelled, and the example that each is from."""
    known = examples() + (examples(True) if with_quest else ())
    pairs = [(part.strip(), one) for one in known for part in " ".join(spelled(one)).split(" .") if part]
    return [part for part, _ in pairs], [one for _, one in pairs]


def _nearest(words: Stream, index: int, guess: str, works: Callable[[str], bool]) -> tuple[str, ...]:
    """Of those that work: the author's own sentence, mended, and then the examples that are most like it."""
    from rapidfuzz import fuzz, process

    start = words.sentence_start(index)
    end = [*words, "."].index(".", start)
    sentences, owners = _sentences(words.vocabulary.game == "quest")
    typed = " ".join(words[start:end])
    likeness: dict[str, float] = {}
    for _, score, at in process.extract(typed, sentences, scorer=fuzz.ratio, limit=_MOST_TRIED):
        likeness.setdefault(owners[at], score - 5 * owners[at].count("."))
    ranked = sorted(likeness, key=lambda example: -likeness[example])

    def fits(example: str) -> bool:
        key = example, words.kind, words.vocabulary.game, words.scope.setting
        if key not in _FITTING:
            _FITTING[key] = works(example)
        return _FITTING[key]

    found = list(islice(filter(works, _mended(words, start, index, end, guess)), 1))
    for example in islice(filter(fits, ranked), _NEAREST):
        own = _renumbered(example, _FIGURE.findall(words.quote(start, end)))
        found.append(own if own != example and works(own) else example)
    return tuple(dict.fromkeys(found or ranked))[:_NEAREST]


def _mended(words: Stream, start: int, index: int, end: int, guess: str) -> Iterator[str]:
    """The sentence with the guess in place of its faulty word, and then without that word."""
    if start <= index < end:
        (first, last), (left, right) = words.span(start, end), words.span(index, index + 1)
        for word in dict.fromkeys([as_printed(guess), ""]):
            text = " ".join(f"{words.text[first:left]}{word}{words.text[right:last]}".split())
            if text:
                yield f"{text[0].upper()}{text[1:]}."


def _renumbered(example: str, figures: list[str]) -> str:
    """With the author's numbers, if it has as many."""
    if len(figures) != len(_FIGURE.findall(example)):
        return example
    own = iter(figures)
    text = _FIGURE.sub(lambda _: next(own), example)
    return _COUNTED.sub(lambda it: f"{it[1]} {it[2]}{'s' * (it[1] != '1')}", text)
