"""What a table says to a page. Names and chat are people's own text: show them as text."""

from typing import Literal

from msgspec import Struct

from doorkick.cards.card import Kind
from doorkick.cards.dungeon import GameName
from doorkick.cards.selectors import Slot
from doorkick.engine.asides import Correction
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import TableView
from doorkick.tables.messages.common import BotSpeed, Message, Pace, Role, Stage

LineKind = Literal["chat", "taunt", "notice", "remark"]

# The room


class Qr(Struct, frozen=True):
    """Draw it as `<svg viewBox="0 0 size size"><path d=path/></svg>`, dark on light. It has a margin."""

    size: int
    path: str


class Choice(Struct, frozen=True):
    """Something that a host can pick, by `name`."""

    name: str
    title: str
    text: str
    about: str = ""
    """What a pack says of itself. Its `text` is its size."""
    seals: bool = False
    """A pack has Seals; a house rule needs them."""
    games: tuple[GameName, ...] = ()
    """The games that a pack or a house rule is for."""


class GameChoice(Struct, frozen=True):
    """A game is picked by picking its packs."""

    name: GameName
    title: str
    text: str
    fewest: int
    most: int
    """Seats."""
    packs: tuple[str, ...]
    """Those to start from."""


class Lengths(Struct, frozen=True):
    """How many turns a game usually takes, by simulation. 0 where that was not simulated."""

    seats: int
    turns: int
    with_pack_toggled: dict[str, int]
    """What `turns` would be with that one pack added or taken out. It lacks those with no figure."""
    with_rule_toggled: dict[str, int]
    with_game: dict[str, int]
    """Likewise for each game. Another one has the packs that it starts from, and the rules that it shares."""


class Venue(Message, frozen=True, tag="venue"):
    """What never changes at a table. Sent once, first."""

    table: str
    code: str
    link: str
    """The invitation, at the address that friends can reach."""
    qr: Qr
    loopback_only: bool
    """No other device can reach this server. To let friends in, it must be started with `--lan`."""
    packs: tuple[Choice, ...]
    rules: tuple[Choice, ...]
    bots: tuple[Choice, ...]
    taunts: tuple[str, ...]
    games: tuple[GameChoice, ...]
    temperaments: tuple[Choice, ...] = ()


class MemberInfo(Struct, frozen=True):
    """A person, bot or screen at the table."""

    id: int
    name: str
    avatar: str
    role: Role
    seat: int
    """NONE unless a player."""
    bot: str
    """The kind of bot; empty for a person."""
    present: bool
    stand_in: bool
    """A bot is playing until this person is back."""
    temperament: str = ""
    """A bot's: one of `Venue.temperaments`."""


class Room(Message, frozen=True, tag="room"):
    """Who is at the table, and what they will play. Sent whenever any of it changes."""

    stage: Stage
    game: int
    """How many games have been dealt. All but one that is being played have replays."""
    members: tuple[MemberInfo, ...]
    """Players come in the order of their seats."""
    you: int
    """A member's id, as is `host`."""
    host: int
    packs: tuple[str, ...]
    rules: tuple[str, ...]
    pace: Pace
    bot_speed: BotSpeed
    icons: dict[str, str]
    """The SVG bodies of the avatars that no earlier `Room` on this connection has had."""
    lengths: Lengths
    plays: GameName
    """The game that the packs are for. A lobby may have more players than it seats, and then cannot start."""
    lent: tuple[Choice, ...] = ()
    """Those of `packs` that came from the workshop, and so are not in the `Venue`."""
    trial: str = ""
    """If this game was set up to try a card, and not dealt by chance: that card's page in the workshop."""
    hints: bool = True
    """Whether they are allowed among several people. A person alone among bots may always ask."""


class Line(Struct, frozen=True):
    """A `notice` is a whole sentence from the table: who came or went, ran out of time, undid a move...

    A `remark` is a bot's, about a move in the `Update` just before it.
    """

    id: int
    kind: LineKind
    member: int
    """Who spoke, or whom a notice is about; with `name` and `seat` as they were then."""
    name: str
    seat: int
    text: str


class Chat(Message, frozen=True, tag="chat"):
    """New lines. A connection's first is `history`: the last 100, in place of any that the page has."""

    lines: tuple[Line, ...]
    history: bool = False


class Handover(Message, frozen=True, tag="handover"):
    """A code that works once, for `seconds`. Whoever has it gets the place, so show it to its owner alone."""

    ref: int
    code: str
    link: str
    qr: Qr
    seconds: int


# The game


class AbilityInfo(Struct, frozen=True):
    name: str
    text: str
    does: Literal["", "steal", "steal_from_hand", "sacrifice", "spare"] = ""
    """What it is for, where its button can say so."""


