"""The names of seats, cards, places and terms."""

from collections.abc import Sequence
from typing import Final

from doorkick.engine.board import ROW, SIDES
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import View
from doorkick.language.words import counted

_COMPASS: Final = {-ROW: "north", 1: "east", ROW: "south", -1: "west"}


def listing(words: list[str]) -> str:
    return "".join(words) if len(words) < 2 else f"{', '.join(words[:-1])} and {words[-1]}"


def percent(chance: float) -> str:
    """Only what is certain is 0% or 100%."""
    return f"{round(100 * chance) if chance in (0.0, 1.0) else min(99, max(1, round(100 * chance)))}%"


class Namer:
    def __init__(self, view: View, names: Sequence[str]) -> None:
        if names and len(names) != len(view.seats):
            raise ValueError(f"There are {len(view.seats)} seats, and {len(names)} names for them.")
        self.view: Final = view
        self._names: Final = names

    def seat(self, seat: int) -> str:
        if seat == NONE:
            return "nobody"
        return self._names[seat] if self._names else f"seat {seat}"

    def card(self, card: int) -> str:
        """A monster's copy goes by the monster's name."""
        fight = self.view.fight
        for monster in fight.monsters if fight is not None else ():
            if monster.card == card:
                return self.view.cards.faces[monster.face].name
        return "it" if card == NONE else self.view.cards.faces[card].name

    def means(self, move: Move) -> str:
        """The ability that the move uses, if that has a name; or else its card."""
        powers = self.view.cards.faces[move.card].powers
        is_ability = move.kind == "use" and 0 < move.ability <= len(powers)
        return (powers[move.ability - 1].ability.name if is_ability else "") or self.card(move.card)

    def cards(self, cards: Sequence[int]) -> str:
        return listing([self.card(card) for card in cards]) or "nothing"

    def place(self, place: int) -> str:
        """A room, a link, or where a room has yet to be found. The seat's own room is the first landmark."""
        board = self.view.board
        assert board is not None
        rooms = {room.place: self.card(room.card) for room in board.rooms}
        if place in rooms:
            return rooms[place]
        links = {link.place: link.face for link in board.links}
        landmarks = [board.pawns[self.view.seat].place, *rooms]
        for room in landmarks:
            for side in SIDES:
                if room in rooms and room + side == place:
                    return f"the {_COMPASS[side]} side of {rooms[room]}"
                if room in rooms and room + 2 * side == place and links.get(room + side, "wall") != "wall":
                    return f"the unexplored room {_COMPASS[side]} of {rooms[room]}"
        return "an unexplored room"

    def fee(self, deal: Move) -> str:
        """What the fighter pays the helper."""
        parts = [counted(deal.treasures, "Treasure")] if deal.treasures else []
        if deal.first and deal.treasures:
            parts[0] += " (first pick)"
        return self.goods(deal.cards + deal.playing, deal.gold, parts)

    def goods(self, cards: tuple[int, ...], gold: int, besides: Sequence[str] = ()) -> str:
        parts = [*besides, *[self.card(card) for card in cards]]
        if gold > 0:
            parts.append(f"{gold:,} gold")
        return listing(parts) or "nothing"
