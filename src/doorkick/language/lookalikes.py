"""The grammar's examples that speak of the same things as a sentence, with its numbers and names put in."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from doorkick.language.advice import examples, known_words
from doorkick.language.phrasebook import phrasebook
from doorkick.language.vocabulary import Vocabulary
from doorkick.language.words import split

_SMALL_TALK = (
    "a an the of to it its is are be by with for in on at from and you your this that may can do does has "
    "have get gets any one will as then they their there he she his her him so into over"
)
_IDLE = frozenset(_SMALL_TALK.split())
_PLAIN_TALK = re.compile(r"\b(?:if|when|whenever|unless|(?:lose|discard|gain|draw|kill|happen)s?)\b", re.I)
"""Beside one of these, an unknown word is a condition or a limit. Without them, it tells the story."""
_MOST_STRANGE = 2
_ONE = re.compile(r"\b(?:an?|one)(?= (?:small |big )?(?:level|item|card|treasure|door)\b)", re.IGNORECASE)
_FIGURES = {word: str(value) for value, word in enumerate(["two", "three", "four", "five", "six"], 2)}
_WORN = ("headgear", "armor", "footgear")
_IN_EXAMPLES = Vocabulary(
    dict.fromkeys(["Elf", "Dwarf", "Halfling", "Warrior", "Wizard", "Thief", "Cleric"], "race"), ["Fire"]
)


class _Gist(NamedTuple):
    text: str
    topics: frozenset[str]
    blanks: dict[str, list[tuple[int, int]]]
    """Where it has numbers, names and slots, by their sort."""
    strange: int
    """How many of its words the language does not have."""


def _stem(word: str) -> str:
    return word if word == "nothing" else re.sub(r"(?<=...)(ing|ed|es|e|s)$|(?<=ie)s$", "", word)


@cache
def _synonyms() -> dict[str, str]:
    return {_stem(word): _stem(line.split()[0]) for line in phrasebook().alike for word in line.split()}


def _topic(word: str) -> str:
    return _synonyms().get(_stem(word), _stem(word))


@cache
def _topics() -> frozenset[str]:
    return frozenset([*map(_topic, known_words()), *_synonyms().values()])


def _gist(text: str, vocabulary: Vocabulary) -> _Gist:
    text = re.sub(r"[a-z]+", lambda word: _FIGURES.get(word[0], word[0]), _ONE.sub("1", text))
    found = split(text)
    words = [word for word, _, _ in found]
    topics, blanks, strange, at = set(), defaultdict(list), 0, 0
    while at < len(words):
        word, after, sort = words[at], at + 1, ""
        if word in "+-" and "".join(words[after : after + 1]).isdigit():
            sort, after = "signed", after + 1
        elif word.isdigit() or word in _WORN:
            sort = "number" if word.isdigit() else "slot"
        elif name := vocabulary.people.at(words, at):
            sort, after = "people", name[1]
        elif name := vocabulary.tags.at(words, at):
            sort, after = "tag", name[1]
        elif word.isalpha() and word not in _IDLE:
            topics.add(_topic(word))
            strange += _topic(word) not in _topics()
        if sort:
            blanks[sort].append((found[at][1], found[after - 1][2]))
        at = after
    return _Gist(text, frozenset(topics & _topics()), dict(blanks), strange)


@cache
def _examples(with_quest: bool) -> list[_Gist]:
    known = (*examples(), *phrasebook().stock, *(examples(True) if with_quest else ()))
    return [_gist(example[:-1], _IN_EXAMPLES) for example in known if example.count(".") == 1]


def _filled(example: _Gist, own: _Gist) -> str:
    text = example.text
    pairs = [pair for sort in own.blanks for pair in zip(example.blanks[sort], own.blanks[sort], strict=True)]
    for (start, end), (first, last) in sorted(pairs, reverse=True):
        text = text[:start] + own.text[first:last] + text[end:]
    return text


def _shape(gist: _Gist) -> tuple[dict[str, int], frozenset[str]]:
    return {sort: len(places) for sort, places in gist.blanks.items()}, gist.topics


def lookalikes(sentence: str, vocabulary: Vocabulary) -> Iterator[str]:
    """Each has a place for every number and name, and speaks of nothing more and nothing less."""
    own = _gist(sentence, vocabulary)
    if not own.topics or own.strange > _MOST_STRANGE or (own.strange and _PLAIN_TALK.search(sentence)):
        return iter(())
    known = _examples(vocabulary.game == "quest")
    return (_filled(example, own) for example in known if _shape(example) == _shape(own))
