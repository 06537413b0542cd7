"""Finds sentences that say what a faulty one says, and that the grammar reads. Often there is none.

The search starts from the author's own words, and changes as few as it can. What it finds is only offered:
a card is never read as anything but what it says.
"""

import re
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count, islice
from typing import Final

from doorkick.cards.card import Kind
from doorkick.language.advice import UNREADABLE, as_printed, known_words, respellings
from doorkick.language.faults import TextFault
from doorkick.language.lookalikes import lookalikes
from doorkick.language.phrasebook import in_our_words, recast
from doorkick.language.stream import Stream
from doorkick.language.vocabulary import Vocabulary
from doorkick.language.words import spelled

MOST_OFFERED: Final = 3
_MOST_TRIES: Final = 24
_EFFORT: Final = 8000
"""How many characters may be read in all, for one text."""
_LONGEST: Final = 200
_MOST_LEFT_OUT: Final = 2

_GUESS = re.compile(r' Did you mean "([^"]+)"\?')
_JOINT = re.compile(r"(,? (?:and|so|but|then) |[,;:] | [-–—]+ | ?—| ?\()")
_COUNTED = re.compile(
    r"\b([0-9]+|one|an?) (level|(?:Small |Big )?Item|Treasure|Door|card|hit|Seal|Move)s?\b(?! c)"
)
_ARTICLE = re.compile(r"\b([Aa]) (?=[AEIO])")
_GAME_TALK = (
    "level item card treasure door monster curse hand turn combat fight race class gold headgear armor "
    "footgear die roll player seal room run escape help lose discard draw gain sex dead death kill "
    "if unless when whenever while until whoever anyone only except not no cannot never once or "
    "tomorrow today later next again optional maybe sometimes randomly "
    "half twice double each every may instead two three four five six seven eight nine ten"
)
_WEIGHTY = frozenset(word + ending for word in _GAME_TALK.split() for ending in ("", "s", "es"))
"""A clause with none of these, and no number or name, is taken for flavour."""
_STORY = re.compile(r"(?:it|he|she|they|you|your|the|an?|very|too)\b", re.I)
"""How a clause starts that tells what happened. Any other may be an order, a time or a condition."""
_ASIDE = re.compile(r"\w+(?: (?:you|them))?\)?")
_ALL_ALIKE = re.compile(r" levels?\b", re.I)
"""An adjective cannot pick among these, as it does in "your cheapest Item"."""
_PERSONS = {"your": "their", "their": "your", "his": "your", "her": "your", "an": "a", "any": "a", "the": "a"}

FirstFault = Callable[[str], TextFault | None]


def with_nearest(faults: list[TextFault], words: Stream, kind: Kind, check: FirstFault) -> list[TextFault]:
    """The faults, each with its nearest sentences, and without any guess at a word that leads nowhere.

    `check` reads a text in the place of this one. A sentence is tried after those before it, as mended.
    """
    search, text = _Search(words.vocabulary, kind, check), words.text
    stops = [words.span(at, at + 1) for at, word in enumerate(words) if word == "."]
    advised, before, done = [], "", 0
    for fault in faults:
        start = max((end for _, end in stops if end <= fault.start and text[end:].strip()), default=0)
        end, after = next((stop for stop in stops if stop[0] >= start), (len(text), len(text)))
        if start < done:  # Its sentence has had its turn.
            advised.append(fault._replace(message=_GUESS.sub("", fault.message)))
            continue
        before += text[done:start]
        search.place(before, text[start:end], text[after:], is_first=not done)
        nearest = []
        if guess := _GUESS.search(fault.message):
            respelt = text[start : fault.start] + as_printed(guess[1]) + text[fault.end : end]
            nearest = search.mended(respelt, most_left_out=0)
        message = fault.message if nearest else _GUESS.sub("", fault.message)
        if not nearest:
            nearest = search.mended(text[start:end], _MOST_LEFT_OUT) or search.alike(text[start:end])
        message = _without_false_leads(message, nearest[0]) if nearest else message
        advised.append(fault._replace(message=message, nearest=tuple(nearest)))
        before, done = " ".join([before, *nearest[:1]]), max(after, 1)
    return advised


def _without_false_leads(message: str, nearest: str) -> str:
    """The words that would fit the author's phrasing are listed only if one leads to what was meant."""
    fault, _, expected = message.partition(" Expected ")
    return message if set(re.findall(r'"(\S+?)"', expected)) & set(spelled(nearest)) else fault


def _printed(sentence: str) -> str:
    """With the capitals, plurals and full stop of a card."""
    text = re.sub(r"\b(?!levels?\b)[a-z]+\b", lambda word: as_printed(word[0]), sentence)
    text = re.sub(r"(?<=[,;:0-9] )[A-Z][a-z]*", lambda word: _in_mid_sentence(word[0]), text)
    text = _COUNTED.sub(lambda it: f"{it[1]} {it[2]}{'s' * (it[1] not in ('1', 'one', 'a', 'an'))}", text)
    text = re.sub(r"(?i)\brun away\b", "Run Away", _ARTICLE.sub(r"\1n ", text))
    return re.sub(r"(^|\. )([a-z])", lambda first: first[1] + first[2].upper(), text) + "."


