"""Frames: what is under way, as a stack. Tags and field names are stored with games, so they never change.

A task runs by itself, a window waits for passes, and a question waits for one seat's answer. A frame holds
nothing that is hidden from anyone, which is what lets a view carry the whole stack.
"""

from typing import Literal

from msgspec import Struct

from doorkick.engine.moves import NONE, Offer
from doorkick.rules.records import Cause, Facing

RollReason = Literal["run", "order", "card", "seal", "search"]


class Frame(Struct, frozen=True, gc=False, tag_field="frame", omit_defaults=True, forbid_unknown_fields=True):
    pass


class Stop(Frame, frozen=True, kw_only=True):
    """A frame that the game stops at."""

    id: int = 0


class Window(Stop, frozen=True, kw_only=True):
    revision: int = 0
    passed: int = 0
    """One bit a seat."""


class Asking(Stop, frozen=True):
    seat: int


# Windows


class Layout(Window, frozen=True, tag="layout"):
    pass


class Turn(Window, frozen=True, tag="turn"):
    """Its passes are the rivals' chances to act, which it does not wait for."""


class Charity(Window, frozen=True, tag="charity"):
    given: tuple[int, ...]
    """How many cards each seat has had."""


class Combat(Window, frozen=True, tag="combat"):
    pass


class Clash(Window, frozen=True, tag="clash"):
    """The fight's dice have landed, and only cards that change dice may be played."""


class CurseArrives(Window, frozen=True, tag="curse"):
    card: int
    seat: int
    by: int
    kicked: bool = False
    spared: int = 0
    """One bit a seat."""
    echo: bool = False
    """It has spread from its first victim."""


class BeforeRun(Window, frozen=True, tag="before_run"):
    seat: int
    monster: int
    may_object: bool = False


class Roll(Window, frozen=True, tag="roll"):
    """Unless it is to Run Away, its total is left in `State.outcome` for the frame beneath."""

    seat: int
    pips: int
    reason: RollReason
    card: int = NONE
    bonus: int = 0
    handicap: int = 0
    """Unlike a bonus that was played on the die, it holds for a new roll too."""


class GotAway(Window, frozen=True, tag="got_away"):
    seat: int
    monster: int


class BeforeDraw(Window, frozen=True, tag="before_draw"):
    seat: int
    count: int


# Questions


class PickLoss(Asking, frozen=True, tag="pick_loss"):
    step: int
    cause: Cause


class PickTake(Asking, frozen=True, tag="pick_take"):
    step: int
    cause: Cause


class PickFetch(Asking, frozen=True, tag="pick_fetch"):
    step: int
    cause: Cause


class PickOption(Asking, frozen=True, tag="pick_option"):
    step: int
    cause: Cause


class CarryOut(Asking, frozen=True, tag="carry_out"):
    """A manual card's text, until the seat says that it is done."""

    step: int
    cause: Cause


class PickPips(Asking, frozen=True, tag="pick_pips"):
    card: int


class PickEscape(Asking, frozen=True, tag="pick_escape"):
    card: int
    every: bool


class PickMonster(Asking, frozen=True, tag="pick_monster"):
    monsters: tuple[int, ...]
    may_object: bool


class PickRunner(Asking, frozen=True, tag="pick_runner"):
    pass


class PickShare(Asking, frozen=True, tag="pick_share"):
    other: int
    count: int


class PickLoot(Asking, frozen=True, tag="pick_loot"):
    dead: int
    cards: tuple[int, ...]


class PickBig(Asking, frozen=True, tag="pick_big"):
    pass


class PickReceiver(Asking, frozen=True, tag="pick_receiver"):
    card: int


class PickRole(Asking, frozen=True, tag="pick_role"):
    cards: tuple[int, ...]


class PickCompany(Asking, frozen=True, tag="pick_company"):
    """Whether the other munchkin shares an escape."""

    card: int
    other: int


