"""The notation in which the grammar is written, compiled to parsy parsers.

A rule is a set of forms. A form is a template, and a function that builds a node from what it captured:

    action.form("lose~ {amount} levels?", LoseLevels, "Lose 2 levels.")

    levels?       the last letter is optional
    lose~         a verb, which agrees with its subject
    you, your     "they" and "their" when the sentence is about others; YOU, YOUR and THEY are literal
    (a b|c)       either
    [a b|c]       either, or neither
    {rule}        another rule, captured under its name; {name:rule} renames it, and {:rule} drops it
    <flag>        captures True

Of a rule's forms the one that reads furthest wins, and of equals the first. Nothing else backtracks: an
optional part that fits is taken.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from parsy import Parser, Result, peek, success  # type: ignore[import-untyped]

from doorkick.language.faults import Refusal
from doorkick.language.stream import Stream, Voice

__all__ = ["RULES", "Parser", "Result", "Rule", "guard", "peek", "phrase", "rule", "scoped", "step"]

_PIECE = re.compile(r"\{[^}]*\}|<\w+>|[()\[\]|]|[^\s()\[\]|{<]+")
_THEIR = {"you": "they", "your": "their"}
_IRREGULAR = {"go": "goes", "have": "has", "are": "is", "do": "does", "carry": "carries"}
_NOTHING: dict[str, Any] = {}

Step = Callable[[Stream, int], Any]
Openers = frozenset[str] | None
"""The template words that a phrase can start with, or None if it could be any."""


def step(parse: Step) -> Parser:
    """Makes a parser of a function that takes the words and an index, and returns a parsy Result."""
    return Parser(parse)


class _Part(NamedTuple):
    parser: Step
    """Gives a dict of captures. It is left unwrapped, which halves the depth of the call stack."""
    openers: Callable[[], Openers] = lambda: None
    """Worked out late, since a rule that it names may not have all its forms yet."""
    optional: bool = False


@cache
def _spellings(word: str, voice: Voice) -> tuple[str, ...]:
    if word.endswith("~"):
        verb = word[:-1]
        return (_IRREGULAR.get(verb, verb + "s") if voice == "each" else verb,)
    if word.endswith("?"):
        return word[:-1], word[:-2]
    return (word.lower() if voice == "you" else _THEIR.get(word, word.lower()),)


@cache
def _word(word: str) -> _Part:
    def parse(words: Stream, index: int) -> Result:
        spellings = _spellings(word, words.scope.voice)
        if index < len(words) and words[index] in spellings:
            return Result.success(index + 1, _NOTHING)
        return Result.failure(index, spellings[0])

    return _Part(parse, lambda: frozenset([word]))


def _capture(slot: str) -> _Part:
    name, colon, rule_name = slot.partition(":")
    inner = RULES[rule_name if colon else name]

    def parse(words: Stream, index: int) -> Result:
        result = inner.read(words, index)
        if not result.status:
            return result
        return Result(
            True, result.index, {name: result.value} if name else {}, result.furthest, result.expected
        )

    return _Part(parse, lambda: inner.openers)


def _union(parts: list[_Part]) -> Openers:
    found: set[str] = set()
    for part in parts:
        openers = part.openers()
        if openers is None:
            return None
        found |= openers
    return frozenset(found)


def _longest(parsers: list[Step], words: Stream, index: int, seen: Result | None = None) -> Result:
    best = None
    for parser in parsers:
        result = parser(words, index)
        if result.status and (best is None or result.index > best.index):
            best = result
        seen = result.aggregate(seen)
    return seen if best is None else best.aggregate(seen)


def _sequence(parts: list[_Part]) -> _Part:
    if len(parts) == 1 and not parts[0].optional:
        return parts[0]

    def merged(words: Stream, index: int) -> Result:
        captures: dict[str, Any] = {}
        result = None
        for part in parts:
            result = part.parser(words, index).aggregate(result)
            if not result.status:
                return result
            captures |= result.value
            index = result.index
        return Result.success(index, captures).aggregate(result)

    needed = next((at for at, part in enumerate(parts) if not part.optional), None)
    return _Part(merged) if needed is None else _Part(merged, lambda: _union(parts[: needed + 1]))


def _group(pieces: Iterator[str]) -> _Part:
    """Compiles up to the closing bracket."""
    choices: list[list[_Part]] = [[]]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            choices.append([])
        elif piece == "(":
            choices[-1].append(_group(pieces))
        elif piece == "[":
            inner = _group(pieces)
            choices[-1].append(_Part(step(inner.parser).optional(_NOTHING), inner.openers, optional=True))
        elif piece[0] == "{":
            choices[-1].append(_capture(piece[1:-1]))
        elif piece[0] == "<":
            choices[-1].append(_Part(success({piece[1:-1]: True})))
        else:
            choices[-1].append(_word(piece))
    parts = [_sequence(choice) for choice in choices]
    if len(parts) == 1:
        return parts[0]
    parsers = [part.parser for part in parts]
    return _Part(partial(_longest, parsers), lambda: _union(parts))


@cache
def _compile(template: str) -> _Part:
    return _group(iter(_PIECE.findall(template)))


def phrase(template: str) -> Parser:
    """A template as a parser of its own, which gives a dict of its captures."""
    return step(lambda words, index: _compile(template).parser(words, index))


def scoped(parser: Parser, **changes: Any) -> Parser:
    """Reads with some fields of the Scope changed."""

    def parse(words: Stream, index: int) -> Result:
        outer = words.scope
        words.scope = outer._replace(**changes)
        try:
            return parser(words, index)
        finally:
            words.scope = outer

    return step(parse)


def guard(holds: Callable[[Stream], bool]) -> Parser:
    """Reads no word, and fails without expecting one unless the test holds."""
    silent = Result(False, -1, None, -1, frozenset())
    return step(lambda words, index: Result.success(index, None) if holds(words) else silent)


class Form(NamedTuple):
    template: str
    build: Callable[..., Any]
    example: str
    quoted: bool

    def read(self, words: Stream, index: int) -> Result:
        result = _compile(self.template).parser(words, index)
        if not result.status:
            return result
        span = words.span(index, result.index)
        captures = result.value
        if self.quoted:
            first = index - (words.word(index - 1) in ("you", "they"))
            captures = {**captures, "text": words.sentence(first, result.index)}
        try:
            node = self.build(**captures)
        except Refusal as refusal:
            refusal.span = refusal.span or span
            raise
        for part in node if type(node) is tuple else (node,):
            words.mark(part, span)
        return Result(True, result.index, node, result.furthest, result.expected)


class Rule:
    """A named part of the grammar. What it reads at each place is remembered, so nesting stays cheap."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.forms: list[Form] = []
        self.parser = step(self.read)
        self._steps: list[Step] = []
        self._by_voice: dict[Voice, tuple[dict[str, list[Step]], frozenset[str]]] = {}

    def form(self, template: str, build: Callable[..., Any], example: str = "", quoted: bool = False) -> None:
        """`example` is a card's text that uses the form. With `quoted`, `build` also gets the `text`."""
        self.forms.append(Form(template, build, example, quoted))

    def means(self, template: str, value: object, example: str = "") -> None:
        self.form(template, lambda: value, example)

    def reads(self, parser: Parser) -> None:
        """Adds a form that is written in Python."""
        self._steps.append(parser)

    @cached_property
    def _parts(self) -> list[_Part]:
        parts = [_Part(form.read, _compile(form.template).openers) for form in self.forms]
        return parts + [_Part(parser) for parser in self._steps]

    @cached_property
    def openers(self) -> Openers:
        return _union(self._parts)

    def _index(self, voice: Voice) -> tuple[dict[str, list[Step]], frozenset[str]]:
        """The forms worth trying for each first word ("" for any other), and the words that open one."""
        by_word: dict[str, list[Step]] = {"": []}
        expected = set()
        for parser, find_openers, _ in self._parts:
            openers = find_openers()
            expected |= {_spellings(opener, voice)[0] for opener in openers or ()}
            spellings = {word for opener in openers or () for word in _spellings(opener, voice)}
            for word in spellings or list(by_word):
                by_word.setdefault(word, list(by_word[""])).append(parser)
        return by_word, frozenset(expected)

    def read(self, words: Stream, index: int) -> Result:
        key = (self.name, index, words.scope)
        if key not in words.memo:
            voice = words.scope.voice
            if voice not in self._by_voice:
                self._by_voice[voice] = self._index(voice)
            by_word, expected = self._by_voice[voice]
            missed = Result(False, -1, None, index if expected else -1, expected)
            words.memo[key] = _longest(by_word.get(words.word(index), by_word[""]), words, index, missed)
        return words.memo[key]


RULES: dict[str, Rule] = {}


def rule(name: str, parser: Parser | None = None) -> Rule:
    """The rule of this name, to which any module may add forms."""
    if name not in RULES:
        RULES[name] = Rule(name)
    if parser is not None:
        RULES[name].reads(parser)
    return RULES[name]
