"""Chance, as a fixed function of the seed, a stream and a count, so that a game stores only the counts.

The nth use of a stream reads 64-bit big-endian words from SHAKE-256 of the ASCII text `{seed}:{stream}:{n}`,
with the seed in lower-case hexadecimal and n from 0. A number below k is the next word modulo k. The hash is
one-way, so what players see says nothing about the seed.
"""

from hashlib import shake_256
from struct import unpack

from doorkick.engine.chance import Chance


class OutOfDice(Exception):
    """A position that lists its rolls needed one more."""


def words(seed: str, stream: str, n: int, count: int) -> tuple[int, ...]:
    return unpack(f">{count}Q", shake_256(f"{seed}:{stream}:{n}".encode()).digest(8 * count))


class Dice:
    """The streams `die`, `pick` (a blind choice, and the first seat) and `shuffle`."""

    def __init__(self, seed: str, rolls: int = 0, picks: int = 0, shuffles: int = 0) -> None:
        self.seed = seed
        self.rolls = rolls
        self.picks = picks
        self.shuffles = shuffles
        self.loaded: tuple[int, ...] | None = None
        self.drawn: list[Chance] = []
        """What this object has drawn. It is neither copied nor saved."""

    def copy(self) -> "Dice":
        twin = Dice(self.seed, self.rolls, self.picks, self.shuffles)
        twin.loaded = self.loaded
        return twin

    def roll(self, faces: int = 6) -> int:
        n = self.rolls
        if self.loaded is not None and n >= len(self.loaded):
            raise OutOfDice(f"The game needs die number {n + 1}, and the position lists {len(self.loaded)}.")
        pips: int = words(self.seed, "die", n, 1)[0] % faces + 1 if self.loaded is None else self.loaded[n]
        if pips > faces:
            raise ValueError(f"Die number {n + 1} has {faces} faces, and the position lists a {pips} for it.")
        self.rolls += 1
        self.drawn.append(Chance("die", n, pips, 0 if faces == 6 else faces))
        return pips

    def pick(self, among: int) -> int:
        place = words(self.seed, "pick", self.picks, 1)[0] % among
        self.drawn.append(Chance("pick", self.picks, place, among))
        self.picks += 1
        return place

    def shuffle(self, cards: list[int]) -> None:
        """Fisher-Yates from the end: place i swaps with place `word[i] % (i + 1)`."""
        drawn = words(self.seed, "shuffle", self.shuffles, len(cards))
        before = tuple(cards)
        for i in range(len(cards) - 1, 0, -1):
            j = drawn[i] % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
        self.drawn.append(Chance("shuffle", self.shuffles, before=before, after=tuple(cards)))
        self.shuffles += 1