def _in_mid_sentence(word: str) -> str:
    return as_printed(word.lower()) if word.lower() in known_words() else word


class _Search:
    def __init__(self, vocabulary: Vocabulary, kind: Kind, check: FirstFault) -> None:
        self._vocabulary, self._kind, self._check = vocabulary, kind, check
        self._effort = _EFFORT
        self._before = self._after = ""

    def place(self, before: str, sentence: str, after: str, is_first: bool) -> None:
        """Sets what stands around the sentences to be tried."""
        self._before, self._after = f"{before.strip()} ".lstrip(), after.strip()
        if not is_first and (fault := self._fault(sentence.strip())) and fault.start < 0:
            self._before = ""

    def _read(self, text: str) -> TextFault | None:
        self._effort -= len(text) + 10
        return self._check(text) if self._effort > 0 else TextFault(0, 0, UNREADABLE)

    def _fault(self, sentence: str) -> TextFault | None:
        """The first, with its place counted from the start of the sentence."""
        text = f"{self._before}{sentence}."
        fault = self._read(text)
        if fault and self._after and fault.message != UNREADABLE:
            # It may make sense only with what follows, as a roll does, and that may have faults of its own.
            rest = "On 1, nothing happens." if text.lower().endswith(" a die.") else self._after
            fault = fault if self._read(f"{text} {rest}") else None
        skipped = len(self._before)
        return fault and fault._replace(start=fault.start - skipped, end=fault.end - skipped)

    def mended(self, sentence: str, most_left_out: int) -> list[str]:
        """Tries first what leaves out the least, then what follows from the attempt that read furthest."""
        sentence = " ".join(sentence.split())
        order, seen = count(), {""}
        queue = [(0, 0, next(order), sentence)] if len(sentence) <= _LONGEST else []
        while queue and len(seen) <= _MOST_TRIES and self._effort > 0:
            left_out, _, _, text = heappop(queue)
            if text.casefold() in seen:
                continue
            seen.add(text.casefold())
            if (fault := self._fault(text)) is None:
                return [_printed(text)] if self._fault(_printed(text)[:-1]) is None else [f"{text}."]
            unread = len(text) - fault.start
            for other in self._rewordings(text, fault):
                heappush(queue, (left_out, unread, next(order), other))
            for other in self._shortenings(text, fault) if left_out < most_left_out else ():
                heappush(queue, (left_out + 1, unread, next(order), other))
        return []

    def alike(self, sentence: str) -> list[str]:
        if len(sentence) > _LONGEST or self._effort <= 0:
            return []
        tried = map(_printed, islice(lookalikes(in_our_words(sentence), self._vocabulary), 2 * MOST_OFFERED))
        return [one for one in tried if self._fault(one[:-1]) is None][:MOST_OFFERED]

    def _rewordings(self, text: str, fault: TextFault) -> Iterator[str]:
        yield (ours := in_our_words(text))
        if ours.casefold() != text.casefold():
            yield from recast(ours, self._kind)
        yield from recast(text, self._kind)
        word = text[max(0, fault.start) : max(0, fault.end)].lower()
        if word.isalpha() and fault.message == UNREADABLE:
            forms = [_PERSONS.get(word, ""), word + "s", word.removesuffix("s"), word.removesuffix("es")]
            others = [form for form in forms if form in known_words() and form != word]
            for other in others or respellings(word, self._vocabulary):
                yield text[: fault.start] + other + text[fault.end :]

    def _shortenings(self, text: str, fault: TextFault) -> Iterator[str]:
        """Without a clause or an adjective that is only flavour."""
        first, *rest = pieces = _JOINT.split(text)
        if rest and _STORY.match(first) and self._is_flavor(first) and rest[0] != ": ":
            yield "".join(rest[1:])
        is_aside = rest and not rest[-2].strip(", ").isalpha() and _ASIDE.fullmatch(rest[-1])
        if is_aside and self._is_flavor(rest[-1]):
            yield "".join(pieces[:-2])
        word = text[max(0, fault.start) : max(0, fault.end)].lower()
        if word.isalpha() and fault.start > 0 and _ALL_ALIKE.match(text, fault.end) and self._is_flavor(word):
            yield " ".join(f"{text[: fault.start]}{text[fault.end :]}".split())

    def _is_flavor(self, clause: str) -> bool:
        words, names = spelled(clause), (self._vocabulary.people, self._vocabulary.tags)
        is_named = any(known.at(words, at) for known in names for at in range(len(words)))
        return not is_named and not any(word in _WEIGHTY or word.isdigit() for word in words)
