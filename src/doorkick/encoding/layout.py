"""Where each fact lies in an observation: a row of signed bytes.

The row is the table's part, then a part for each seat, the observer's first and the rest in turn order.
"""

from typing import Final, get_args

from doorkick.cards.dungeon import LinkFace
from doorkick.encoding.actions import COMPASS, STAGES, card_labels, room_count
from doorkick.engine.library import Library
from doorkick.engine.moves import MoveKind
from doorkick.engine.views import Phase, Purpose, QuestionKind

LARGEST: Final = 127
DICE_SHOWN: Final = 12
_COLOURS: Final = ("red", "blue", "green", "yellow", "orange", "purple")


def put(row: bytearray, place: int, value: int) -> None:
    row[place] = (LARGEST if value > LARGEST else max(value, -LARGEST)) & 255


def put_gold(row: bytearray, place: int, gold: int) -> None:
    """In hundreds, towards zero."""
    put(row, place, gold // 100 if gold >= 0 else -(-gold // 100))


class Fields:
    def __init__(self) -> None:
        self.names: Final[list[str]] = []

    def add(self, name: str) -> int:
        self.names.append(name)
        return len(self.names) - 1

    def add_each(self, name: str, values: list[str]) -> int:
        start = len(self.names)
        self.names.extend([f"{name} {value}" for value in values])
        return start

    def one_of(self, name: str, values: tuple[str, ...]) -> dict[str, int]:
        return {value: self.add(f"{name} {value or 'none'}") for value in values}


class TableFields(Fields):
    def __init__(self, cards: Library) -> None:
        super().__init__()
        self.turn_number: Final = self.add("turn number")
        self.winning_level: Final = self.add("winning level")
        self.phase: Final = self.one_of("phase", get_args(Phase))
        decks = ["door", "treasure", "monster"] if cards.game == "quest" else ["door", "treasure"]
        self.decks: Final = self.add_each("deck", decks)
        self.discards: Final = self.add_each("discards", decks)
        self.seals: Final = self.add("seals open")

        self.question: Final = self.one_of("question", get_args(QuestionKind))
        self.purpose: Final = self.one_of("purpose", get_args(Purpose))
        self.step: Final = self.add("question step")
        self.pips: Final = self.add("question pips")
        self.total: Final = self.add("question total")
        self.needs: Final = self.add("question needs")
        self.pursuit: Final = self.one_of("pursuit", ("inescapable", "escapable", "spares"))

        self.fight: Final = self.add("fight")
        self.munchkins: Final = self.add("fight munchkins")
        self.monsters: Final = self.add("fight monsters")
        self.lead: Final = self.add("fight lead")
        self.winning: Final = self.add("fight winning")
        self.fleeing: Final = self.add("fight fleeing")
        self.forced: Final = self.add("fight forced")
        self.levels: Final = self.add("fight levels")
        self.treasures: Final = self.add("fight treasures")
        self.deal: Final = self.add_each("deal", ["treasures", "first", "gold"])

        self.stage: Final = self.add_each("stage", list(STAGES))
        self.making: Final = self.one_of("making", get_args(MoveKind))
        self.ability: Final = self.add("making ability")
        self.skipped: Final = self.add("making more")
        self.sides: Final = self.one_of("making for", ("munchkins", "monsters"))
        self.chosen_count: Final = self.add("chosen cards")
        self.chosen_worth: Final = self.add("chosen worth")
        self.chosen_terms: Final = self.add_each("chosen", ["treasures", "first", "gold"])
        self.least: Final = self.add("pick least")
        self.most: Final = self.add("pick most")
        self.price: Final = self.add("pick gold")

        labels = card_labels(cards)
        self.middle: Final = self.add_each("middle", labels)
        self.monster: Final = self.add_each("monster", labels)
        self.promised: Final = self.add_each("promised", labels)
        self.discarded: Final = self.add_each("discarded", labels)
        self.subject: Final = self.add_each("subject", labels)
        self.source: Final = self.add_each("source", labels)
        self.chosen: Final = self.add_each("chosen", labels)
        self.seal: Final = self.add_each("seal", labels if cards.has_seals else [])

        rooms = room_count(cards)
        self.board: Final = self.add_each("board", ["rooms left", "chance", "boss"] if rooms else [])
        self.die: Final = self.add_each("board die", list(_COLOURS) if rooms else [])
        self.dice: Final = self.add_each(
            "combat die", [str(die) for die in range(DICE_SHOWN if rooms else 0)]
        )
        self.goal: Final = self.add_each("making to the", ["east", "south"] if rooms else [])
        self.in_room: Final = self.add_each("in room", labels if rooms else [])
        self.room: Final = RoomFields()
        self.rooms: Final = len(self.names)
        for room in range(rooms):
            self.add_each(f"room {room}", self.room.names)


class RoomFields(Fields):
    def __init__(self) -> None:
        super().__init__()
        self.laid: Final = self.add("laid")
        self.place: Final = self.add_each("to the", ["east", "south"])
        self.searched: Final = self.one_of("searched", ("ransacked", "looted"))
        self.links: Final = [self.one_of(f"link {side}", get_args(LinkFace)) for side in COMPASS]
        self.arrows: Final = self.add_each("arrow", list(_COLOURS))
        self.monsters: Final = self.add("monsters")
        self.strength: Final = self.add("strength")
        self.gold: Final = self.add("gold")
        self.cards: Final = self.add("cards")


class SeatFields(Fields):
    def __init__(self, cards: Library) -> None:
        super().__init__()
        self.level: Final = self.add("level")
        self.strength: Final = self.add("strength")
        self.run_bonus: Final = self.add("run bonus")
        self.seal_bonus: Final = self.add("seal bonus")
        self.hand_limit: Final = self.add("hand limit")
        self.hands: Final = self.add("hands")
        self.doors: Final = self.add("doors")
        self.treasures: Final = self.add("treasures")
        self.female: Final = self.add("female")
        self.dead: Final = self.add("dead")

        self.turn: Final = self.add("turn")
        self.fighter: Final = self.add("fighter")
        self.helper: Final = self.add("helper")
        self.would_win: Final = self.add("would win")
        self.won: Final = self.add("won")
        self.subject: Final = self.add("subject")
        self.other: Final = self.add("other")
        self.passed: Final = self.add("passed")
        self.target: Final = self.add("target")

        self.offers_made: Final = self.add("offers made")
        self.refusals: Final = self.add("refused me")
        self.bargaining: Final = self.add("bargaining with others")
        self.offers: Final = self.one_of("offers me", ("trade", "help"))
        self.offered: Final = self.one_of("is offered", ("trade", "help"))
        self.terms: Final = self.add_each("offer", ["treasures", "first", "gold"])

        labels = card_labels(cards)
        self.hand: Final = self.add_each("hand", labels)
        self.play: Final = self.add_each("play", labels)
        self.bonus: Final = self.add_each("bonus", labels)
        self.lasting: Final = self.add_each("lasting", labels)
        self.in_offer: Final = self.add_each("offer", labels)

        rooms = [str(room) for room in range(room_count(cards))]
        pawn = ["health", "full health", "moves", "full moves", "gold", "packed", "backpack"]
        self.pawn: Final = self.add_each("pawn", pawn if rooms else [])
        self.room: Final = self.add_each("in room", rooms)
        self.owns: Final = self.add_each("owns", labels if rooms else [])


class Layout:
    def __init__(self, cards: Library, players: int) -> None:
        self.players: Final = players
        self.table: Final = TableFields(cards)
        self.seat: Final = SeatFields(cards)
        self.table_size: Final = len(self.table.names)
        self.seat_size: Final = len(self.seat.names)
        self.size: Final = self.table_size + players * self.seat_size

    def names(self) -> list[str]:
        return self.table.names + [
            f"+{seat} {name}" for seat in range(self.players) for name in self.seat.names
        ]

    def start_of(self, seat: int, observer: int = 0) -> int:
        return self.table_size + (seat - observer + self.players) % self.players * self.seat_size
