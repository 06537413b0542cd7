"""The steps of a script, and the words for moves."""

from dataclasses import dataclass
from typing import Final

from doorkick.engine.moves import NONE, Side
from doorkick.scenarios.facts import Fact, read_fact
from doorkick.scenarios.faults import BadWords, unknown
from doorkick.scenarios.words import Cast, Words


@dataclass
class Phrase:
    """A move as a script says it: cards go by name, and what is left out is empty."""

    verb: str
    names: tuple[str, ...] = ()
    seat: int = NONE
    on: str = ""
    side: Side = ""
    partner: str = ""
    paying: tuple[str, ...] | None = None
    taking: tuple[str, ...] = ()
    playing: tuple[str, ...] = ()
    treasures: int = 0
    first: bool = False
    option: int = 0
    nth: int = 0
    """Which of the abilities that go by the name, counted from 1."""
    gold: int = 0
    place: int = NONE
    path: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Act:
    seat: int
    phrase: Phrase
    refused: bool


@dataclass(frozen=True)
class Settle:
    until: str


@dataclass(frozen=True)
class Expect:
    facts: tuple[Fact, ...]


Step = Act | Settle | Expect

_HELP: Final = ("giving", "playing", "treasures", "first")
_PARTS: Final[dict[str, tuple[str, ...]]] = {
    "play": ("on", "with", "paying"),
    "use": ("on", "with", "paying"),
    "trade": ("giving", "taking"),
    "ask": _HELP,
    "offer": _HELP,
}
_ERRANDS: Final = ("engage", "search", "rest", "gather")
_OF_QUEST: Final = (*_ERRANDS, "walk", "drop", "buy")
BARE: Final = ("kick", "loot", "end", "pass", "object", "leave", *_ERRANDS)
REPLIES: Final = ("accept", "decline", "withdraw")
_OF_ONE_CARD: Final = ("play", "trouble", "equip", "unequip", "drop")
_VERBS: Final = (*BARE, *REPLIES, *_OF_ONE_CARD, *_PARTS, "discard", "sell", "give", "choose", "walk", "buy")


def read_step(line: str, cast: Cast) -> Step | None:
    """The step on a line, or None if it holds only space and comment."""
    words = Words(line, cast)
    if not words.peek():
        return None
    step = _step(words)
    words.finish()
    return step


def _step(words: Words) -> Step:
    if words.skip("settle"):
        stops = ("roll", "escape", "dice") if words.in_quest else ("roll", "escape")
        return Settle(words.one_of("stop", stops) if words.skip("to") else "")
    if words.skip("expect"):
        facts = [read_fact(words)]
        while words.skip(","):
            facts.append(read_fact(words))
        return Expect(tuple(facts))
    refused = words.skip("refuse")
    if not refused and words.peek(1) != ":" and words.peek() not in words.cast.seats:
        raise unknown("step", words.peek(), ("settle", "expect", "refuse", "SEAT: MOVE"))
    seat = words.seat()
    words.need(":")
    return Act(seat, _phrase(words), refused)


def _phrase(words: Words) -> Phrase:
    verb = words.one_of("move", [verb for verb in _VERBS if words.in_quest or verb not in _OF_QUEST])
    phrase = Phrase(verb)
    if verb in _OF_ONE_CARD:
        phrase.names = (words.card(),)
    elif verb == "use":
        phrase.names = (words.cast.ability(words.bracketed()),)
        phrase.nth = _counted(words, "Abilities") if words.at_number() else 0
    elif verb == "walk":
        _way(words, phrase)
    elif verb in ("discard", "sell", "give") or (verb == "buy" and words.peek()):
        phrase.names = words.cards()
    elif verb in ("trade", "ask", "offer") or (verb in REPLIES and words.peek()):
        phrase.seat = words.seat()
    elif verb == "choose":
        _answer(words, phrase)
    if verb == "give":
        _receiver(words, phrase)
    said: set[str] = set()
    while verb in _PARTS and words.peek():
        part = words.one_of(f'part of "{verb}"', _PARTS[verb])
        if part in said:
            raise BadWords(f'"{part}" is said twice.')
        said.add(part)
        _part(words, phrase, part)
    return phrase


def _counted(words: Words, what: str) -> int:
    number = words.number()
    if number < 1:
        raise BadWords(f"{what} are counted from 1.")
    return number


def _way(words: Words, phrase: Phrase) -> None:
    phrase.place = words.room()
    if not words.peek():
        return
    phrase.path = () if words.one_of('part of "walk"', ("via", "directly")) == "directly" else (words.room(),)
    while phrase.path and words.peek():
        phrase.path += (words.room(),)


def _answer(words: Words, phrase: Phrase) -> None:
    if words.at_card():
        phrase.names = words.cards()
    elif words.at_number():
        phrase.option = _counted(words, "Options")
        if words.in_quest:  # The question will tell whether the digit is an option or a place.
            phrase.place = words.chart.places.get(str(phrase.option), NONE)
    elif words.in_quest and len(words.peek().partition(".")[0]) == 1:
        phrase.place = words.chart.link(words.take("a link")) if "." in words.peek() else words.room()
    else:
        word = words.one_of("answer", (*words.cast.seats, "yes", "no", "nothing"))
        if word in ("yes", "no"):
            phrase.option = 1 if word == "yes" else 2
        elif word != "nothing":
            phrase.seat = words.seat_named(word)


def _receiver(words: Words, phrase: Phrase) -> None:
    words.need("to")
    if not words.at_card():
        phrase.seat = words.seat()
        return
    phrase.on = words.card()
    if len(phrase.names) > 1:
        raise BadWords(f"[{phrase.on}] is given one Item at a time.")


def _part(words: Words, phrase: Phrase, part: str) -> None:
    if part == "on":
        _target(words, phrase)
    elif part == "with":
        phrase.partner = words.card()
    elif part == "paying":
        phrase.paying = () if words.skip("nothing") else words.cards()
    elif part == "giving":
        phrase.names = _goods(words, phrase, 1)
    elif part == "taking":
        phrase.taking = _goods(words, phrase, -1)
    elif part == "playing":
        phrase.playing = words.cards()
    elif part == "treasures":
        phrase.treasures = words.number()
    else:
        phrase.first = True


def _goods(words: Words, phrase: Phrase, sign: int) -> tuple[str, ...]:
    """Cards, gold, or cards and then gold."""
    names = () if words.in_quest and words.at_number() else words.cards()
    if words.in_quest and words.at_number():
        if phrase.gold:
            raise BadWords("Gold goes one way in a trade. Name only the difference.")
        phrase.gold = sign * words.number()
        if sign * phrase.gold < 1:
            raise BadWords("An amount of gold is 1 or more.")
        words.need("gold")
    return names


def _target(words: Words, phrase: Phrase) -> None:
    if words.at_card():
        phrase.on = words.card()
        return
    word = words.one_of("target", (*words.cast.seats, "munchkins", "monsters"))
    if word in words.cast.seats:
        phrase.seat = words.seat_named(word)
    else:
        phrase.side = "munchkins" if word == "munchkins" else "monsters"
