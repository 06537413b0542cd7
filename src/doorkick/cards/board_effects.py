"""The effects that only Quest has: on Health, gold, Moves, the map and its monsters."""

from typing import Literal

from doorkick.cards.dungeon import LinkKind
from doorkick.cards.selectors import Amount, Node


class Hit(Node, frozen=True, tag="hit"):
    amount: Amount


class Heal(Node, frozen=True, tag="heal"):
    amount: Amount


class GainGold(Node, frozen=True, tag="gain_gold"):
    """`worth` is that of the Items paid."""

    amount: int | Literal["worth"]


class LoseGold(Node, frozen=True, tag="lose_gold"):
    amount: int | Literal["all"]


class StealGold(Node, frozen=True, tag="steal_gold"):
    """From a rival named in the move."""

    amount: int


class GainMoves(Node, frozen=True, tag="gain_moves"):
    """For the turn at hand, which must be yours."""

    amount: Amount


class LoseMoves(Node, frozen=True, tag="lose_moves"):
    amount: Amount


class Teleport(Node, frozen=True, tag="teleport"):
    """To an explored room, for no Move. Nobody leaves an undecided fight so."""

    to: Literal["entrance", "any", "adjacent", "random"]


class PassThrough(Node, frozen=True, tag="pass_through"):
    """Cross any one link of your room for 1 Move, even a wall."""


class SwapPlaces(Node, frozen=True, tag="swap_places"):
    """With a rival named in the move."""


class Relink(Node, frozen=True, tag="relink"):
    """Change a link that you pick. `ordinary` and `portal` are drawn at random."""

    which: LinkKind
    becomes: Literal["open", "door", "locked", "hidden", "wall", "flipped", "ordinary", "portal"]
    anywhere: bool = False
    """Otherwise it is a link of your room."""


class SwapLinks(Node, frozen=True, tag="swap_links"):
    which: LinkKind


class Summon(Node, frozen=True, tag="summon"):
    """A monster joins the fight: the top of the deck, or one from a room that is joined to it so."""

    source: Literal["deck", "adjacent", "portal"]


class Spawn(Node, frozen=True, tag="spawn"):
    """A new monster appears in your room."""


class Herd(Node, frozen=True, tag="herd"):
    """Move a monster that you pick to a room next to its own."""


class Prowl(Node, frozen=True, tag="prowl"):
    """The monsters take an extra turn."""


BoardEffect = (
    Hit
    | Heal
    | GainGold
    | LoseGold
    | StealGold
    | GainMoves
    | LoseMoves
    | Teleport
    | PassThrough
    | SwapPlaces
    | Relink
    | SwapLinks
    | Summon
    | Spawn
    | Herd
    | Prowl
)
