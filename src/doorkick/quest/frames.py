"""Quest's own frames. Tags and field names are stored with games, so they never change."""

from typing import Literal

from doorkick.engine.moves import NONE
from doorkick.rules.frames import AnyFrame, Asking, Frame
from doorkick.rules.records import Cause

Calling = Literal["", "join", "boss"]
"""What a new monster is for: to stand in its room, to join the fight, or to be the Boss."""


# Tasks


class Walk(Frame, frozen=True, tag="walk"):
    """Go through these rooms, if the seat is still at `start`. With `phasing`, any link costs 1 Move."""

    seat: int
    start: int
    path: tuple[int, ...]
    phasing: bool = False


class Encounter(Frame, frozen=True, tag="encounter"):
    """Fight what is in the room, if the seat is still there."""

    seat: int
    place: int


class NewMonster(Frame, frozen=True, tag="new_monster"):
    place: int
    calling: Calling = ""
    by: int = NONE


class Search(Frame, frozen=True, tag="search"):
    """Its roll has left a total in `State.outcome`."""

    seat: int
    place: int


class Retreat(Frame, frozen=True, tag="retreat"):
    seat: int
    place: int


class Unload(Frame, frozen=True, tag="unload"):
    """Leave in this room what the backpack has no space for."""

    seat: int
    place: int


class MonsterTurn(Frame, frozen=True, tag="monster_turn"):
    seat: int


# Questions


class PickDrop(Asking, frozen=True, tag="pick_drop"):
    place: int


class PickOwner(Asking, frozen=True, tag="pick_owner"):
    card: int
    new: NewMonster


class PickRetreat(Asking, frozen=True, tag="pick_retreat"):
    place: int


class PickExit(Asking, frozen=True, tag="pick_exit"):
    """Where the next step of a rival's walk, a jump through `link`, comes out."""

    walk: Walk
    link: int
    cost: int


class PickPlace(Asking, frozen=True, tag="pick_place"):
    """A room or a link for an effect. `first` is the link or the monster that it has picked already."""

    step: int
    cause: Cause
    first: int = NONE


class PickRoamer(Asking, frozen=True, tag="pick_roamer"):
    step: int
    cause: Cause


class PickDie(Asking, frozen=True, tag="pick_die"):
    step: int
    cause: Cause


class PickFace(Asking, frozen=True, tag="pick_face"):
    """What the fight's nth die is to show."""

    card: int
    die: int


QuestFrame = (
    AnyFrame
    | Walk
    | Encounter
    | NewMonster
    | Search
    | Retreat
    | Unload
    | MonsterTurn
    | PickDrop
    | PickOwner
    | PickRetreat
    | PickExit
    | PickPlace
    | PickRoamer
    | PickDie
    | PickFace
)
