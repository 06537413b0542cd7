"""Kinds of people ("Elves or Dwarves"), kinds of monster ("Undead"), and conditions ("you are alone")."""

from typing import Any

from doorkick.cards.selectors import (
    AllOf,
    AnyOf,
    Cards,
    ChangedSex,
    Condition,
    Facing,
    Has,
    Is,
    LevelIs,
    Not,
    Ranks,
    Situation,
    Using,
)
from doorkick.language.faults import Refusal
from doorkick.language.grammar.cards import A_ROLE, named
from doorkick.language.notation import phrase, rule


def all_of(*conditions: Condition | None) -> Condition | None:
    parts: list[Condition] = []
    for condition in filter(None, conditions):
        parts += condition.conditions if isinstance(condition, AllOf) else [condition]
    return AllOf(tuple(parts)) if len(parts) > 1 else next(iter(parts), None)


def any_of(first: Condition, rest: Condition | None = None) -> Condition:
    if rest is None:
        return first
    return AnyOf((first, *(rest.conditions if isinstance(rest, AnyOf) else (rest,))))


def _has(cards: Cards, none: bool = False) -> Condition:
    if cards.zone == "hand" or cards.kind == "monster":
        raise Refusal("Hands are secret, so a condition can only ask about cards in play.")
    if cards.zone == "anywhere":
        raise Refusal('Hands are secret, so a condition can only ask about cards in play: add "in play".')
    return Not(Has(cards)) if none else Has(cards)


def _facing(tag: str = "", levels: dict[str, int] | None = None) -> Facing:
    return Facing(tag, **(levels or {}))


rule("name", named(lambda vocabulary: vocabulary.people, A_ROLE).map(Is))

rank = rule("rank")
rank.form("the highest level", lambda: Ranks("highest"))
rank.form("the lowest level", lambda: Ranks("lowest"))

# What follows "you have".
holding = rule("holding")
holding.form("{rank}", lambda rank: rank)
holding.form("[a|an|any|no <none>] {cards}", _has)

# What follows "you are".
state = rule("state")
state.form("{who}", lambda who: who)
state.form("[at] level {levels}", lambda levels: LevelIs(**levels))
state.form("in the lead", lambda: Ranks("highest"))
state.form("[fighting] alone", lambda: Situation("alone"))
state.form("losing", lambda: Situation("losing"))
state.form("(facing|fighting) {foe}", lambda foe: foe)
state.form("(using|fighting with) {tag}", Using)
state.form("(wearing|riding) {holding}", lambda holding: holding)
state.form("epic", lambda: Situation("epic"))

# What narrows "anyone" or "each player".
trait = rule("trait")
trait.form("of level {levels}", lambda levels: LevelIs(**levels))
trait.form("(with|who has|who have) {holding}", lambda holding: holding)
trait.form("without {condition:holding}", Not)
trait.form("who (is|are) {state}", lambda state: state)
trait.form("who (is|are) not {condition:state}", Not)
trait.form("whose sex has [been] changed", ChangedSex)
trait.form("(but|except) {condition:who}", Not)

person = rule("person")
person.form(
    "[a|an] {name} [{second:name}] [players?|characters?] [{trait}]",
    lambda name, second=None, trait=None: all_of(name, second, trait),
)
person.form("[a] non {condition:name}", Not)
person.form("[an] epic (players?|characters?)", lambda: Situation("epic"))
person.form("(anyone|players|a player) {trait}", lambda trait: trait)

rule("persons").form("{first:person} [([,] or) {rest:persons}|, {rest:listed_persons}]", any_of)
# A bare comma continues a list only if an "or" closes it.
rule("listed_persons").form("{first:person} (([,] or) {rest:persons}|, {rest:listed_persons})", any_of)
rule("who").form(
    "{persons} [[,] (except|but not) {other:persons}]",
    lambda persons, other=None: all_of(persons, Not(other) if other else None),
)

one_foe = rule("one_foe")
one_foe.form("[a|an|the] {tag} [monsters?] [of level {levels}]", _facing)
one_foe.form("[a] monsters? of level {levels}", _facing)
rule("foe").form("{first:one_foe} [or {rest:foe}]", any_of)

test = rule("test")
test.form("you are {state}", lambda state: state, "If you are a Wizard, lose your Class. Otherwise, you die.")
test.form("you are not {condition:state}", Not)
test.form("you have {holding}", lambda holding: holding, "If you have a Big Item, lose 1 level.")
test.form("you do not have {condition:holding}", Not)
test.form("your level is {levels}", lambda levels: LevelIs(**levels))
test.form("your sex has [been] changed", ChangedSex)
test.form("you fight alone", lambda: Situation("alone"))
test.form("you use no (bonus|bonuses)", lambda: Situation("no_bonuses"))
test.form("you use {tag}", Using)
test.form("it is your turn", lambda: Situation("your_turn"))
test.form("it is not your turn", lambda: Not(Situation("your_turn")))
test.form("(it is the only|there is only one) monster", lambda: Situation("only_monster"))
test.form("(it|the monster) is {foe}", lambda foe: foe)


def _joined(first: Condition, rest: list[dict[str, Any]]) -> Condition | None:
    tests = (first, *(part["test"] for part in rest))
    joins = {"both" in part for part in rest}
    if len(joins) > 1:
        raise Refusal('A condition that mixes "and" with "or" can be read in two ways. Use two sentences.')
    return AnyOf(tests) if joins == {False} else all_of(*tests)


rule("more_tests", phrase("(and <both>|or) {test}").many())
rule("condition").form("{first:test} {rest:more_tests}", _joined)
