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
from functools import cache, cached_property
from typing import Any, NamedTuple

from parsy import Parser, Result, seq  # type: ignore[import-untyped]

from doorkick.language.faults import Refusal
from doorkick.language.stream import Stream, Voice

__all__ = ["RULES", "Parser", "Result", "Rule", "guard", "phrase", "rule", "scoped", "step"]

_PIECE = re.compile(r"\{[^}]*\}|<\w+>|[()\[\]|]|[^\s()\[\]|{<]+")
_THEIR = {"you": "they", "your": "their"}
_IRREGULAR = {"go": "goes", "have": "has", "are": "is", "do": "does", "carry": "carries"}
_NOTHING: dict[str, Any] = {}

Step = Callable[[Stream, int], Any]


def step(parse: Step) -> Parser:
    """Makes a parser of a function that takes the words and an index, and returns a parsy Result."""
    return Parser(parse)


class _Part(NamedTuple):
    parser: Parser
    """Gives a dict of captures."""
    openers: tuple[str, ...] | None
    """The template words that it can start with, or None if they are not known."""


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

    return _Part(step(parse), (word,))


def _capture(slot: str) -> _Part:
    name, colon, rule_name = slot.partition(":")
    inner = RULES[rule_name if colon else name].parser
    return _Part(inner.map(lambda value: {name: value} if name else _NOTHING), None)


def _longest(parsers: list[Parser], words: Stream, index: int, seen: Result | None = None) -> Result:
    best = None
    for parser in parsers:
        result = parser(words, index)
        if result.status and (best is None or result.index > best.index):
            best = result
        seen = result.aggregate(seen)
    return seen if best is None else best.aggregate(seen)


def _sequence(parts: list[_Part]) -> _Part:
    if len(parts) == 1:
        return parts[0]
    merged = seq(*(part.parser for part in parts)).map(
        lambda found: {name: value for captures in found for name, value in captures.items()}
    )
    return _Part(merged, parts[0].openers)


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
            choices[-1].append(_Part(_group(pieces).parser.optional(_NOTHING), None))
        elif piece[0] == "{":
            choices[-1].append(_capture(piece[1:-1]))
        elif piece[0] == "<":
            choices[-1].append(_Part(seq().result({piece[1:-1]: True}), None))
        else:
            choices[-1].append(_word(piece))
    parts = [_sequence(choice) for choice in choices]
    if len(parts) == 1:
        return parts[0]
    parsers = [part.parser for part in parts]
    known = all(part.openers for part in parts)
    openers = tuple(word for part in parts for word in part.openers or ()) if known else None
    return _Part(step(lambda words, index: _longest(parsers, words, index)), openers)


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
        self.parser = step(self._read)
        self._steps: list[Parser] = []
        self._by_voice: dict[Voice, tuple[dict[str, list[Parser]], frozenset[str]]] = {}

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
        parts = [_Part(step(form.read), _compile(form.template).openers) for form in self.forms]
        return parts + [_Part(parser, None) for parser in self._steps]

    def _index(self, voice: Voice) -> tuple[dict[str, list[Parser]], frozenset[str]]:
        """The forms worth trying for each first word ("" for any other), and the words that open one."""
        by_word: dict[str, list[Parser]] = {"": []}
        expected = set()
        for parser, openers in self._parts:
            expected |= {_spellings(opener, voice)[0] for opener in openers or ()}
            spellings = {word for opener in openers or () for word in _spellings(opener, voice)}
            for word in spellings or list(by_word):
                by_word.setdefault(word, list(by_word[""])).append(parser)
        return by_word, frozenset(expected)

    def _read(self, words: Stream, index: int) -> Result:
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
