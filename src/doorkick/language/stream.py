"""A text as the grammar sees it: its words, and where in a sentence the reading stands."""

from typing import Any, Literal, NamedTuple

from doorkick.cards.card import Kind
from doorkick.language.vocabulary import Vocabulary
from doorkick.language.words import split

Voice = Literal["you", "they", "each"]
"""Whose verbs are expected: "lose your", "lose their" or "loses their"."""

Span = tuple[int, int]


class Scope(NamedTuple):
    voice: Voice = "you"
    setting: Literal["befalls", "played", "used"] = "befalls"
    """Effects befall you (Bad Stuff, a Curse, a trigger), or you play a card or use an ability for them."""
    among_rules: bool = False
    """A later sentence that could be a rule of its own is one."""
    rolls: int = 0
    """How many die rolls enclose this place."""


class Stream(list[str]):
    def __init__(self, text: str, kind: Kind, vocabulary: Vocabulary) -> None:
        found = split(text)
        super().__init__(word for word, _, _ in found)
        self.text = text
        self.kind = kind
        self.vocabulary = vocabulary
        self.scope = Scope()
        self.depth = 0
        self.memo: dict[tuple[str, int, Scope], Any] = {}
        self._spans = [(start, end) for _, start, end in found]
        self._origins: dict[int, tuple[object, Span]] = {}

    def word(self, index: int) -> str:
        return self[index] if 0 <= index < len(self) else ""

    def span(self, first: int, after: int) -> Span:
        """The characters under these words; past the last word, the place just after it."""
        if first >= len(self):
            end = len(self.text.rstrip())
            return end, end + 1
        return self._spans[first][0], self._spans[max(first, min(after, len(self)) - 1)][1]

    def sentence_start(self, index: int) -> int:
        return max((at + 1 for at in range(min(index, len(self) - 1)) if self[at] == "."), default=0)

    def between(self, span: Span) -> list[str]:
        return [
            word for word, (start, _) in zip(self, self._spans, strict=True) if span[0] <= start < span[1]
        ]

    def quote(self, first: int, after: int) -> str:
        start, end = self.span(first, after)
        return self.text[start:end]

    def sentence(self, first: int, after: int) -> str:
        """As `quote`, with the full stop that follows."""
        return self.quote(first, after + (self.word(after) == "."))

    def mark(self, node: object, span: Span) -> None:
        """Remember the words that a node came from. Holding the node keeps its id from being reused."""
        self._origins.setdefault(id(node), (node, span))

    def origin(self, node: object) -> Span | None:
        found = self._origins.get(id(node))
        return found[1] if found else None
