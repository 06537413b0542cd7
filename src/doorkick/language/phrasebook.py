"""Puts a sentence in the language's own words, by the patterns in phrasebook.toml."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from doorkick.cards.card import Kind
from doorkick.language.words import spelled

_HAS_A_STANDARD_SPELLING = re.compile(
    r"[a-z]+['’][a-z]+|\b(?:vs\.?|versus|armour|nobody|everybody|anybody|gp)(?!\w)|[−–](?=\d)", re.IGNORECASE
)

Patterns = list[tuple[re.Pattern[str], str]]


class Book(NamedTuple):
    words: Patterns
    sentences: Patterns
    on: dict[str, Patterns]
    stock: list[str]
    alike: list[str]


@cache
def phrasebook() -> Book:
    book = tomllib.loads(files("doorkick.language").joinpath("phrasebook.toml").read_text("utf-8"))

    def compiled(pairs: list[list[str]]) -> Patterns:
        return [
            (re.compile(re.sub(r"<([A-Z]+)>", lambda part: book["parts"][part[1]], theirs), re.I), ours)
            for theirs, ours in pairs
        ]

    on = {kind: compiled(pairs) for kind, pairs in book["on"].items()}
    return Book(compiled(book["words"]), compiled(book["sentences"]), on, book["stock"], book["alike"])


def in_our_words(sentence: str) -> str:
    """With each word and phrase that the language has another for. A sentence here has no full stop."""
    sentence = _HAS_A_STANDARD_SPELLING.sub(lambda word: " ".join(spelled(word[0])), sentence)
    for theirs, ours in phrasebook().words:
        sentence = theirs.sub(ours, sentence).strip()
    return " ".join(sentence.split())


def recast(sentence: str, kind: Kind) -> Iterator[str]:
    """Other ways to say all of it."""
    for theirs, ours in (*phrasebook().on.get(kind, ()), *phrasebook().sentences):
        if found := theirs.fullmatch(sentence):
            yield found.expand(ours)
