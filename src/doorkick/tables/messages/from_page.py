"""What a page says over its WebSocket.

A message with a `ref` gets exactly one reply that carries it: `Refused`, or else an `Update` for a `Deed`, an
`Outlook` for a `Preview`, a `Hint` for `AskHint`, a `Handover` for `MoveDevice`, and `Done` for the rest. The
reply comes after any `Room`, `Welcome` or `Chat` that the message caused. With a `ref` of 0, no `Done` is
sent.

Spectators may send only `Ping`, `Say`, `Sit`, `Leave` and `MoveDevice`, and the host's messages if they host.
"""

from doorkick.engine.asides import Correction, Show, ToAll
from doorkick.engine.moves import Move
from doorkick.tables.messages.common import BotSpeed, Message, Pace


class Hello(Message, frozen=True, tag="hello", omit_defaults=True):
    """Comes first. The answer is `Venue`, `Room`, `Welcome` unless in the lobby, and `Chat`; or `Closed`.

    A page that is reconnecting may say what it still has, and is spared it.
    """

    token: str
    cards_key: str = ""
    """That of its `Welcome`."""
    seen: int | None = None
    """The `number` of its last `Update`."""
    patches: bool = False
    """It takes a patch, which has only what has changed, in place of each `Update` outside a `Welcome`."""


class Ping(Message, frozen=True, tag="ping"):
    """Lets a page find out that its link is dead."""

    ref: int


# Playing


class Deed(Message, frozen=True, kw_only=True, omit_defaults=True):
    """Something that changes the game. A refusal of one is followed by a fresh `Update`."""

    id: str = ""
    """Made up by the page, at most 40 characters, and never used twice by a seat. A deed whose id has been
    stored is not done again, and gets its `Update` all the same: so resend it after a reconnect."""
    seen: int | None = None
    """The `number` of the `Update` that the player was looking at. With it, a deed is refused if the fight or
    turn that it was meant for is over, or an undo or a correction has come between. Otherwise a deed stands
    if it is still legal."""


class Act(Deed, frozen=True, tag="act"):
    ref: int
    move: Move


class ActAside(Deed, frozen=True, tag="aside"):
    """Shows the hand, or makes one offer to every rival."""

    ref: int
    aside: Show | ToAll


class Undo(Deed, frozen=True, tag="undo"):
    """Takes back the seat's last move, while `Update.can_undo`."""

    ref: int


class Propose(Deed, frozen=True, tag="propose"):
    """Opens `Update.proposal`; or, with no other person to ask, makes the correction at once."""

    ref: int
    correction: Correction


class Vote(Deed, frozen=True, tag="vote"):
    """One refusal ends a proposal. Its maker withdraws it by refusing."""

    ref: int
    proposal: int
    agree: bool


class Preview(Message, frozen=True, tag="preview"):
    """Asks what a move would do, an offer being taken as accepted."""

    ref: int
    move: Move


class AskHint(Message, frozen=True, tag="ask_hint"):
    """The reply may take a few seconds, and later messages are answered meanwhile."""

    ref: int


class Hold(Message, frozen=True, tag="hold", omit_defaults=True):
    """Wait! stops the clocks and the bots until it is let go, the seat moves, or `Update.wait_ms` runs out.

    Among several people everyone sees it, so do not send it merely because a card is open under a `limit`.
    """

    held: bool
    ref: int = 0


class Pause(Message, frozen=True, tag="pause"):
    """Any player may pause, and any may resume. No move can be made meanwhile.

    Someone whose pause was ended by another player cannot pause again for ten minutes.
    """

    ref: int
    paused: bool


class AutoPass(Message, frozen=True, tag="auto_pass"):
    """Among several people: pass for me, whatever I hold, in fights, Curses and rolls that are not mine.

    It never passes on a kill that would win the game. Others see an ordinary pass, after a person's delay.
    """

    ref: int
    on: bool


class Settings(Message, frozen=True, tag="settings", omit_defaults=True):
    """The host's, at any stage. In a game with no clock, any player may change the pace to `relaxed`."""

    pace: Pace
    bot_speed: BotSpeed
    ref: int = 0


# The room


class Say(Message, frozen=True, tag="say", omit_defaults=True):
    """Up to 300 characters, or one of `Venue.taunts`, counted from 1. Five in ten seconds at most."""

    ref: int
    text: str = ""
    taunt: int = 0


class Sit(Message, frozen=True, tag="sit"):
    """In the lobby: take a free seat, or give up one's seat and watch."""

    ref: int
    seated: bool


class Leave(Message, frozen=True, tag="leave"):
    """Leaves for good, and is answered by `Closed`. In a game, a bot takes the seat."""

    ref: int


class MoveDevice(Message, frozen=True, tag="move_device"):
    """Asks for a code with which another device can take this place. It voids any earlier one."""

    ref: int


# The host's


class AddBot(Message, frozen=True, tag="add_bot"):
    """In the lobby. `bot` is one of `Venue.bots`. It gets a temperament that the others there lack."""

    ref: int
    bot: str


class SetBot(Message, frozen=True, tag="set_bot", omit_defaults=True):
    """In the lobby: gives a bot another of `Venue.bots`, or of `Venue.temperaments`. Empty is no change."""

    ref: int
    member: int
    bot: str = ""
    temperament: str = ""


class AllowHints(Message, frozen=True, tag="allow_hints"):
    """At any stage."""

    ref: int
    allowed: bool


class Remove(Message, frozen=True, tag="remove"):
    """Sends away a person, whose seat in a game goes to a bot; or, in the lobby, a bot."""

    ref: int
    member: int


class Configure(Message, frozen=True, tag="configure"):
    """In the lobby. Names are from `Venue.packs` and `Venue.rules`, and must all be for one game."""

    ref: int
    packs: tuple[str, ...]
    rules: tuple[str, ...]
    author: str = ""
    """A workshop token, which lets `packs` name its packs."""


class Start(Message, frozen=True, tag="start"):
    """Deals, from the lobby or as a rematch after a game. All get a new `Welcome`."""

    ref: int
    author: str = ""
    """A workshop token. Its packs at the table are dealt as they are now, and not as they were picked."""


class Reopen(Message, frozen=True, tag="reopen"):
    """Once a game is over, goes back to the lobby with the same company."""

    ref: int


GameRequest = Act | ActAside | Undo | Propose | Vote
RoomRequest = Say | Sit | Leave | AddBot | SetBot | AllowHints | Remove | Configure | Start | Reopen
Request = (
    GameRequest | RoomRequest | Ping | Preview | AskHint | Hold | Pause | AutoPass | Settings | MoveDevice
)
FromPage = Hello | Request
