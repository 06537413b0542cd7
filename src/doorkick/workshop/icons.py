"""Finding icons by name, and by what their names say."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import Final

from doorkick.packs.icons import icon_names
from doorkick.tables.faces import icons
from doorkick.workshop.messages import Icons, Pictures

PAGE: Final = 60
MOST_NAMED: Final = 100
_MOST_WORDS: Final = 6
_FILLERS: Final = ("of", "the", "and", "a", "an", "in", "to", "s", "new", "with", "for", "from", "on", "at")
_AFTER_THE_NOUN: Final = re.compile(r",| (?:of|with|for|from|in|on|at) ")


def named(names: Iterable[str]) -> Icons:
    return Icons(icons(list(names)[:MOST_NAMED]))


def search(query: str, skip: int = 0) -> Icons:
    """Those that match most of the words come first, so that a card's whole name makes a good query."""
    words = [_known(word) for word in _words(query)]
    scores = {name: sum(_likeness(word, name) for word in words) for name in icon_names()}
    found = [name for name, score in scores.items() if score or not words]
    found.sort(key=lambda name: (-scores[name], len(name) if words else 0))
    shown = found[skip : skip + PAGE]
    bodies = icons(shown)
    return Icons({name: bodies[name] for name in shown}, max(0, len(found) - skip - PAGE))


def pictures(names: Iterable[str]) -> Pictures:
    return Pictures(tuple(map(_picture, names)))


def _picture(name: str) -> str:
    """Only whole words count, and most of all the noun: the last before any preposition or comma."""
    parts = _parts()

    def nouns(text: str) -> list[str]:
        return [word if word in parts else word.removesuffix("s") for word in _words(text) if len(word) > 2]

    words = set(nouns(name))
    for word in [*reversed(nouns(_AFTER_THE_NOUN.split(name[:200].lower())[0])), *reversed(nouns(name))]:
        if word in parts:
            return min(parts[word], key=lambda icon: _misfit(icon.split("-"), words, word))
    return ""


def _misfit(icon: list[str], words: set[str], noun: str) -> tuple[int, int, bool, list[str]]:
    return -len(words.intersection(icon)), len(icon), icon[-1] != noun, icon


def _words(text: str) -> list[str]:
    letters = (c for c in unicodedata.normalize("NFD", text[:200].lower()) if not unicodedata.combining(c))
    return [word for word in re.findall(r"[a-z0-9]+", "".join(letters)) if word not in _FILLERS][:_MOST_WORDS]


@cache
def _parts() -> dict[str, list[str]]:
    """The icons that have each word in their names."""
    found: dict[str, list[str]] = {}
    for name in icon_names():
        for part in name.split("-"):
            found.setdefault(part, []).append(name)
    return found


def _known(word: str) -> str:
    """A plural or a slip of the finger finds what was meant."""
    if word in _parts():
        return word
    if word.removesuffix("s") in _parts():
        return word.removesuffix("s")
    if any(word in part for part in _parts()):
        return word
    return next(iter(get_close_matches(word, _parts(), 1, 0.8)), word)


def _likeness(word: str, name: str) -> int:
    if word not in name:
        return 0
    return 4 if f"-{word}-" in f"-{name}-" else 2 if f"-{word}" in f"-{name}" else int(len(word) > 3)
