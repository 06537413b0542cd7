"""A card's standing rules, sorted by kind for quick lookup."""

from typing import Final

from msgspec.structs import astuple

from doorkick.cards import standing as st
from doorkick.cards.selectors import Condition, Facing, Node, Ranks, Situation, Using

OWN: Final = 0
THE_FIGHT: Final = 1
ANYTHING: Final = 2
"""What a rule looks at: its holder's character and the Seals; the fight as well; or more than that."""

_FACT_SCOPES: Final = {"epic": OWN, "odd_level": OWN} | dict.fromkeys(
    ("alone", "losing", "no_bonuses", "only_monster"), THE_FIGHT
)


def _scope(tree: object) -> int:
    if isinstance(tree, tuple):
        return max([OWN, *[_scope(each) for each in tree]])
    if isinstance(tree, Situation):
        return _FACT_SCOPES.get(tree.fact, ANYTHING)
    if isinstance(tree, (Facing, Ranks, Using)):
        return THE_FIGHT if isinstance(tree, Facing) else ANYTHING
    return _scope(astuple(tree)) if isinstance(tree, Node) else OWN


def _is_penalty(rule: st.Standing) -> bool:
    if isinstance(rule, st.CombatDice):
        return (rule.amount > 0) == rule.monsters
    if isinstance(rule, (st.Bonus, st.RollBonus, st.Capacity, st.Payout)):
        return rule.amount < 0
    if isinstance(rule, st.Perk):
        return rule.rule in ("no_selling", "no_trading")
    return isinstance(rule, st.Counts) or (isinstance(rule, st.MonsterBonus) and rule.amount > 0)


class Traits:
    def __init__(self, rules: tuple[st.Standing, ...]) -> None:
        self.bonuses: Final = [rule for rule in rules if isinstance(rule, st.Bonus)]
        self.versus: Final = [rule for rule in rules if isinstance(rule, st.Versus)]
        self.monster_bonuses: Final = [rule for rule in rules if isinstance(rule, st.MonsterBonus)]
        self.affinities: Final = [rule for rule in rules if isinstance(rule, st.Affinity)]
        self.more_treasure: Final = [rule for rule in rules if isinstance(rule, st.MoreTreasure)]
        self.roll_bonuses: Final = [rule for rule in rules if isinstance(rule, st.RollBonus)]
        self.pursuits: Final = [rule for rule in rules if isinstance(rule, st.Pursuit)]
        self.counts: Final = [rule for rule in rules if isinstance(rule, st.Counts)]
        self.capacities: Final = [rule for rule in rules if isinstance(rule, st.Capacity)]
        self.role_limits: Final = [rule for rule in rules if isinstance(rule, st.RoleLimit)]
        self.dice: Final = [rule for rule in rules if isinstance(rule, st.CombatDice)]
        self.link_costs: Final = [rule for rule in rules if isinstance(rule, st.LinkCost)]
        self.ignores: Final[list[Condition]] = [rule.who for rule in rules if isinstance(rule, st.Ignores)]
        self.usable_by: Final[list[Condition]] = [rule.who for rule in rules if isinstance(rule, st.UsableBy)]
        self.perks: Final[list[str]] = [rule.rule for rule in rules if isinstance(rule, st.Perk)]
        self.no_drawbacks: Final[list[str]] = [
            rule.role for rule in rules if isinstance(rule, st.NoDrawbacks)
        ]
        self.payout: Final[int] = sum([rule.amount for rule in rules if isinstance(rule, st.Payout)])
        self.scope: Final = _scope(rules)
        self.hand_limit = -1
        self.survives = 0
        """The levels that are lost in place of dying, or 0."""
        for rule in rules:
            if isinstance(rule, st.HandLimit):
                self.hand_limit = rule.cards
            elif isinstance(rule, st.Survives):
                self.survives = rule.levels
        kind = tuple([rule for rule in rules if not _is_penalty(rule)])
        self.without_penalties: Final[Traits | None] = Traits(kind) if len(kind) < len(rules) else None
        """None if there are no penalties to leave out."""


NO_TRAITS: Final = Traits(())
