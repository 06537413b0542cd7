"""Quest's board, which is all public, written as seat 0 would see it."""

from doorkick.encoding.layout import DICE_SHOWN, Layout, put, put_gold
from doorkick.engine.board import ENTRANCE, ROW, SIDES
from doorkick.engine.moves import NONE
from doorkick.engine.views import BoardView
from doorkick.rules.records import Fight


def write_place(row: bytearray, start: int, place: int) -> None:
    """How many rooms it is to the east of the Entrance, and then to the south."""
    put(row, start, (place % ROW - ENTRANCE % ROW) // 2)
    put(row, start + 1, (place // ROW - ENTRANCE // ROW) // 2)


def write_map(row: bytearray, layout: Layout, board: BoardView) -> None:
    """The part that changes only with the rooms and links."""
    table, fields = layout.table, layout.table.room
    faces = {link.place: link.face for link in board.links}
    for number, room in enumerate(board.rooms):
        start = table.rooms + number * len(fields.names)
        put(row, table.in_room + room.card, number + 1)
        row[start + fields.laid] = 1
        write_place(row, start + fields.place, room.place)
        if room.searched:
            row[start + fields.searched[room.searched]] = 1
        for side, step in enumerate(SIDES):
            row[start + fields.links[side][faces[room.place + step]]] = 1
        for colour, side in enumerate(room.arrows):
            row[start + fields.arrows + colour] = side + 1


def write_pieces(row: bytearray, layout: Layout, board: BoardView) -> None:
    table, fields = layout.table, layout.table.room
    numbers = {room.place: number for number, room in enumerate(board.rooms)}
    put(row, table.board, board.rooms_left)
    if board.die:
        row[table.die + board.die - 1] = 1
    for seat, pawn in enumerate(board.pawns):
        start = layout.start_of(seat)
        counts = [pawn.health, pawn.full_health, pawn.moves, pawn.full_moves, pawn.gold // 100]
        for place, count in enumerate([*counts, pawn.packed, pawn.backpack]):
            put(row, start + layout.seat.pawn + place, count)
        row[start + layout.seat.room + numbers[pawn.place]] = 1
    for standee in board.standees:
        number = numbers[standee.place]
        start = table.rooms + number * len(fields.names)
        put(row, start + fields.monsters, row[start + fields.monsters] + 1)
        put(row, start + fields.strength, row[start + fields.strength] + standee.strength)
        for card in [standee.card, *standee.enhancers]:
            put(row, table.in_room + card, number + 1)
        if standee.owner != NONE:
            row[layout.start_of(standee.owner) + layout.seat.owns + standee.card] = 1
    for pile in board.piles:
        number = numbers[pile.place]
        start = table.rooms + number * len(fields.names)
        put_gold(row, start + fields.gold, pile.gold)
        put(row, start + fields.cards, len(pile.cards))
        for card in pile.cards:
            put(row, table.in_room + card, number + 1)


def write_dice(row: bytearray, layout: Layout, fight: Fight) -> None:
    table = layout.table
    put(row, table.board + 1, round(100 * (fight.chance or 0.0)))
    row[table.board + 2] = int(fight.boss != NONE)
    for place, die in enumerate(fight.dice[:DICE_SHOWN]):
        put(row, table.dice + place, die.pips if die.monster == NONE else -die.pips)
