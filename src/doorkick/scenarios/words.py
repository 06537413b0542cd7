"""Reading one line of a script word by word, against the seats and cards of its scenario."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from typing import Final

from doorkick.cards.card import Card
from doorkick.scenarios.faults import BadWords, unknown
from doorkick.scenarios.maps import Chart

SEATS: Final = ("Red", "Blue", "Green", "Yellow")

_TOKEN: Final = re.compile(r"\[[^\[\]]*\]|#.*|[^\s\[\]#:,=]+|\S")


def name_key(name: str) -> str:
    """What two spellings of a card's name have in common."""
    return " ".join(unicodedata.normalize("NFC", name).replace("’", "'").split())


class Cast:
    """What a script may name: the seats and cards of its position, and in Quest its places."""

    def __init__(
        self, players: int, cards: Iterable[Card], catalogue: Mapping[str, Card], chart: Chart | None
    ) -> None:
        self.chart = chart
        self.seats = SEATS[:players]
        self._cards = {name_key(card.name): card for card in cards}
        self._catalogue = catalogue

    def card(self, name: str) -> Card:
        # A line about a card that is nowhere would hold, or be refused, whatever the rules did.
        key = name_key(name)
        if key in self._cards:
            return self._cards[key]
        if key in self._catalogue:
            raise BadWords(f"[{name}] is not in this scenario's position.")
        raise unknown("card", name, [*self._cards, *self._catalogue])

    def ability(self, name: str) -> str:
        """The name of an ability, or of a card that has one."""
        key = name_key(name)
        named = _ability_names(self._cards.values())
        if key in named:
            return named[key]
        if key in self._cards and self._cards[key].program.abilities:
            return self._cards[key].name
        if key in self._cards:
            raise BadWords(f"[{name}] has no ability to use.")
        if key in self._catalogue or key in _ability_names(self._catalogue.values()):
            raise BadWords(f"No card in this scenario's position gives [{name}].")
        raise unknown("ability", name, [*named, *self._cards])


def _ability_names(cards: Iterable[Card]) -> dict[str, str]:
    return {name_key(each.name): each.name for card in cards for each in card.program.abilities if each.name}


class Words:
    """A cursor over a line. Each reader takes what it names, or raises `BadWords`."""

    def __init__(self, line: str, cast: Cast) -> None:
        self.cast = cast
        self._left: list[str] = [token for token in _TOKEN.findall(line) if not token.startswith("#")]
        if "[" in self._left or "]" in self._left:
            raise BadWords("The brackets do not match.")

    def peek(self, ahead: int = 0) -> str:
        return self._left[ahead] if ahead < len(self._left) else ""

    def take(self, what: str) -> str:
        if not self._left:
            raise BadWords(f"The line ends where {what} should be.")
        return self._left.pop(0)

    def skip(self, word: str) -> bool:
        """Takes the word if it is next."""
        found = self.peek() == word
        if found:
            self._left.pop(0)
        return found

    def need(self, word: str) -> None:
        found = self.take(f'"{word}"')
        if found != word:
            raise BadWords(f'Expected "{word}", not "{found}".')

    def one_of(self, what: str, choices: Collection[str]) -> str:
        word = self.take(f"the {what}")
        if word not in choices:
            raise unknown(what, word, choices)
        return word

    def seat(self) -> int:
        return self.seat_named(self.take("a seat"))

    def seat_named(self, word: str) -> int:
        if word in self.cast.seats:
            return self.cast.seats.index(word)
        if word in SEATS:
            raise BadWords(f"{word} is not set up in this scenario.")
        raise unknown("seat", word, self.cast.seats)

    @property
    def in_quest(self) -> bool:
        return self.cast.chart is not None

    @property
    def chart(self) -> Chart:
        assert self.cast.chart is not None
        return self.cast.chart

    def room(self) -> int:
        return self.chart.room(self.take("a room"))

    def at_number(self) -> bool:
        return re.fullmatch(r"-?[0-9]{1,9}", self.peek()) is not None

    def number(self) -> int:
        is_number = self.at_number()
        word = self.take("a number")
        if not is_number:
            raise BadWords(f'Expected a number, not "{word}".')
        return int(word)

    def at_card(self) -> bool:
        return self.peek().startswith("[")

    def bracketed(self) -> str:
        word = self.take("a name in brackets")
        if not word.startswith("["):
            raise BadWords(f'Expected a name in brackets, not "{word}".')
        return word[1:-1]

    def card(self) -> str:
        return self.cast.card(self.bracketed()).name

    def cards(self) -> tuple[str, ...]:
        names = [self.card()]
        while self.at_card():
            names.append(self.card())
        return tuple(names)

    def finish(self) -> None:
        if self._left:
            raise BadWords(f'Did not expect "{self._left[0]}" here.')
