"""A balance report's figures, as `doorkick pack balance --json` prints them. Chances run from 0 to 1."""

from typing import Literal

from msgspec import Struct

from doorkick.cards.dungeon import GameName

Verdict = Literal[
    "overpowered", "strong", "ordinary", "weak", "useless", "too few games", "not dealt", "unmeasured"
]


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


class Share(Struct, frozen=True):
    """How often something won, or happened, in `count` chances."""

    name: str
    count: int
    rate: Estimate | None


class Role(Struct, frozen=True):
    """The Classes, the Races, or the character enhancers of another type."""

    name: str
    dealt: list[Share]
    """Wins of the seats that had each in their opening hand."""
    ended: list[Share]
    """Wins of the seats that had each in play at the end. Leaders draw more, so this flatters it."""


class CardFigures(Struct, frozen=True):
    name: str
    kind: str
    deck: str
    copies: int
    text: str
    manual: bool
    lives_in_a_hand: bool
    """False for a monster or a Curse, which does most of its work from the deck, and so is never useless."""
    verdict: Verdict
    effect: Estimate | None
    """On the chance of winning, of being dealt it in place of an average card of its deck."""
    twins: list[str]
    """The cards that play exactly as it does, and are measured with it."""
    dealt: int
    """The games in which a copy was in an opening hand."""
    played: int
    """The games in which a copy was played, fought, opened or explored."""
    never_played: bool
    """Not once, though it had chances enough."""


class KindFigures(Struct, frozen=True):
    """The pack's cards of one kind and deck, taken together."""

    kind: str
    deck: str
    cards: int
    effect: Estimate


class Effects(Struct, frozen=True):
    compared: int
    """Cards with an interval, counting twins once. The intervals all hold together with 95% confidence."""
    margin: float
    """A card is overpowered if its effect is at least this, and its whole interval lies above 0."""
    dud: float
    """It is useless if it costs at least this, and its whole interval lies below 0."""
    smallest_detectable: float | None
    """The effect that is found four times in five, for the median card."""
    games_needed: int | None
    """For `smallest_detectable` to come down to `margin`."""
    cards: list[CardFigures]
    kinds: list[KindFigures]


class Step(Struct, frozen=True):
    """The monsters of one Level with their mean Treasures, or the Items of one bonus with their mean gold."""

    at: int
    cards: int
    worth: float


class Curves(Struct, frozen=True):
    name: str
    monsters: list[Step]
    items: list[Step]


class Report(Struct, frozen=True):
    pack: str
    base: list[str]
    """The packs shuffled in with it."""
    game: GameName
    players: int
    rules: list[str]
    seed: int
    games: int
    plain_games: int
    """Those dealt as usual, which `turns` and `endings` count. The rest dealt more of the pack's cards."""
    stalled: int
    notes: list[str]
    turns: dict[int, int]
    """How many finished games took each number of turns."""
    endings: list[Share]
    even_share: float
    """The average seat's wins. A shared win is split, and a game that nobody wins lowers this."""
    seats: list[Share]
    """In the order of play."""
    roles: list[Role]
    curves: Curves
    base_curves: Curves | None
    effects: Effects
    seconds: float
    cpu_seconds: float
    compiled: bool
