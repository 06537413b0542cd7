"""Follows Quest's map, to see that each room and link laid was the one that its pick gives."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from doorkick.replays.decks import Misdeal
from doorkick.replays.facts import NOTHING, Board, Box, Draw, Facts, Happening, LaidLink, LaidRoom
from doorkick.replays.recording import Plain

_SIDES: Final = (-1000, 1, 1000, -1)
_ORDINARY: Final = ("open", "door", "locked", "hidden", "wall")


class _Picks:
    """One step's. Those that lay nothing, such as a blind draw from a hand, lie among them unlabelled."""

    def __init__(self, draws: Sequence[Draw]) -> None:
        self._left = list(draws)

    def take(self, sizes: Sequence[int], fits: Sequence[Sequence[int]]) -> list[int] | None:
        """The results of the next run of picks among these `sizes` that `fits`. A size of 1 takes none."""
        for start in range(len(self._left) + 1):
            rest = iter(self._left[start:])
            run = [next(rest, Draw("pick", 0)) if size > 1 else Draw("pick", 0, 0, 1) for size in sizes]
            if all(
                it.among == size and it.result in fit for it, size, fit in zip(run, sizes, fits, strict=True)
            ):
                self._left = list(rest)
                return [it.result for it in run]
        return None


class Dungeon:
    """Give it each step in turn. Its methods raise `Misdeal`."""

    def __init__(self, cards: Sequence[Plain]) -> None:
        self._cards = cards
        self._box: Box | None = None
        self._rooms: dict[int, LaidRoom] = {}
        self._links: dict[int, LaidLink] = {}
        self._shown: dict[int, LaidLink] = {}
        """The links as a table last had them, and likewise the rooms."""
        self._shown_rooms: tuple[LaidRoom, ...] = ()
        self.rooms_laid = 0
        self.links_laid = 0

    def deal(self, opening: Facts) -> None:
        board, box = opening.table.board if opening.table else None, opening.box
        rooms = [n for n, it in enumerate(self._cards) if it.get("kind") == "room" and not it.get("type")]
        if board is None and box is None and not rooms:
            return
        if board is None or box is None or board.rooms is None or board.links is None:
            raise Misdeal("The deal does not record the board, and the rooms and links in the box.")
        tiles = [[side.card for side in tile] for tile in box.tiles]
        in_order = tiles == sorted(map(sorted, tiles))
        if not in_order or not all(tiles) or sorted(card for tile in tiles for card in tile) != rooms:
            raise Misdeal("The box does not hold all of the game's rooms, in number order.")
        if (
            len(board.rooms) != 1
            or board.rooms[0].card in rooms
            or any(it.piece != NOTHING for it in board.links)
        ):
            raise Misdeal("The game starts with more than the Entrance laid.")
        self._box, self._shown_rooms = box, board.rooms
        self._rooms = {room.place: room for room in board.rooms}
        self._shown = {link.place: link for link in board.links}
        self._links = dict(self._shown)

    def follow(self, step: Facts) -> None:
        if self._box is None:
            return
        board = step.table.board if step.table else None
        if board and board.links is not None:
            self._shown = {link.place: link for link in board.links}
        picks, bare = _Picks(step.draws("pick")), list[int]()
        out = {link.piece for link in self._links.values()}
        for event in step.events:
            if event.kind == "explore" and not bare:
                self._explore(self._box, event, picks)
                bare = [event.place + side for side in _SIDES if event.place + side not in self._links]
            elif event.kind == "link" and event.amount and event.place in self._links:
                self._change(self._box, event, picks, out)
            elif event.kind == "link" and bare[:1] == [event.place]:
                if not self._draw(self._box, event, picks, "any"):
                    raise Misdeal(
                        f"The {event.word!r} link at {event.place} is not the one that its pick gives."
                    )
                out.add(self._links[bare.pop(0)].piece)
            elif event.kind in ("explore", "link"):
                raise Misdeal("Links are not laid on the bare sides of a new room, clockwise from the north.")
        if bare:
            raise Misdeal(f"The new room has no link at {bare[0]}.")
        if step.table is not None:
            self._compare(board)

    def _explore(self, box: Box, event: Happening, picks: _Picks) -> None:
        laid = {room.card for room in self._rooms.values()}
        tiles = [tile for tile in box.tiles if laid.isdisjoint(side.card for side in tile)]
        found = [
            (n, up) for n, tile in enumerate(tiles) for up, it in enumerate(tile) if it.card == event.card
        ]
        if not found or event.place in self._rooms:
            raise Misdeal(f"Card {event.card} is not a room in the box, or {event.place} is not empty.")
        n, up = found[0]
        picked = picks.take([len(tiles), len(tiles[n]), len(_SIDES)], [[n], [up], range(len(_SIDES))])
        if picked is None:
            name = self._cards[event.card].get("name")
            raise Misdeal(f"The room {name!r} (card {event.card}) is not the one that its picks give.")
        arrows = tuple((side + picked[2]) % len(_SIDES) for side in tiles[n][up].arrows)
        self._rooms[event.place] = LaidRoom(event.place, event.card, arrows)
        self.rooms_laid += 1

    def _draw(self, box: Box, event: Happening, picks: _Picks, wanted: str) -> bool:
        """Lays the link, if a pick gives one with its face."""
        laid = {link.piece for link in self._links.values()}
        spare = [
            LaidLink(event.place, faces[up], faces[1 - up], piece)
            for piece, faces in enumerate(box.links)
            for up in (0, 1)
            if piece not in laid and wanted in ("any", _sort_of(faces[up]))
        ] or [LaidLink(event.place, "wall", "wall")]
        picked = picks.take([len(spare)], [[n for n, link in enumerate(spare) if link.face == event.word]])
        if picked is not None:
            self._links[event.place] = spare[picked[0]]
            self.links_laid += 1
        return picked is not None

    def _change(self, box: Box, event: Happening, picks: _Picks, out: set[int]) -> None:
        """A card may turn, flip or swap the pieces that are `out`. Any other has to be picked."""
        shown = self._shown.get(event.place, self._links[event.place])
        if shown.piece in out:
            printed = box.links[shown.piece] if shown.piece != NOTHING else ()
            if event.word not in (*_ORDINARY, *printed):
                raise Misdeal(f"The link at {event.place} has no {event.word!r} Portal on either face.")
            self._links[event.place] = replace(shown, face=event.word)
        elif self._draw(box, event, picks, _sort_of(event.word)):
            out.add(self._links[event.place].piece)

    def _compare(self, board: Board | None) -> None:
        if board is None:
            raise Misdeal("The table has no board.")
        self._shown_rooms = self._shown_rooms if board.rooms is None else board.rooms
        if self._shown_rooms != tuple(self._rooms.values()):
            raise Misdeal("The table shows other rooms than those picked, or turned another way.")
        pieces = [link.piece for link in self._shown.values() if link.piece != NOTHING]
        if self._shown != self._links or len(set(pieces)) != len(pieces):
            raise Misdeal("The table shows other links than those that were picked and changed.")


def _sort_of(face: str) -> str:
    return "ordinary" if face in _ORDINARY else "portal"
