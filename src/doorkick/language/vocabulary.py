"""The words that packs add to the language: their character enhancers, types and tags."""

import re
from collections.abc import Iterable, Mapping, Sequence

from doorkick.cards.dungeon import GameName
from doorkick.cards.selectors import Role
from doorkick.cards.stacking import STACKING
from doorkick.cards.terms import CHARACTER_TYPES, TERMS
from doorkick.language.words import spelled

_EVERYONE = {"Human": "Human", "male": "male", "female": "female", "man": "male", "woman": "female"}
_ENDINGS = (("f", "ves"), ("fe", "ves"), ("y", "ies"), ("man", "men"), ("us", "i"), ("ouse", "ice"))
_NOUNS = "big small equipped worn card door treasure item monster curse race class level hand player"
RESERVED = frozenset(
    spelled(word + ending)
    for word in [*_NOUNS.split(), *_EVERYONE, "headgear", "armor", "footgear", "one-shot", "anyone"]
    for ending in ("", "s")
)


def _plurals(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Every way that the name might be made plural, since "Dwarfs" and "Dwarves" are both typed."""
    at = words.index("of", 1) - 1 if "of" in words[1:] else len(words) - 1
    noun = words[at]
    forms = [noun + "s", noun + "es"]
    forms += [noun.removesuffix(old) + new for old, new in _ENDINGS if noun.endswith(old)]
    return [(*words[:at], form, *words[at + 1 :]) for form in forms]


def plural(name: str) -> str:
    """The usual plural, which is one of those that are read."""
    noun, of, rest = name.partition(" of ")
    if re.search(r"(lf|rf|ief)$", noun):
        return f"{noun[:-1]}ves{of}{rest}"
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies{of}{rest}"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s") + of + rest


class Names:
    """Names of one or more words, found in either number and any letter case."""

    def __init__(self, meanings: Iterable[tuple[str, str]]) -> None:
        self._singular: dict[tuple[str, ...], str] = {}
        for name, meaning in meanings:
            if words := spelled(name):
                self._singular.setdefault(words, meaning)
        plural = {form: meaning for words, meaning in self._singular.items() for form in _plurals(words)}
        self._meanings = plural | self._singular
        self._longest = max(map(len, self._meanings), default=0)
        self.all = frozenset(self._singular.values())

    def standard(self, name: str) -> str:
        """The spelling under which this name was first given."""
        return self._singular.get(spelled(name), name)

    def is_singular(self, words: Sequence[str]) -> bool:
        return tuple(words) in self._singular

    def at(self, words: Sequence[str], index: int) -> tuple[str, int] | None:
        """The longest name that starts here, and the index after it."""
        for end in range(min(index + self._longest, len(words)), index, -1):
            if meaning := self._meanings.get(tuple(words[index:end])):
                return meaning, end
        return None


class Vocabulary:
    """Where two names differ only in how they are typed, the first one given is the standard."""

    def __init__(self, roles: Mapping[str, Role], tags: Iterable[str], game: GameName = "cards") -> None:
        self.game = game
        self.roles = dict(roles)
        self.role_names = Names((name, name) for name in roles)
        self.people = Names([*_EVERYONE.items(), *((name, name) for name in roles)])
        types = [*CHARACTER_TYPES, *(role for role in roles.values() if role not in ("race", "class"))]
        self.types = Names((name, name) for name in types)
        known = [*TERMS, *(rule.tag for rule in STACKING), *types, *tags]
        self.tags = Names([*((tag, tag) for tag in known), ("Flame", "Fire")])
