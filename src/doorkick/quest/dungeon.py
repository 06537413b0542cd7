"""The geometry of a map: what lies where, which Portals match, and which rooms are adjacent."""

from functools import lru_cache
from typing import Final

from doorkick.cards.dungeon import PORTALS
from doorkick.engine.board import ENTRANCE, ROW, SIDES, LaidLink, Portal, Room
from doorkick.engine.moves import NONE
from doorkick.quest.records import Map

_MARGIN: Final = 2
"""No room is laid this near the edge of the grid, where places would run into the next row."""


def sides_of(link: int) -> tuple[int, int]:
    """The two places that a link lies between."""
    return (link - 1, link + 1) if link % 2 else (link - ROW, link + ROW)


def is_fixed(link: int) -> bool:
    return ENTRANCE in sides_of(link)


def _is_on_the_grid(place: int) -> bool:
    return _MARGIN < place % ROW < ROW - _MARGIN and _MARGIN < place // ROW < ROW - _MARGIN


class Way:
    """From a room, across a link with this face or into it and out of the Portal `exit`, to a place."""

    def __init__(self, to: int, link: int, face: str, exit: int = NONE) -> None:
        self.to: Final = to
        self.link: Final = link
        self.face: Final = face
        self.exit: Final = exit


class Dungeon:
    def __init__(self, plan: Map) -> None:
        self.rooms: Final[dict[int, Room]] = {room.place: room for room in plan.rooms}
        self.links: Final[dict[int, LaidLink]] = {link.place: link for link in plan.links}
        self._portals: Final[dict[int, str]] = {
            link.place: link.face for link in plan.links if link.face in PORTALS
        }
        self.portals: Final = tuple([Portal(place, tuple(self.matches(place))) for place in self._portals])
        self.frontier: Final = tuple(
            sorted(
                {
                    place
                    for link in plan.links
                    for place in sides_of(link.place)
                    if link.face != "wall" and self.is_vacant(place)
                }
            )
        )
        self._ways: Final[dict[int, list[Way]]] = {}
        self._adjacent: Final[dict[int, list[int]]] = {}

    def is_vacant(self, place: int) -> bool:
        return place not in self.rooms and _is_on_the_grid(place)

    def matches(self, link: int, all_wild: bool = False) -> list[int]:
        """The other Portals that this link leads to; none if it is no Portal."""
        color = self._portals.get(link)
        if color is None:
            return []
        return [
            place
            for place, other in self._portals.items()
            if place != link and (all_wild or color == other or "wild" in (color, other))
        ]

    def ways(self, place: int, all_wild: bool = False) -> list[Way]:
        """The four plain crossings out of a room, walls included, and then every jump."""
        if not all_wild and place in self._ways:
            return self._ways[place]
        found = [Way(place + 2 * side, place + side, self.links[place + side].face) for side in SIDES]
        for plain in found[:]:
            for portal in self.matches(plain.link, all_wild):
                found += [Way(to, plain.link, plain.face, portal) for to in sides_of(portal) if to != place]
        if not all_wild:
            self._ways[place] = found
        return found

    def portal_ways(self, place: int, all_wild: bool = False) -> list[Way]:
        return self.ways(place, all_wild)[len(SIDES) :]

    def adjacent(self, place: int) -> list[int]:
        """The rooms joined to this one by anything but a wall, Portals included."""
        if place not in self._adjacent:
            joined = [way.to for way in self.ways(place) if way.face != "wall" and way.to in self.rooms]
            self._adjacent[place] = list(dict.fromkeys(joined))
        return self._adjacent[place]

    def next_door(self, place: int) -> list[int]:
        """The same, as a monster sees it: a Portal is only a passage."""
        return [
            way.to for way in self.ways(place)[: len(SIDES)] if way.face != "wall" and way.to in self.rooms
        ]

    def jumps(self, place: int, all_wild: bool = False, link: int = NONE) -> list[int]:
        """The rooms that a jump from this one can come out in; with a `link`, a jump through that."""
        ways = [way for way in self.portal_ways(place, all_wild) if link in (NONE, way.link)]
        return list(dict.fromkeys([way.to for way in ways if way.to in self.rooms]))

    def joined_to_entrance(self) -> list[int]:
        found = [ENTRANCE]
        for place in found:
            found += [other for other in self.adjacent(place) if other not in found]
        return found


@lru_cache(maxsize=256)
def dungeon_of(plan: Map) -> Dungeon:
    return Dungeon(plan)
