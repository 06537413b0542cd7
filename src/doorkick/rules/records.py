"""The parts of a game that are replaced and never changed, so that copies can share them. All are public."""

from typing import Literal

from msgspec import Struct

from doorkick.engine.moves import NONE, Offer
from doorkick.engine.views import CombatDie

Facing = Literal["down", "up", "pot"]
"""How cards are drawn: into the hand unseen, into the hand in view of all, or face up to be shared."""


class Record(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Cause(Record, frozen=True):
    """Why effects are running: the card, who "you" is, and what the move named."""

    card: int
    you: int
    origin: int = NONE
    """Who "you" was outside the enclosing `Each`."""
    seat: int = NONE
    on: int = NONE
    side: str = ""
    partner: int = NONE
    monster: int = NONE
    """What `this` monster is."""
    cards: tuple[int, ...] = ()
    """Lifted from the discards, to stand in for a face-up draw."""
    amount: int = 0
    gold: int = 0
    label: str = ""
    facing: Facing = "down"
    harm: bool = False
    kill: bool = False
    fighter: int = NONE
    spared: int = 0
    """One bit for each seat that this Curse leaves alone."""
    caster: int = NONE
    """Who played this Curse."""
    echo: bool = False
    """This Curse has struck once already, and has opened its Seals."""


class Owed(Record, frozen=True):
    """A step that rewards the removal of a monster, kept until the fight is won."""

    step: int
    cause: Cause


class News(Record, frozen=True):
    """Something that may set off a seat's triggers, once the effects under way are through."""

    on: str
    seat: int


class Lasting(Record, frozen=True):
    """A `Linger` or `NextTurn` step that has settled on a seat."""

    card: int
    step: int
    by: int = NONE
    """Who cast the Curse, where that matters later."""


class Monster(Record, frozen=True):
    card: int
    face: int
    """The monster card. A copy has its original's, and shares the enhancers on it."""
    sent_by: int = NONE


class Enhancement(Record, frozen=True):
    card: int
    face: int
    strength: int = 0
    treasures: int = 0
    grants: tuple[str, ...] = ()


class Boosted(Record, frozen=True):
    """A `Boost` or `Double` step in force, for one munchkin or, with no seat, for a side."""

    card: int
    step: int
    label: str
    amount: int = 0
    seat: int = NONE
    for_monsters: bool = False


class Spoils(Record, frozen=True):
    """What a monster that is out of the fight will pay. A kill belongs to those who were fighting then."""

    fighter: int
    helper: int
    face: int
    killed: bool
    treasures: int


class Fight(Record, frozen=True):
    fighter: int
    monsters: tuple[Monster, ...]
    cards: tuple[int, ...]
    """All that lies in the fight, in the order played."""
    helper: int = NONE
    forced: bool = False
    deal: Offer | None = None
    enhancements: tuple[Enhancement, ...] = ()
    boosts: tuple[Boosted, ...] = ()
    spoils: tuple[Spoils, ...] = ()
    ruled: tuple[int, int] = (0, 0)
    """What corrections have added to the munchkins and to the monsters."""
    fleeing: bool = False
    free: tuple[int, ...] = ()
    """Seats that escape every monster that can be escaped."""
    stirred: bool = False
    """Something has happened that cancels the passes."""
    # The standing when the table last looked: what passes and offers of help were given against.
    munchkin_strength: int = 0
    monster_strength: int = 0
    winning: bool = False
    unaided: bool = False
    sure: tuple[int, ...] = ()
    """Seats that escape the other monsters too."""
    bound: bool = False
    """The forced helper must stay even if the fight is for the win."""
    owed: tuple[Owed, ...] = ()
    # Quest
    place: int = NONE
    boss: int = NONE
    """The monster that is the Boss, and that no card can take out of the fight."""
    dice: tuple[CombatDie, ...] = ()
    """Once they are rolled."""
    chance: float | None = None
    """Of a win, when the table last looked."""
