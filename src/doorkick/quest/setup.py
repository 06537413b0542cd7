"""The board at the start of a game, or as a position describes it."""

from typing import Final

from msgspec.structs import replace

from doorkick.cards.card import Card
from doorkick.cards.dungeon import ENTRANCE_TYPE
from doorkick.engine.board import ENTRANCE, SIDES, LaidLink, Pile, Room
from doorkick.engine.faces import MONSTER, ROOM
from doorkick.quest import health, invariants
from doorkick.quest.position import BoardSetup
from doorkick.quest.records import Board, Map, Pawn, Roamer
from doorkick.rules import setup
from doorkick.rules.game import RunningGame
from doorkick.rules.position import Position
from doorkick.rules.state import State

GOLD: Final = 300
HAND: Final = 3
FULL_HAND: Final = 4

_EXITS: Final = tuple([LaidLink(ENTRANCE + side, "open", "open") for side in SIDES])


def set_up(state: State) -> None:
    """Of several Entrances, the last pack's is used."""
    faces = state.faces
    card = max([n for n, face in enumerate(faces) if face.deck == ROOM and face.card.type == ENTRANCE_TYPE])
    entrance = Room(ENTRANCE, card, faces[card].card.arrows)
    state.board = Board(Map((entrance,), _EXITS), (Pawn(ENTRANCE),) * len(state.seats))
    for seat in state.seats:
        seat.gold = GOLD
        seat.room = card


def _untiled(cards: list[Card]) -> tuple[Card, ...]:
    """In a position, each mention of a room is a tile of its own."""
    return tuple([replace(card, tile=0) for card in cards])


def arrange(position: Position, plan: BoardSetup) -> RunningGame:
    """Seat 0's turn begins, with its draw. Raises `ValueError` if no game could reach the position."""
    rooms = _untiled([room.card for room in plan.rooms])
    standees = tuple([each.card for each in plan.standees])
    setup.check_backs(rooms + plan.next_rooms, "room")
    setup.check_backs(standees + plan.monsters, "monster")
    for card in [card for room in plan.rooms for card in room.dropped if not card.is_item]:
        raise ValueError(f"{card.name} cannot lie in a room, since it is not an Item.")
    if [card.type for card in rooms + plan.next_rooms].count(ENTRANCE_TYPE) != 1:
        raise ValueError("A dungeon has one Entrance.")
    more = [rooms, _untiled(list(plan.next_rooms)), standees, plan.monsters]
    state, numbers = setup.lay_out(position, more + [room.dropped for room in plan.rooms], plan.next_links)
    state.decks[MONSTER] = numbers[3][::-1]
    piles = [Pile(room.place, tuple(numbers[4 + n]), room.gold) for n, room in enumerate(plan.rooms)]
    state.board = Board(
        _map(plan, numbers[0]),
        tuple([Pawn(pawn.place, pawn.hits) for pawn in plan.pawns]),
        tuple([Roamer(numbers[2][n], each.place, each.owner) for n, each in enumerate(plan.standees)]),
        tuple([pile for pile in piles if pile.cards or pile.gold]),
        in_order=True,
    )
    _seat_the_pawns(state, plan, numbers[0])
    for fault in invariants.faults(state):
        raise ValueError(fault)
    return setup.start(state)


def _map(plan: BoardSetup, cards: list[int]) -> Map:
    rooms = [Room(room.place, cards[n], room.card.arrows, room.searched) for n, room in enumerate(plan.rooms)]
    walls = [LaidLink(room.place + side, "wall", "wall") for room in rooms for side in SIDES]
    given = [LaidLink(link.place, link.face, link.back) for link in plan.links]
    links = {link.place: link for link in [*walls, *_EXITS, *given]}
    return Map(tuple(rooms), tuple(links.values()))


def _seat_the_pawns(state: State, plan: BoardSetup, cards: list[int]) -> None:
    rooms = {room.place: cards[n] for n, room in enumerate(plan.rooms)}
    if len(plan.pawns) != len(state.seats) or any(pawn.place not in rooms for pawn in plan.pawns):
        raise ValueError("Each seat must stand in a room of the map.")
    for seat in state.seats:
        pawn = plan.pawns[seat.number]
        seat.room, seat.gold = rooms[pawn.place], pawn.gold
        if not 0 <= pawn.hits < health.full_health(state, seat):
            raise ValueError(f"Seat {seat.number} cannot have {pawn.hits} hits and be alive.")