class PickSteed(Asking, frozen=True, tag="pick_steed"):
    card: int
    doors: "Doors"


class PickCurse(Asking, frozen=True, tag="pick_curse"):
    doors: "Doors"


# Tasks


class Doors(Frame, frozen=True, tag="doors"):
    """Kicked cards that lie in the middle, still to be dealt with; and the Steeds that are to be fought."""

    seat: int
    cards: tuple[int, ...]
    fought: tuple[int, ...] = ()


class Spread(Frame, frozen=True, tag="spread"):
    """A kicked Curse goes on to the seat."""

    card: int
    seat: int


class OpenSeal(Frame, frozen=True, tag="open_seal"):
    """With `die`, only if the roll before it came to 1."""

    seat: int
    why: Literal["card", "death", "die", "correction"] = "card"


class SealRoll(Frame, frozen=True, tag="seal_roll"):
    seat: int


class Announce(Frame, frozen=True, tag="announce"):
    """Set off the seat's triggers of this kind."""

    on: str
    seat: int


class Do(Frame, frozen=True, tag="do"):
    step: int
    cause: Cause


class Resume(Frame, frozen=True, tag="resume"):
    """A form whose first part (an attempt or a roll) has left its result in `State.outcome`."""

    step: int
    cause: Cause


class Together(Frame, frozen=True, tag="together"):
    """Nobody wins until the frames above this are done. A `helper` then shares the `fighter`'s win."""

    fighter: int = NONE
    helper: int = NONE


class Spend(Frame, frozen=True, tag="spend"):
    """Discard these, if they still lie in the middle."""

    cards: tuple[int, ...]


class BeginTurn(Frame, frozen=True, tag="begin_turn"):
    seat: int


class DrawCards(Frame, frozen=True, tag="draw_cards"):
    seat: int
    deck: int
    count: int
    facing: Facing = "down"
    may_replace: bool = False


class Arrive(Frame, frozen=True, tag="arrive"):
    """A card that is face up in the middle goes where a drawn card would."""

    seat: int
    card: int
    facing: Facing


class Flee(Frame, frozen=True, tag="flee"):
    seat: int
    monsters: tuple[int, ...]
    may_object: bool = False


class EndFlight(Frame, frozen=True, tag="end_flight"):
    pass


class HonorDeal(Frame, frozen=True, tag="honor_deal"):
    fighter: int
    helper: int
    deal: Offer


class Share(Frame, frozen=True, tag="share"):
    fighter: int
    helper: int
    count: int
    first: bool


class RollOff(Frame, frozen=True, tag="roll_off"):
    """Seats taking turns, group by group; those in one group roll for their places.

    With a `dead` seat they loot its `cards`; otherwise the first decides who runs first.
    """

    groups: tuple[tuple[int, ...], ...]
    rolls: tuple[int, ...] = ()
    rolling: bool = False
    dead: int = NONE
    cards: tuple[int, ...] = ()


class ShedBig(Frame, frozen=True, tag="shed_big"):
    seat: int
    cards: tuple[int, ...]


AnyFrame = (
    Layout
    | Turn
    | Charity
    | Combat
    | Clash
    | CurseArrives
    | BeforeRun
    | Roll
    | GotAway
    | BeforeDraw
    | PickLoss
    | PickTake
    | PickFetch
    | PickOption
    | CarryOut
    | PickPips
    | PickEscape
    | PickMonster
    | PickRunner
    | PickShare
    | PickLoot
    | PickBig
    | PickReceiver
    | PickRole
    | PickCompany
    | PickSteed
    | PickCurse
    | Doors
    | Spread
    | OpenSeal
    | SealRoll
    | Announce
    | Do
    | Resume
    | Together
    | Spend
    | BeginTurn
    | DrawCards
    | Arrive
    | Flee
    | EndFlight
    | HonorDeal
    | Share
    | RollOff
    | ShedBig
)
