"""Views: what one seat knows of a game. Cards and seats are numbers, and `NONE` is neither."""

from typing import Any, Final, Literal

from msgspec import Struct
from msgspec.structs import astuple

from doorkick.engine.board import LaidLink, PawnView, Pile, Portal, Room, Route, Standee
from doorkick.engine.library import Library
from doorkick.engine.moves import NONE, Move, Offer

Sex = Literal["male", "female"]
Phase = Literal["layout", "kick", "explore", "move", "end", "over"]
"""`explore`: the door was quiet, so loot or trouble is due. A fight happens within `end`.

A turn of Quest is `move`, fights and all, and `end` once nothing but ending it is left.
"""

PartKind = Literal[
    "level",
    "gear",
    "one_shot",
    "ability",
    "curse",
    "double",
    "monster",
    "enhancer",
    "versus",
    "seal",
    "room",
    "die",
]

QuestionKind = Literal[
    "layout",  # all seats lay out their characters, then pass
    "turn",  # seat is free to go on
    "fight",
    "curse",  # card is arriving at seat
    "before_run",  # seat is about to run from card
    "roll",  # seat's die has landed; card: the cause, which is a monster if `needs` is set
    "got_away",  # seat has escaped card with no roll
    "draw",  # seat may replace a face-up draw
    "dice",  # a Quest fight's dice have landed; seat: the fighter
    "charity",
    "cards",  # seat picks cards
    "seat",  # seat picks a player
    "option",  # seat picks one of `options`
    "place",  # seat picks a room or a link
]

Purpose = Literal[
    "",
    "lose",
    "keep",
    "take",
    "fetch",
    "flee",
    "share",
    "body",
    "give",
    "branch",
    "may",
    "die",
    "steed",
    "order",
    "drop",
    "owner",
    "go",
    "exit",
    "link",
    "monster",
    "herd",
    "reroll",
    "manual",
]
"""`steed`: ride it or fight it. `order`: which of two Curses comes first. `manual`: say when the `prompt`, a
card's text, has been carried out by corrections.

In Quest, `drop`: Items to leave in the room. `owner`: a new monster's colour. `go`: where magic takes you.
`exit`: where the `other` seat's jump comes out. `link`: one to change. `monster`: one to move, and `herd`:
where to. `reroll`: which combat die a card acts on.
"""


class Part(Struct, frozen=True, gc=False):
    """One term of a sum of strength."""

    kind: PartKind
    label: str
    amount: int
    seat: int = NONE
    card: int = NONE
    counts: bool = True
    """A part that some rule voids is listed, and adds nothing."""


class InPlay(Struct, frozen=True, gc=False):
    """A card on the table in front of a seat."""

    card: int
    equipped: bool = False
    usable: bool = True
    bonus: int = 0
    """What it adds outside any particular fight, if equipped."""
    freed_by: int = NONE
    """The card, such as a Hireling, that puts this one beyond the limits."""
    on: int = NONE
    """The card that this enhancer was played on."""
    gold: int = 0
    """What an Item is worth with its enhancers."""


class Lingering(Struct, frozen=True, gc=False):
    """An effect that stays with a seat. If a Curse caused it, that card is in play too."""

    card: int
    text: str


class SeatView(Struct, frozen=True, gc=False):
    level: int
    sex: Sex
    dead: bool
    strength: int
    """Outside any particular fight."""
    run_bonus: int
    doors: int
    """How many of the cards in the hand have each back."""
    treasures: int
    hand_limit: int
    hand: tuple[int, ...]
    """The viewer's whole hand; of a rival's, the cards that the viewer has seen and can still place."""
    play: tuple[InPlay, ...]
    lingering: tuple[Lingering, ...]
    epic: bool = False
    hands: int = 2
    """How many it has for Items."""


class PileView(Struct, frozen=True, gc=False):
    deck: int
    discards: int
    top: int


class MonsterView(Struct, frozen=True, gc=False):
    card: int
    face: int
    """The monster card that it is, or is a copy of."""
    strength: int
    treasures: int
    levels: int
    enhancers: tuple[int, ...]
    sent_by: int
    granted: tuple[str, ...] = ()
    """The tags that its enhancers give it."""


