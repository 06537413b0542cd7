"""Finishes what an author is typing.

The words come from the parser, which says what it would take next. The sentences are the ends of the
grammar's own examples, each offered only if the parser then finds no fault.
"""

import re
from collections import Counter
from functools import cache
from typing import Final, NamedTuple

from msgspec import Struct

from doorkick.cards.card import Kind
from doorkick.language.advice import as_printed, examples
from doorkick.language.grammar.amounts import A_NUMBER
from doorkick.language.grammar.cards import A_ROLE, A_TAG, A_TYPE
from doorkick.language.reader import MAX_LENGTH, is_sound, next_words
from doorkick.language.vocabulary import Vocabulary, plural
from doorkick.language.words import spelled, split

MOST_SENTENCES: Final = 8
MOST_WORDS: Final = 30
_EFFORT: Final = 8000
"""How many characters may be read in trying words, and again for sentences. So a long text is quick too."""

_UNFINISHED = re.compile(r"[^\W\d_]*$")
_BEFORE_ONE = ("a", "an", "each", "every", "other", "your", "their", "the", A_NUMBER)
_STAND_INS = {A_ROLE: "elves", A_TAG: "undead"}
"""A class of word is taken to be as likely as this one of its members."""


class Completion(Struct, frozen=True):
    """`text` takes the place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str
    whole: bool = False
    """It ends the sentence, which then has no fault."""


class _Tail(NamedTuple):
    """The end of an example's sentence, and the words before it, nearest first."""

    text: str
    first: str
    before: tuple[str, ...]


def _classes(text: str) -> tuple[str, ...]:
    return tuple(A_NUMBER if word.isdigit() else word for word in spelled(text))


@cache
def _tails() -> list[_Tail]:
    tails = []
    for sentence in re.findall(r"\S[^.]*\.", " ".join(examples() + examples(True))):
        words = (".", *_classes(sentence))
        for at, (_, start, _) in enumerate(split(sentence)[:-1]):
            tails.append(_Tail(sentence[start:], words[at + 1], words[at::-1]))
    return tails


@cache
def _habits() -> Counter[tuple[str, ...]]:
    """How often a word follows each run of up to two others, in the examples."""
    return Counter(
        run for tail in _tails() for run in {(tail.first, *tail.before[:size]) for size in range(3)}
    )


def _joined(text: str, more: str) -> str:
    """Spaced and capitalised as on a card."""
    if not text.strip() or text.rstrip()[-1] in ".!":
        more = more[0].upper() + more[1:]
    tight = not text or text[-1].isspace() or more[0] in ".,;:" or (text[-1] in "+-" and more[0].isdigit())
    return text + more if tight else f"{text} {more}"


class _Writer:
    def __init__(self, kind: Kind, vocabulary: Vocabulary, bad_stuff: bool) -> None:
        self._setting = kind, vocabulary, bad_stuff
        self._names = {
            A_ROLE: vocabulary.people.all,
            A_TAG: vocabulary.tags.all,
            A_TYPE: vocabulary.types.all,
        }

    def words(self, text: str, typed: str) -> list[str]:
        """The text with each word that could follow it and starts as `typed`, the likeliest first."""
        habits, before = _habits(), (".", *_classes(text))[::-1]

        def rarity(word: str) -> tuple[list[int], str]:
            counts = [-habits[(_STAND_INS.get(word, word), *before[:size])] for size in (2, 1, 0)]
            as_verb = habits[word[:-1], "."] if word.endswith("s") else 0  # "Loses" is as usual as "Lose".
            return [*counts[:2], word in self._names, counts[2] - 5 * as_verb], word

        expected = sorted(next_words(text, *self._setting) - set(".,;:"), key=rarity)
        words = [word for one in expected for word in self._spelled_out(one, before[0])]
        longer = [_joined(text, word) for word in words if word.casefold().startswith(typed.casefold())]
        tried = list(dict.fromkeys(longer))[: min(2 * MOST_WORDS, _EFFORT // (len(text) + 20))]
        return [one for one in tried if next_words(one, *self._setting)][:MOST_WORDS]

    def _spelled_out(self, word: str, previous: str) -> list[str]:
        if word == A_ROLE and previous not in _BEFORE_ONE:
            return sorted(map(plural, self._names[word]))
        if word in self._names:
            return sorted(self._names[word])
        return ["2" if word == A_NUMBER else as_printed(word)]

    def sentences(self, text: str, typed: str, words: list[str]) -> list[str]:
        """The text with each of some endings. Those that follow the same words in an example come first."""
        expected, before = next_words(text, *self._setting), (".", *_classes(text))[::-1]
        opening = max(text.rfind("."), text.rfind("!")) + 1
        # The sentences before may have faults of their own, and the author is not at those.
        start = 0 if is_sound(text[:opening], *self._setting) else opening

        def shared(tail: _Tail) -> int:
            pairs = enumerate(zip(tail.before, before, strict=False))
            return next((at for at, (one, other) in pairs if one != other), len(tail.before))

        starts = [tail for tail in _tails() if tail.text.casefold().startswith(typed.casefold())]
        fitting = [tail for tail in starts if tail.first in expected or tail.text[0].isupper()]
        fitting.sort(key=lambda tail: (-shared(tail), -_habits()[tail.first, before[0]], len(tail.text)))
        close = [_joined(text, tail.text) for tail in fitting if shared(tail)]
        after_comma = [
            tail.text for tail in fitting if before[0] in (",", ";", ":") and tail.before == (".",)
        ]
        clauses = [_joined(text, sentence[0].lower() + sentence[1:]) for sentence in after_comma]
        short = [word + "." for word in words[:MOST_SENTENCES] if before[0] != "."]
        candidates = list(dict.fromkeys([*close[:60], *short, *clauses, *close[60:]]))
        found: list[str] = []
        for candidate in candidates[: _EFFORT // (len(text) - start + 50)]:
            if len(found) < MOST_SENTENCES and is_sound(candidate[start:], *self._setting):
                found.append(candidate)
        return found


def completions(text: str, kind: Kind, vocabulary: Vocabulary, bad_stuff: bool = False) -> list[Completion]:
    """Whole sentences first, then single words. `text` is what stands before the cursor."""
    if len(text) > MAX_LENGTH:
        return []
    unfinished = _UNFINISHED.search(text)
    assert unfinished
    writer = _Writer(kind, vocabulary, bad_stuff)
    typed, stem = unfinished[0], text[: unfinished.start()]
    words = writer.words(stem, typed)
    sentences = writer.sentences(stem, typed, words)
    if typed and next_words(text, kind, vocabulary, bad_stuff):  # It is a whole word already.
        words = [word for word in words if len(word) > len(text)] + writer.words(text, "")
        sentences += writer.sentences(text, "", [])
    found = [(one, True) for one in list(dict.fromkeys(sentences))[:MOST_SENTENCES]]
    found += [(one, False) for one in words[:MOST_WORDS]]
    return [Completion(len(stem), len(text), longer[len(stem) :], whole) for longer, whole in found]
