"""The HTTP routes. Bodies are JSON, and an error's body is a `Problem`.

    POST /api/tables                         NewTable -> Seated     (201)
    POST /api/menu                           Order -> Menu
    GET  /api/invites/{code}                 -> Invitation          (404: no such code)
    POST /api/invites/{code}                 Join -> Seated         (201)
    POST /api/handovers                      Claim -> Seated        (201; 404: wrong, used or too old)
    POST /api/games                          Holdings -> Games
    GET  /api/tables/{table}/replays/{game}  -> a replay file, as a download (409 until that game is over)
    POST /api/prospects                      a replay file -> `replays.prospects.Prospects`
    WS   /api/tables/{table}/socket          the page says `Hello`

A code may be typed in either case, with spaces or dashes. A table's id works in place of its code.
Too many wrong codes get 429 for a minute. `game` counts a table's games from 1.

These serve the page:

    /            home
    /t/{table}   a table; a browser with no token for it treats the id as an invitation.
                 With ?screen, its big screen
    /j/{code}    an invitation
    /m#{code}    a seat moving to this device
"""

from msgspec import Struct

from doorkick.cards.dungeon import GameName
from doorkick.engine.views import Sex
from doorkick.tables.messages.common import Pace, Role, Stage
from doorkick.tables.messages.to_page import Choice, GameChoice, Lengths


class NewTable(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Opens a table with the sender as its host. Without `lobby`, it is dealt at once."""

    name: str = ""
    sex: Sex = "male"
    avatar: str = ""
    """An icon's name."""
    bots: int = 3
    """2 to 5, or in Quest 1 to 3. A lobby may start with 0."""
    pace: Pace = "relaxed"
    lobby: bool = False
    packs: tuple[str, ...] | None = None
    """Names from the `Menu`, as are `rules`. By default, those that the server was started with."""
    rules: tuple[str, ...] | None = None
    author: str = ""
    """A workshop token, which lets `packs` name its packs."""
    bot: str = ""
    """What the `bots` are: one of `Menu.bots`. By default, `Menu.usual_bot`."""


class Order(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A game that someone has in mind, with the defaults of `NewTable`."""

    packs: tuple[str, ...] | None = None
    rules: tuple[str, ...] | None = None
    seats: int = 4
    author: str = ""


class Menu(Struct, frozen=True):
    """What a new table may be dealt from, and what an `Order` comes to."""

    packs: tuple[Choice, ...]
    rules: tuple[Choice, ...]
    chosen_packs: tuple[str, ...]
    chosen_rules: tuple[str, ...]
    lengths: Lengths
    games: tuple[GameChoice, ...]
    plays: GameName
    bots: tuple[Choice, ...] = ()
    usual_bot: str = ""


class Seated(Struct, frozen=True):
    """A place at a table. The token is the only proof of it: keep it, and never put it in a link."""

    table: str
    token: str


class Invitation(Struct, frozen=True):
    """What a guest sees before joining."""

    table: str
    stage: Stage
    host: str
    players: tuple[str, ...]
    free_seats: int
    """0 once the game is dealt. Whoever joins then watches, and may sit down for the next game."""
    plays: GameName
    avatars: tuple[str, ...] = ()
    """Those that are taken."""


class Join(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A name that is taken gets a number, and an empty or taken avatar is replaced by a free one."""

    name: str = ""
    sex: Sex = "male"
    avatar: str = ""
    role: Role = "player"
    """With no free seat, a `player` becomes a spectator."""


class Claim(Struct, frozen=True, forbid_unknown_fields=True):
    """Trades the code of a `Handover` for a new token. The old token stops working."""

    code: str


class Holdings(Struct, frozen=True, forbid_unknown_fields=True):
    """The places that a browser has kept, 50 at most."""

    places: tuple[Seated, ...]


class GameSummary(Struct, frozen=True):
    table: str
    stage: Stage
    game: int
    """How many games have been dealt there."""
    players: tuple[str, ...]
    """By seat, as are `levels`, which is empty in a lobby."""
    levels: tuple[int, ...]
    winners: tuple[int, ...]
    seat: int
    """NONE for a spectator."""
    turn_number: int
    idle_seconds: int
    plays: GameName


class Games(Struct, frozen=True):
    """The latest first. Games that ended over a week ago are left out."""

    games: tuple[GameSummary, ...]
    gone: tuple[str, ...]
    """Tables at which the token opens nothing, so that it can be forgotten."""


class Problem(Struct, frozen=True):
    """The body of an HTTP error, in words for a person."""

    reason: str
