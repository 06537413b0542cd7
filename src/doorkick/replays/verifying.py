"""Checking a recording against its seed.

Chance is worked out here afresh, and not by the engine: a file must pass whatever the engine becomes.
"""

from collections import Counter
from collections.abc import Iterator
from hashlib import shake_256
from struct import unpack

import msgspec
from msgspec import Struct

from doorkick.replays.decks import Decks, Misdeal
from doorkick.replays.dungeon import Dungeon
from doorkick.replays.facts import Draw, Facts, facts_of
from doorkick.replays.recording import Recording, seed_hash


class Fault(Struct, frozen=True):
    step: int | None
    """Its place in the file's `steps`, from 0; None for a fault of the whole file."""
    turn: int | None
    reason: str


class Verdict(Struct, frozen=True):
    fair: bool
    seed: str
    seed_hash: str
    steps: int
    dice: int
    picks: int
    shuffles: int
    cards_drawn: int
    unchecked: int
    """Uses of streams that this release does not know."""
    faults: tuple[Fault, ...]
    rooms_laid: int = 0
    links_laid: int = 0
    arranged: bool = False
    """The deal was not left to chance, so it is not `fair` even with no faults. No card was followed."""


def verify(recording: Recording) -> Verdict:
    audit = _Audit(recording)
    actual = seed_hash(recording.seed)
    if actual == recording.seed_hash:
        faults = list(audit.faults())
    else:
        # Every die would differ too, and say nothing more.
        faults = [Fault(None, None, f"The seed's hash is {actual}, not the published {recording.seed_hash}.")]
    return Verdict(
        fair=not faults and not audit.arranged,
        seed=recording.seed,
        seed_hash=recording.seed_hash,
        steps=len(recording.steps),
        dice=audit.checked["die"],
        picks=audit.checked["pick"],
        shuffles=audit.checked["shuffle"],
        cards_drawn=audit.decks.drawn,
        unchecked=audit.unchecked,
        faults=tuple(faults),
        rooms_laid=audit.dungeon.rooms_laid,
        links_laid=audit.dungeon.links_laid,
        arranged=audit.arranged,
    )


class _Audit:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.decks = Decks(recording.cards)
        self.dungeon = Dungeon(recording.cards)
        self.arranged = recording.steps[0].arranged
        self.misdealt = False
        self.checked: Counter[str] = Counter()
        self.due: Counter[str] = Counter()
        self.unchecked = 0

    def faults(self) -> Iterator[Fault]:
        turn, phase = 0, ""
        for number, step in enumerate(self.recording.steps):
            try:
                facts = facts_of(step)
            except msgspec.ValidationError as error:
                yield Fault(number, turn, f"The step is damaged: {error}.")
                return
            if facts.table is not None:
                turn, phase = facts.table.turn_number, facts.table.phase
            self.unchecked += len(step.chances) - len(facts.chances)
            for reason in self._reasons(number, facts):
                yield Fault(number, turn, reason)
        if phase != "over":
            yield Fault(None, None, "The recording stops before the game is over.")

    def _reasons(self, number: int, facts: Facts) -> Iterator[str]:
        for draw in facts.chances:
            due = self.due[draw.stream]
            if draw.n != due:
                yield f"{draw.stream.title()} {due} is due, but number {draw.n} is recorded."
            self.due[draw.stream] = draw.n + 1
            self.checked[draw.stream] += 1
            if reason := _mismatch(self.recording.seed, draw):
                yield reason
        shown, rolled = [it.amount for it in facts.told("roll")], [it.result for it in facts.draws("die")]
        if shown != rolled:
            yield f"The log shows the rolls {shown}, but the recorded dice are {rolled}."
        for roll, die in zip(facts.told("roll"), facts.draws("die"), strict=False):
            if die.among != (10 if roll.word == "power" else 0):
                yield f"Die {die.n} has {die.among or 6} faces. A Power's has 10, and any other 6."
        if not self.misdealt and not self.arranged:
            try:
                (self.decks.follow if number else self.decks.deal)(facts)
                (self.dungeon.follow if number else self.dungeon.deal)(facts)
            except Misdeal as error:
                self.misdealt = True
                yield str(error)


def _words(seed: str, draw: Draw, count: int) -> tuple[int, ...]:
    return unpack(f">{count}Q", shake_256(f"{seed}:{draw.stream}:{draw.n}".encode()).digest(8 * count))


def _mismatch(seed: str, draw: Draw) -> str | None:
    name = f"{draw.stream.title()} {draw.n}"
    if draw.stream == "shuffle":
        cards = list(draw.before)
        for place, word in reversed(list(enumerate(_words(seed, draw, len(cards))))):
            other = word % (place + 1)
            cards[place], cards[other] = cards[other], cards[place]
        return None if tuple(cards) == draw.after else f"{name} is not in the order that the seed gives."
    if draw.stream == "pick" and draw.among < 1:
        return f"{name} is among {draw.among} things."
    (word,) = _words(seed, draw, 1)
    right = word % (draw.among or 6) + 1 if draw.stream == "die" else word % draw.among
    return (
        None if draw.result == right else f"{name} is recorded as {draw.result}, but the seed gives {right}."
    )
