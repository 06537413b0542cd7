"""Reads a card's `rules` and `bad_stuff`, statement by statement."""

from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from doorkick.cards.abilities import Ability, Trigger
from doorkick.cards.card import Kind, Program
from doorkick.cards.effects import walk
from doorkick.cards.selectors import Situation
from doorkick.cards.standing import Standing, UsableBy
from doorkick.language import pitfalls, quest_sense, sense
from doorkick.language.advice import UNREADABLE, unreadable
from doorkick.language.faults import Refusal, TextFault
from doorkick.language.grammar.blocks import MAX_EFFECTS, TOO_MANY
from doorkick.language.grammar.conditions import all_of
from doorkick.language.notation import Parser, Result, phrase
from doorkick.language.rewording import with_nearest
from doorkick.language.stream import Scope, Stream
from doorkick.language.vocabulary import Vocabulary

MAX_LENGTH = 1000
MAX_FAULTS = 10
MAX_NAME_WORDS = 4
_MAY_BE_SPENT = ("curse", "enhancer", "one_shot", "door", "treasure")

_BLOCK = phrase("{it:block} {:stop}")
_STATEMENT = (
    phrase("[{:on_top}] {it:standing} {:stop}")
    | phrase("[{:on_top}] {it:trigger} {:stop}")
    | phrase("{it:ability} {:stop}")
)
_ALTERNATIVE = phrase("or [,|:] {it:ability} {:stop}")
_TIMING = phrase("{timing}")
_RULE = phrase("({standing} {:stop}|{event}|{moment})")
_AT_ONCE = "Bad Stuff and Curses take effect at once, so they can only say what happens."
_SEQUELS = (("on",), ("otherwise",), ("if", "you", "cannot"))


class Reading(NamedTuple):
    """The program is complete only if there are no faults."""

    program: Program
    faults: list[TextFault]


# Many cards share a sentence.
@lru_cache(maxsize=256)
def read_bad_stuff(text: str, vocabulary: Vocabulary) -> Reading:
    return _Reader(text, "monster", vocabulary, bad_stuff=True).read()


@lru_cache(maxsize=256)
def read_rules(
    text: str, kind: Kind, vocabulary: Vocabulary, advise: bool = True, wary: bool = False
) -> Reading:
    """`wary` also refuses what can be read, but hardly as it was meant. Stored packs are read without it."""
    reader = partial(_Reader, text, kind, vocabulary, advise=advise, wary=wary)
    reading = reader(kind not in _MAY_BE_SPENT).read()
    if kind in ("door", "treasure") and reading.program.standing:
        return reader(True).read()  # A standing rule keeps it in play.
    if kind == "one_shot":
        return Reading(_restricted(reading.program), reading.faults)
    return reading


def next_words(text: str, kind: Kind, vocabulary: Vocabulary, bad_stuff: bool) -> frozenset[str]:
    """The words that the grammar would take after this text. A class of word is written "<a number>"."""
    manners = (
        (False, True) if kind in ("door", "treasure") else (not bad_stuff and kind not in _MAY_BE_SPENT,)
    )
    tries = [_Reader(text + " \0", kind, vocabulary, stays, bad_stuff).expected() for stays in manners]
    return frozenset().union(*tries)


def is_sound(text: str, kind: Kind, vocabulary: Vocabulary, bad_stuff: bool) -> bool:
    return _first_fault(text, kind, vocabulary, bad_stuff) is None


@lru_cache(maxsize=4096)
def _first_fault(text: str, kind: Kind, vocabulary: Vocabulary, bad_stuff: bool) -> TextFault | None:
    if bad_stuff:
        reading = _Reader(text, "monster", vocabulary, bad_stuff=True, advise=False).read()
    else:
        reading = read_rules(text, kind, vocabulary, advise=False, wary=True)
    return next(iter(reading.faults), None)


