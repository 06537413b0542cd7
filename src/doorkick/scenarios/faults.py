"""The two ways in which a step goes wrong, before its place in the file is added."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadWords(ValueError):
    """The scenario cannot be understood. This never counts as a refusal."""


class Unmet(Exception):
    """The game did not do what the scenario says."""


def unknown(what: str, word: str, choices: Iterable[str]) -> BadWords:
    """Names a word that is not among the choices, with the nearest one, or all of them if they are few."""
    by_lower = {choice.lower(): choice for choice in choices}
    near = get_close_matches(word.lower(), by_lower, n=1)
    if near:
        return BadWords(f'Unknown {what} "{word}". Did you mean "{by_lower[near[0]]}"?')
    listing = f" Use one of: {', '.join(by_lower.values())}." if 0 < len(by_lower) <= 24 else ""
    return BadWords(f'Unknown {what} "{word}".{listing}')