class SealsView(Struct, frozen=True, gc=False):
    open: tuple[int, ...]
    """The one on top comes last."""
    deck: int
    last: int
    """The game ends when this many are open."""
    bonuses: tuple[int, ...]
    """By seat: what counts if it ends so."""
    leaders: tuple[int, ...]
    """The seats that would then win."""


class CombatDie(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    seat: int
    """Who rolled it: a munchkin, or a monster's owner if it has one."""
    pips: int
    monster: int = NONE
    bonus: int = 0


class Odds(Struct, frozen=True, gc=False):
    """The dice of a Quest fight. Once they are `rolled`, they are among the parts of each side's strength."""

    munchkin_dice: int
    monster_dice: int
    chance: float
    """That the munchkins win, as things stand."""
    rolled: tuple[CombatDie, ...]
    place: int
    boss: int
    """The monster that is the Boss, or NONE."""


class BoardView(Struct, frozen=True, gc=False):
    rooms: tuple[Room, ...]
    links: tuple[LaidLink, ...]
    portals: tuple[Portal, ...]
    frontier: tuple[int, ...]
    """The empty places that a link opens on, while there are rooms left."""
    pawns: tuple[PawnView, ...]
    """By seat."""
    standees: tuple[Standee, ...]
    piles: tuple[Pile, ...]
    monster_deck: PileView
    rooms_left: int
    die: int
    """What the monsters last followed: 1 to 6 for red, blue, green, yellow, orange and purple."""
    boss_level: int
    routes: tuple[Route, ...]
    """One for each `walk` among the viewer's moves, in their order."""


class FightView(Struct, frozen=True, gc=False):
    fighter: int
    helper: int
    forced: bool
    deal: Offer | None
    monsters: tuple[MonsterView, ...]
    munchkin_parts: tuple[Part, ...]
    monster_parts: tuple[Part, ...]
    munchkin_strength: int
    monster_strength: int
    wins_ties: bool
    winning: bool
    """In Quest, before the roll: whatever the dice."""
    levels: int
    """What a win pays, monsters already removed included."""
    treasures: int
    would_win: tuple[int, ...]
    """The seats that would win the game with this kill."""
    played: tuple[int, ...]
    fleeing: bool
    odds: Odds | None = None
    """None in the card game."""


class Question(Struct, frozen=True, gc=False):
    """What the game is stopped at. `QuestionKind` says what `seat` and `card` are."""

    id: int
    revision: int
    kind: QuestionKind
    seat: int = NONE
    card: int = NONE
    other: int = NONE
    """Who cast the Curse, or whose cards are being picked from."""
    passed: tuple[int, ...] = ()
    purpose: Purpose = ""
    prompt: str = ""
    """Addressed to `seat`."""
    options: tuple[str, ...] = ()
    face: int = 0
    total: int = 0
    """The die with its modifiers; before a roll to Run Away, the modifiers alone."""
    needs: int = 0
    """The total that escapes."""
    pursuit: Literal["", "inescapable", "escapable", "spares"] = ""


class TableView(Struct, frozen=True, gc=False):
    """The part of a view that a page shows."""

    seat: int
    turn: int
    turn_number: int
    phase: Phase
    winning_level: int
    rules: tuple[str, ...]
    """The house rules in force."""
    seats: tuple[SeatView, ...]
    doors: PileView
    treasures: PileView
    middle: tuple[int, ...]
    """Face-up cards that are nobody's: in the fight, arriving, being shared out, or on a body."""
    fight: FightView | None
    question: Question | None
    offers: tuple[Offer, ...]
    refused: tuple[Offer, ...]
    """Offers declined or countered in this turn; those of help, since the fight's totals last changed."""
    waiting: tuple[int, ...]
    winners: tuple[int, ...]
    moves: tuple[Move, ...]
    seals: SealsView | None = None
    """None in a game that has no Seals."""
    board: BoardView | None = None
    """None in the card game. In Quest, `doors` are the Deus Ex Munchkin cards."""


_TABLE_FIELDS: Final = len(TableView.__struct_fields__)


class View(TableView, frozen=True, kw_only=True):
    """All that a seat knows: enough for `imagine` to build a game from."""

    cards: Library
    recall: Any
    """The rest of what the seat knows, for `imagine`. Its shape is private to the rules."""

    def table(self) -> TableView:
        return TableView(*astuple(self)[:_TABLE_FIELDS])
