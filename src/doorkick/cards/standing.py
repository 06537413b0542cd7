"""Standing rules: what is true for as long as a card is in play, or a monster is in the fight."""

from typing import Literal

from doorkick.cards.selectors import Condition, Node, Role, Slot


class Bonus(Node, frozen=True, tag="bonus"):
    """Adds to your strength; on a monster, to that of each munchkin who fits ("Elves fight at -4")."""

    amount: int
    when: Condition | None = None


class Versus(Node, frozen=True, tag="versus"):
    """Adds to the monster, once, if any munchkin in the fight fits."""

    amount: int
    who: Condition


class MoreTreasure(Node, frozen=True, tag="more_treasure"):
    """The monster is worth more (or less) if any munchkin in the fight fits."""

    amount: int
    who: Condition


class RollBonus(Node, frozen=True, tag="roll_bonus"):
    amount: int
    rolls: Literal["run", "all"]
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
    """You may have this many Races or Classes. The card needs one in play, and goes when the last does."""

    role: Role
    count: int


class NoDrawbacks(Node, frozen=True, tag="no_drawbacks"):
    """While you have only one Race or Class, nothing counts it against you."""

    role: Role


class Perk(Node, frozen=True, tag="perk"):
    """A rule that takes no numbers.

    `no_help` stands on monsters. `doubles_sale`: once a turn, one Item sells for double. `frees_item`: the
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
    ]


Standing = (
    Bonus
    | Versus
    | MoreTreasure
    | RollBonus
    | Pursuit
    | Counts
    | UsableBy
    | HandLimit
    | RoleLimit
    | NoDrawbacks
    | Perk
)
