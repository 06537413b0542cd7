"""The fixed list of actions, and how a listed move is spelled in them."""

from typing import Final

from doorkick.engine.board import SIDES
from doorkick.engine.library import Library
from doorkick.engine.moves import NONE, Move
from doorkick.quest.board import board
from doorkick.rules import offers
from doorkick.rules.state import State

COMPASS: Final = ("north", "east", "south", "west")
COINS: Final = (1000, 500, 100, 10, 1)
NUMBERS: Final = 12
"""A larger number is `more` for each 12, and then the rest."""

# What an action is wanted for. The first six tell listed moves apart, and the rest fill one in.
MOVE: Final = 0
NUMBER: Final = 1
SEAT: Final = 2
TARGET: Final = 3
PARTNER: Final = 4
WAY: Final = 5
CARDS: Final = 6
TRADE: Final = 7
HELP: Final = 8
STAGES: Final = ("move", "number", "seat", "target", "partner", "way", "cards", "trade", "help")

_SHARED_WORDS: Final = ("pass", "end", "object", "leave", "choose")
_CARD_GAME_WORDS: Final = ("kick", "loot", "sell")
_QUEST_WORDS: Final = ("engage", "search", "rest", "gather", "buy")
_SEAT_VERBS: Final = ("trade", "ask", "offer", "give", "accept", "decline", "withdraw")
_CARD_VERBS: Final = ("play", "use", "discard", "equip", "unequip", "entrust")


class Actions:
    """Seats are counted from the mover's, and rooms in the order that they were laid."""

    def __init__(self, cards: Library, players: int) -> None:
        is_quest = cards.game == "quest"
        self.players: Final = players
        self.names: Final[list[str]] = []
        words = list(_SHARED_WORDS) + (list(_QUEST_WORDS) if is_quest else list(_CARD_GAME_WORDS))
        self._words: Final = {word: self._add([word]) for word in words}
        self.done: Final = self._add(["done"])
        self.none: Final = self._add(["none"])
        self.first: Final = self._add(["first"])
        self.munchkins: Final = self._add(["munchkins", "monsters"])
        self.more: Final = self._add(["more"])
        self.number: Final = self._add([f"number {number + 1}" for number in range(NUMBERS)])
        seats = [f"+{seat}" for seat in range(players)]
        self.seat: Final = self._add_each("seat", seats)
        self._seat_verbs: Final = {verb: self._add_each(verb, seats) for verb in _SEAT_VERBS}

        coins = [f"{coin} gold" for coin in COINS] if is_quest else []
        self.has_gold: Final = is_quest
        self.pay: Final = self._add_each("pay", coins)
        self.charge: Final = self._add_each("charge", coins)
        rooms = [str(room) for room in range(room_count(cards))]
        sides = [f"{room} {side}" for room in rooms for side in COMPASS]
        self.room: Final = self._add_each("room", rooms)
        self.link: Final = self._add_each("link", sides)
        self.beyond: Final = self._add_each("beyond", sides)

        labels = card_labels(cards)
        self.card: Final = self._add_each("card", labels)
        verbs = [*_CARD_VERBS, "drop" if is_quest else "trouble"]
        self._card_verbs: Final = {verb: self._add_each(verb, labels) for verb in verbs}
        self.size: Final = len(self.names)

    def _add(self, names: list[str]) -> int:
        start = len(self.names)
        self.names.extend(names)
        return start

    def _add_each(self, verb: str, objects: list[str]) -> int:
        return self._add([f"{verb} {each}" for each in objects])

    def _from(self, mover: int, seat: int) -> int:
        return (seat - mover + self.players) % self.players

    def opening(self, state: State, mover: int, move: Move) -> int:
        """The first action of a listed move. Most moves need no other."""
        kind: str = move.kind
        if move.card != NONE:
            return self._card_verbs[kind] + move.card
        if move.seat != NONE:
            start = self.seat if kind == "choose" else self._seat_verbs[kind]
            return start + self._from(mover, move.seat)
        if move.offer:
            offer = offers.find(state, move.offer)
            assert offer is not None
            return self._seat_verbs[kind] + self._from(mover, offer.to if offer.by == mover else offer.by)
        if move.place != NONE:
            return self._place(state, move.place)
        if move.option:
            return self._number(move.option)[0]
        # Charity that is discarded goes to no rival.
        return self._seat_verbs[kind] if kind == "give" else self._words[kind]

    def sequel(self, state: State, mover: int, move: Move) -> list[tuple[int, int]]:
        """The stages and actions that tell a move from others with the same opening."""
        if move.option:
            return [(NUMBER, action) for action in self._number(move.option)[1:]]
        if move.offer:
            offer = offers.find(state, move.offer)
            assert offer is not None
            return [(NUMBER, self.number + int(offer.kind == "help"))]
        if move.place != NONE:
            return [(WAY, self._place(state, place)) for place in move.path] + [(WAY, self.done)]
        abilities = self._number(move.ability) if move.ability else [self.none]
        if move.side:
            whom = self.munchkins + int(move.side == "monsters")
        else:
            whom = self.none if move.seat == NONE else self.seat + self._from(mover, move.seat)
        cards = [(TARGET, self._card(move.on)), (PARTNER, self._card(move.partner))]
        return [(NUMBER, action) for action in abilities] + [(SEAT, whom)] + cards

    def _card(self, card: int) -> int:
        return self.none if card == NONE else self.card + card

    def _number(self, number: int) -> list[int]:
        return [self.more] * ((number - 1) // NUMBERS) + [self.number + (number - 1) % NUMBERS]

    def _place(self, state: State, place: int) -> int:
        """A link, or a place still unexplored, goes by the first room that it is beside."""
        rooms = board(state).map.rooms
        for number, room in enumerate(rooms):
            if room.place == place:
                return self.room + number
        for number, room in enumerate(rooms):
            away = place - room.place
            for side, step in enumerate(SIDES):
                if away in (step, 2 * step):
                    return (self.link if away == step else self.beyond) + len(SIDES) * number + side
        raise AssertionError(f"The place {place} is beside no room.")


def room_count(cards: Library) -> int:
    return len(cards.tiles) + 1 if cards.game == "quest" else 0


def card_labels(cards: Library) -> list[str]:
    return [f"#{number} {card.name}" for number, card in enumerate(cards.all)]