def with_epic(program: Program, epic: Program) -> Program:
    """Adds the rules that a card has only in front of an Epic character."""
    is_epic = Situation("epic")
    abilities = [replace(one, condition=all_of(is_epic, one.condition)) for one in epic.abilities]
    triggers = [replace(one, condition=all_of(is_epic, one.condition)) for one in epic.triggers]
    return replace(
        program,
        abilities=(*program.abilities, *abilities),
        triggers=(*program.triggers, *triggers),
        epic_standing=epic.standing,
    )


def _restricted(program: Program) -> Program:
    """A one-shot is never equipped, so "Usable by" is a condition of playing it."""
    users = [rule.who for rule in program.standing if isinstance(rule, UsableBy)]
    abilities = [replace(one, condition=all_of(*users, one.condition)) for one in program.abilities]
    return replace(program, standing=(), abilities=tuple(abilities))


class _Reader:
    def __init__(
        self,
        text: str,
        kind: Kind,
        vocabulary: Vocabulary,
        stays: bool = False,
        bad_stuff: bool = False,
        advise: bool = True,
        wary: bool = False,
    ) -> None:
        self.wary = wary
        self.advise = advise
        """Otherwise it stops at the first fault, and does not say what would be read."""
        self.too_long = len(text) > MAX_LENGTH
        self.words = Stream("" if self.too_long else text, kind, vocabulary)
        self.kind = kind
        self.stays = stays
        self.bad_stuff = bad_stuff
        self.one_block = bad_stuff or kind == "curse"
        self.faults: list[TextFault] = []
        self.program = Program()
        self.lost = False
        """A sentence could not be read, so those after it are checked for their wording alone."""

    def read(self) -> Reading:
        if self.too_long:
            message = f"A card's text may have at most {MAX_LENGTH:,} characters."
            return Reading(self.program, [TextFault(MAX_LENGTH, MAX_LENGTH + 1, message)])
        index = 0
        while index < len(self.words) and len(self.faults) < (MAX_FAULTS if self.advise else 1):
            index = self._statement(index)
        program = self.program
        blocks = [program.bad_stuff, *(one.effects for one in program.abilities + program.triggers)]
        if sum(len(walk(block)) for block in blocks) > MAX_EFFECTS:
            self.faults.append(TextFault(*self.words.span(0, len(self.words)), TOO_MANY))
        if not self.faults and not self.bad_stuff:
            self.faults += sense.of_card(self.program, self.words)
        if not self.faults and self.wary:
            self.faults += pitfalls.in_card(self.program, self.words)
        faults = sorted(set(self.faults))
        if faults and self.advise:
            vocabulary = self.words.vocabulary
            check = partial(_first_fault, kind=self.kind, vocabulary=vocabulary, bad_stuff=self.bad_stuff)
            faults = with_nearest(faults, self.words, "curse" if self.one_block else self.kind, check)
        return Reading(self.program, faults)

    def expected(self) -> frozenset[str]:
        """What could stand in place of the last word. A faulty sentence before it is passed over."""
        words, start, last = self.words, 0, len(self.words) - 1
        found: frozenset[str] = frozenset()
        while start <= last:
            index = self._begin(start)[1]
            try:
                result = self._parser(index)(words, index)
            except (Refusal, RecursionError):
                break
            if result.furthest == last:
                found |= result.expected
            stop = result.index if result.status else result.furthest
            if "." not in words[stop:] or (self.one_block and result.furthest == last):
                break
            start = words.index(".", stop) + 1
        return found

    def _begin(self, start: int) -> tuple[str, int]:
        if self.one_block:
            self.words.scope = Scope()
            return "", start
        self.words.scope = Scope(setting="used" if self.stays else "played", among_rules=self.stays)
        return self._name(start)

    def _statement(self, start: int) -> int:
        """Reads one statement, and returns where the next one starts."""
        words = self.words
        name, index = self._begin(start)
        if name and self.wary and (fault := pitfalls.in_name(words, start, index - 1)):
            return self._give_up(fault, index)
        try:
            result = self._parser(index)(words, index)
        except Refusal as refusal:
            span = refusal.span or words.span(index, index + 1)
            return self._give_up(TextFault(*span, refusal.message), len(words))
        except RecursionError:
            fault = TextFault(*words.span(index, index + 1), "This is too long-winded to read. Split it up.")
            return self._give_up(fault, len(words))
        after: int = result.index + 1
        if not result.status or (self.one_block and after < len(words)) or self._overran(result):
            return self._give_up(self._unreadable(result), result.furthest)
        if not self.lost:
            self._add(result.value["it"], name, start, after)
        return after

    def _unreadable(self, result: Result) -> TextFault:
        words = self.words
        if not self.advise:
            return TextFault(*words.span(result.furthest, result.furthest + 1), UNREADABLE)
        start = words.sentence_start(result.furthest)
        with suppress(Refusal):
            if self.one_block and (misplaced := _RULE(words, start)).status:
                return TextFault(*words.span(start, misplaced.index), _AT_ONCE)
        if self.one_block and words.word(result.furthest) in ("when", "whenever"):
            return TextFault(*words.span(result.furthest, result.furthest + 1), _AT_ONCE)
        return unreadable(words, result.furthest, result.expected)

    def _parser(self, index: int) -> Parser:
        if self.one_block:
            return _BLOCK
        return _ALTERNATIVE if self.words[index:][:1] == ["or"] and index else _STATEMENT

    def _overran(self, result: Result) -> bool:
        """Whether the statement goes on into a sentence that is faulty, and that cannot stand alone."""
        after = result.index + 1
        if result.furthest <= after:
            return False
        try:
            alone = self._parser(after)(self.words, self._name(after)[1])
        except Refusal:
            return False
        return bool(not alone.status and alone.furthest < result.furthest)

    def _name(self, index: int) -> tuple[str, int]:
        """The name before a colon, as in "Berserk: …", and where the rest starts."""
        opening = self.words[index : index + MAX_NAME_WORDS + 1]
        if ":" not in opening[1:]:
            return "", index
        name = opening[: opening.index(":")]
        if name in (["or"], ["roll", "a", "die"]) or {"choose", "chooses", ".", ","}.intersection(name):
            return "", index
        if _TIMING(self.words, index).index == index + len(name):
            return "", index
        return self.words.quote(index, index + len(name)), index + len(name) + 1

    def _give_up(self, fault: TextFault, index: int) -> int:
        """Records the fault, and finds the next words that can be read without what came before."""
        self.faults.append(fault)
        self.lost = True
        words = self.words
        while "." in words[index:]:
            index = words.index(".", index) + 1
            sentence = words[index : [*words, "."].index(".", index)]
            if {"they", "their", "winning"}.intersection(sentence):
                continue
            if not any(tuple(sentence[: len(sequel)]) == sequel for sequel in _SEQUELS):
                return index
            if "," in sentence:
                return index + sentence.index(",") + 1
        return len(words)

    def _add(self, found: object, name: str, start: int, after: int) -> None:
        words, program = self.words, self.program
        text = words.quote(start, after)
        span = words.span(start, after)
        for node, message in quest_sense.objections(found) if words.vocabulary.game == "quest" else ():
            self.faults.append(TextFault(*(words.origin(node) or span), message))
        if isinstance(found, tuple):
            self.faults += sense.of_harm(found, words, span)
            self.program = (
                Program(bad_stuff=found) if self.bad_stuff else Program(abilities=(Ability(text, found),))
            )
        elif isinstance(found, Ability):
            when = "your_combat" if self.kind == "monster" and found.when == "any" else found.when
            ability = replace(found, name=name, text=text, when=when)
            if program.abilities and not self.stays and not name and words[start] != "or":
                message = 'A card is played for one thing. To offer another, start this sentence with "Or".'
                self.faults.append(TextFault(*words.span(start, start + 1), message))
            self.faults += sense.of_ability(ability, words, span, self.stays)
            self.program = replace(program, abilities=(*program.abilities, ability))
        elif isinstance(found, Trigger):
            self.faults += sense.of_trigger(found, words, span)
            self.program = replace(program, triggers=(*program.triggers, replace(found, text=text)))
        else:
            assert isinstance(found, Standing)
            self.faults += sense.of_standing(found, words, span)
            self.program = replace(program, standing=(*program.standing, found))