class CardInfo(Struct, frozen=True):
    """A card's printed face."""

    name: str
    kind: Kind
    rules: str
    flavor: str
    icon: str
    tags: tuple[str, ...]
    level: int
    treasures: int
    levels: int
    bad_stuff: str
    gold: int
    bonus: int
    big: bool
    slot: Slot
    badge: str
    """The figure for its corner, such as `+5` on an enhancer or one-shot, or `+1d6`; empty if it has none."""
    abilities: tuple[AbilityInfo, ...]
    """A move's `ability` counts these from 1."""
    type: str = ""
    """What it calls itself, where its kind has several names: Disaster, Vehicle, Accent, Item enhancer..."""
    rank: int = 0
    epic: str = ""
    """The rules that it gains in front of an Epic character."""
    deck: Literal["door", "treasure", "seal", "monster", "room"] = "door"
    stacks: tuple[str, ...] = ()
    """The Stacking types that a monster is of."""
    hue: int = 0
    """A room's colour, in degrees."""
    manual: tuple[str, ...] = ()
    """Which of `rules`, `epic` and `bad_stuff` the players carry out by hand."""


class Player(Struct, frozen=True):
    name: str
    avatar: str
    bot: bool


class Clock(Struct, frozen=True):
    """Time after which the table answers for whoever has not. It stands still while `Update.stopped`.

    A `countdown` leads to a fight's result and a `beat` closes any other window: both are for everyone, and
    nobody need click. A `limit` is the generous time that `seats` have for a turn, a question or an offer.
    """

    kind: Literal["countdown", "beat", "limit"]
    total_ms: int
    left_ms: int
    seats: tuple[int, ...] = ()


class Proposal(Struct, frozen=True):
    """A correction that is made once `waiting` is empty, and lapses after `left_ms`.

    It holds the table meanwhile, out of its maker's Wait! budget.
    """

    id: int
    seat: int
    correction: Correction
    agreed: tuple[int, ...]
    waiting: tuple[int, ...]
    left_ms: int


class Update(Message, frozen=True, tag="update"):
    """The seat's view after a change, and the events that led to it. A spectator's `view.seat` is 15."""

    number: int
    """Rises with every move, undo and deal at the table."""
    view: TableView
    events: tuple[Event, ...]
    reasons: dict[int, str]
    """Why each of the seat's unlit cards cannot be played."""
    clock: Clock | None
    needed: bool
    """The game is stopped until this seat moves, answers an offer or votes: time for a sound."""
    held: bool
    pace: Pace
    bot_speed: BotSpeed
    ref: int = 0
    undone: int = 0
    """After an undo: how many events to drop from the end of the log, before adding `events`."""
    can_undo: bool = False
    offer_clocks: tuple[Clock, ...] = ()
    """A `limit` for each person who has an offer to answer."""
    stopped: bool = False
    """The clocks stand still: for a hold or a pause, with no player connected, or just after a restart."""
    holders: tuple[int, ...] = ()
    wait_ms: int | None = None
    """This seat's Wait! budget, which runs down while it holds and refills on its turn. None is no limit."""
    paused_by: int = NONE
    """A seat."""
    auto_pass: bool = False
    proposal: Proposal | None = None
    seed_hash: str = ""
    seed: str = ""
    """Empty until the game is over."""


class Welcome(Message, frozen=True, tag="welcome"):
    """A game, on joining it or when it is dealt. Its update holds every event that the seat may know."""

    players: tuple[Player, ...]
    """By seat, as dealt. `Room` says who is present, and which seats bots have taken since."""
    cards: tuple[CardInfo, ...]
    """Empty if the page has those of this `cards_key`, from its `Hello` or an earlier `Welcome`."""
    icons: dict[str, str]
    """The SVG body, 512 units square, of each avatar and of the icon of each of `cards`."""
    update: Update
    cards_key: str = ""
    resumed: bool = False
    """The update carries on from `Hello.seen`, like any other, so the page keeps its log."""


# Replies


class Done(Message, frozen=True, tag="done"):
    ref: int


class Refused(Message, frozen=True, tag="refused"):
    ref: int
    reason: str
    uncertain: bool = False
    """The database was lost in the middle of the write, so the request may have stood after all."""


class Outlook(Message, frozen=True, tag="outlook"):
    """What a previewed move would lead to, worked out from the seat's view alone."""

    ref: int
    refusal: str = ""
    levels: tuple[int, ...] = ()
    strengths: tuple[int, ...] = ()
    munchkin_strength: int | None = None
    monster_strength: int | None = None
    winning: bool = False
    would_win: tuple[int, ...] = ()
    run_bonuses: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()
    """The cards that would leave this seat's table."""
    chance: float | None = None
    """That the munchkins win a Quest fight whose dice are still to be rolled."""


class Hint(Message, frozen=True, tag="hint"):
    """What a strong bot would do in this seat, from its view alone. Nobody else is told of it."""

    ref: int
    number: int
    """That of the `Update` that it is about, which is the latest."""
    move: Move | None
    """None if the game is not waiting for this seat."""
    text: str


class Closed(Message, frozen=True, tag="closed"):
    """The connection ends, and reconnecting will not help."""

    reason: str
    forget: bool = False
    """The token opens nothing: it was wrong, or its owner left, was removed or moved to another device."""


ToPage = Venue | Room | Chat | Welcome | Update | Done | Refused | Outlook | Hint | Handover | Closed
