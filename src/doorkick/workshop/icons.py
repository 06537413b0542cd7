"""Finding icons by name, and by what their names say."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import Final

from doorkick.packs.icons import icon_names
from doorkick.tables.faces import icons
from doorkick.workshop.messages import Icons

PAGE: Final = 60
MOST_NAMED: Final = 100
_MOST_WORDS: Final = 6
_FILLERS: Final = ("of", "the", "and", "a", "an", "in", "to", "s", "new")


def named(names: Iterable[str]) -> Icons:
    return Icons(icons(list(names)[:MOST_NAMED]))


def search(query: str, skip: int = 0) -> Icons:
    """Those that match most of the words come first, so that a card's whole name makes a good query."""
    plain = "".join(
        c for c in unicodedata.normalize("NFD", query[:200].lower()) if not unicodedata.combining(c)
    )
    typed = [word for word in re.findall(r"[a-z0-9]+", plain) if word not in _FILLERS]
    words = [_known(word) for word in typed[:_MOST_WORDS]]
    scores = {name: sum(_likeness(word, name) for word in words) for name in icon_names()}
    found = [name for name, score in scores.items() if score or not words]
    found.sort(key=lambda name: (-scores[name], len(name) if words else 0))
    shown = found[skip : skip + PAGE]
    bodies = icons(shown)
    return Icons({name: bodies[name] for name in shown}, max(0, len(found) - skip - PAGE))


@cache
def _parts() -> frozenset[str]:
    return frozenset(part for name in icon_names() for part in name.split("-"))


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
