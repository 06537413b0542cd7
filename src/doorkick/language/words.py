"""Splits text into words, and evens out the ways in which people type them."""

import re
import unicodedata
from functools import lru_cache

_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])+"
_WORD = re.compile(
    rf"[0-9]{{1,3}}(?:,[0-9]{{3}})+(?![0-9])|[0-9]+|vs\b\.?|can\s+not\b|{_LETTERS}(?:['’]{_LETTERS})*|\S",
    re.IGNORECASE,
)
_UNSPOKEN = frozenset("\"'“”‘’«»\u200b\ufeff")
_SPELLINGS = {
    **dict.fromkeys("−–—‐‑", "-"),
    "!": ".",
    "&": "and",
    "vs": "against",
    "vs.": "against",
    "versus": "against",
    "armour": "armor",
    "footwear": "footgear",
    "headwear": "headgear",
    "neighbour": "neighbor",
    "neighbours": "neighbors",
    "can not": "cannot",
    "can't": "cannot",
    "don't": "do not",
    "doesn't": "does not",
    "won't": "will not",
    "isn't": "is not",
    "aren't": "are not",
    "you're": "you are",
    "they're": "they are",
    "it's": "it is",
    "nobody": "no one",
    "anybody": "anyone",
    "everybody": "everyone",
    "oneshot": "one shot",
    "oneshots": "one shots",
    "gp": "gold",
}


def split(text: str) -> list[tuple[str, int, int]]:
    """Each word or mark in its standard spelling, with the characters that it stands on."""
    found = []
    for match in _WORD.finditer(text):
        start, end = match.span()
        word = " ".join(unicodedata.normalize("NFC", match[0]).casefold().replace("’", "'").split())
        if word in _UNSPOKEN:
            continue
        if word in "-‐‑" and text[start - 1 : start].isalpha() and text[end : end + 1].isalpha():
            continue  # "one-shot" is "one shot".
        if word[0].isdigit():
            word = word.replace(",", "")
        found += [(part, start, end) for part in _SPELLINGS.get(word, word).split()]
    return found


# Every pack's vocabulary is made of the same few hundred names.
@lru_cache(maxsize=2048)
def spelled(text: str) -> tuple[str, ...]:
    return tuple(word for word, _, _ in split(text))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
