"""Standing rules: what is true for as long as a card is in play, or a monster is in the fight.

Those of the Seal on top hold for every player, and those of a room for everyone in it.
"""

from typing import Literal

from doorkick.cards.dungeon import LinkKind
from doorkick.cards.selectors import Cards, Condition, Node, Role, Slot


class Bonus(Node, frozen=True, tag="bonus"):
    """Adds to your strength; on a monster, to that of each munchkin who fits ("Elves fight at -4")."""

    amount: int
    when: Condition | None = None
    per_seal: bool = False


class Versus(Node, frozen=True, tag="versus"):
    """Adds to the monster, once, if any munchkin in the fight fits; with `per_seal`, for each open Seal."""

    amount: int
    who: Condition | None = None
    per_seal: bool = False


class MonsterBonus(Node, frozen=True, tag="monster_bonus"):
    """Adds to each monster that you fight, or to each that fits."""

    amount: int
    which: Condition | None = None


class Affinity(Node, frozen=True, tag="affinity"):
    """Bonuses from cards with the tag count this many times against the monster: 0 or 2."""

    tag: str
    times: int


class Payout(Node, frozen=True, tag="payout"):
    """Changes the Treasure for a fight that you win as the fighter, to no less than 1."""

    amount: int


class MoreTreasure(Node, frozen=True, tag="more_treasure"):
    """The monster is worth more (or less) if any munchkin in the fight fits."""

    amount: int
    who: Condition


class RollBonus(Node, frozen=True, tag="roll_bonus"):
    amount: int
    rolls: Literal["run", "all", "search"]
    when: Condition | None = None


class Pursuit(Node, frozen=True, tag="pursuit"):
    """No die is rolled. Being spared is no escape, so it sets off nothing that an escape would."""

    rule: Literal["inescapable", "escapable", "spares"]
    who: Condition | None = None


class Counts(Node, frozen=True, tag="counts"):
    """Voids part of your strength; on a monster, of every munchkin's. Penalties always count."""

    rule: Literal["only_level", "no_level", "no_items"]
    except_slot: Slot = ""


class UsableBy(Node, frozen=True, tag="usable_by"):
    who: Condition


class HandLimit(Node, frozen=True, tag="hand_limit"):
    cards: int


class RoleLimit(Node, frozen=True, tag="role_limit"):
    """You may have this many character enhancers of a type, or Steeds, Ships or Hirelings.

    A plain Door or Treasure that says so of character enhancers needs one in play, and goes with the last.
    """

    role: Role
    count: int


class NoDrawbacks(Node, frozen=True, tag="no_drawbacks"):
    """While you have only one of this type, nothing counts it against you, and its own penalties are void."""

    role: Role


class Capacity(Node, frozen=True, tag="capacity"):
    """More or fewer: Hands, Big Items, Items in one slot, or `cards` under the hand limit.

    In Quest also Health, Move, places in the backpack, or the Moves that it takes to `exit` a room.
    """

    what: Literal[
        "hands", "big", "headgear", "armor", "footgear", "cards", "health", "move", "backpack", "exit"
    ]
    amount: int


class Identity(Node, frozen=True, tag="identity"):
    """A Hireling's Race, Class or sex, which counts as its owner's."""

    names: tuple[str, ...]


class Attaches(Node, frozen=True, tag="attaches"):
    """What an Item, Class or Race enhancer is played on: a card of yours, unless `anyones`."""

    hosts: tuple[Cards, ...]
    anyones: bool = False


class Survives(Node, frozen=True, tag="survives"):
    """Whatever would kill you costs levels instead."""

    levels: int


class CombatDice(Node, frozen=True, tag="combat_dice"):
    """More or fewer dice for you; or for each monster that fits, which on a monster is itself."""

    amount: int
    monsters: bool = False
    when: Condition | None = None


class LinkCost(Node, frozen=True, tag="link_cost"):
    """The Moves that it takes you to cross such a link."""

    which: LinkKind
    moves: int


class Ignores(Node, frozen=True, tag="ignores"):
    """The monster starts no fight with those who fit."""

    who: Condition


class Perk(Node, frozen=True, tag="perk"):
    """A rule that takes no numbers.

    `no_help` is for monsters and Seals. `doubles_sale`: once a turn, one Item sells double. `frees_item`: the
    card is played on one of your Items, which then ignores every limit. `holds_item`: the card can be given
    one Item, free of slot and Big limits. Either card and its Item are bound: see docs/card-language.md.
    """

    rule: Literal[
        "wins_ties",
        "any_big_items",
        "doubles_sale",
        "ignores_kicked_curses",
        "no_help",
        "frees_item",
        "holds_item",
        "no_selling",
        "no_trading",
        "no_theft",
        "monsters_return",  # those killed are shuffled into the Door deck
        "curses_spread",  # one that you kick open hits the next player too
        "no_outside_help",  # none comes into the room, or goes out of it
        "no_search",
        "wild_portals",
        "misdirected",  # whoever cursed you picks the exit of your jump
        # How a monster moves
        "stays_put",
        "moves_twice",
        "passes_walls",
        "uses_portals",
    ]


Standing = (
    Bonus
    | Versus
    | MonsterBonus
    | Affinity
    | Payout
    | MoreTreasure
    | RollBonus
    | Pursuit
    | Counts
    | UsableBy
    | HandLimit
    | RoleLimit
    | NoDrawbacks
    | Capacity
    | Identity
    | Attaches
    | Survives
    | CombatDice
    | LinkCost
    | Ignores
    | Perk
)
