"""Effects on a fight, on Running Away and on dice."""

from typing import Any

from doorkick.cards import effects as fx
from doorkick.cards.selectors import Situation
from doorkick.language.notation import rule

action = rule("action")
clause = rule("clause")

# Strength

side = rule("side")
side.means("(either|any|one) side", "either")
side.means("the (munchkins|players) [side]", "munchkins")
side.means("the monsters [side]", "monsters")
side.means("(you|your strength)", "you")

clause.form(
    "{amount:signed} (to|for) {to:side} [for each {per:who} [in the (fight|combat)]]",
    fx.Boost,
    "+3 to either side.",
)
action.form(
    "get~ {signed} [(in|for) this (combat|fight)]",
    lambda signed: fx.Boost(signed, "you"),
    "In your combat, you get +2.",
)
action.form(
    "give~ {players} {signed}",
    lambda players, signed: fx.Each(players, (fx.Boost(signed, "you"),)),
    "Give another munchkin -2.",
)
action.form("give~ {to:side} {amount:signed}", fx.Boost)
action.form("double~ your strength", fx.Double, "If you fight alone, double your strength.")
clause.form("{signed} to (a|one|the) monster", lambda signed: fx.Enhance(strength=signed), "+5 to a monster.")
clause.form(
    "(it|a monster) is worth {change} treasures?",
    lambda change: fx.Enhance(treasures=change),
    "+5 to a monster. It is worth 1 more Treasure.",
)

clause.form(
    "(it|a monster) (becomes|counts as) [a|an] {tag} [monster]",
    lambda tag: fx.Enhance(grants=(tag,)),
    "+5 to a monster. It becomes Undead.",
)

# Monsters coming and going

action.form(
    "add~ a monster from your hand [to (a|any|the) (combat|fight)]",
    lambda: fx.AddMonster("from_hand"),
    "Add a monster from your hand to any combat.",
)
action.form(
    "add~ a copy of a monster [, enhancers and all]",
    lambda: fx.AddMonster("copy"),
    "Add a copy of a monster.",
)
action.form(
    "(swap~|replace~) a monster [and its enhancers] (for|with) (one|a monster) from your hand",
    lambda: fx.AddMonster("swap"),
    "Swap a monster for one from your hand.",
)

quarry = rule("quarry")
quarry.form(
    "(a|an|one|any) ([{tag}] monster|{tag}) [of level {levels}]",
    lambda tag="", levels=None: {"which": "chosen", "tag": tag, **(levels or {})},
)
quarry.means("(it|(this|that) monster)", {"which": "this"})
quarry.means("(all [the] monsters|every monster)", {"which": "all"})

spoils = rule("spoils")
spoils.means("[,] (and|but) keep~ (its|THEIR|the) treasures?", "keep")
spoils.form("[,] (leaving|dropping) {count} treasures? [behind]", lambda count: count)


def _remove_if_alone(quarry: dict[str, Any]) -> fx.If:
    return fx.If(Situation("only_monster"), (fx.Remove(treasure="keep", **quarry),), (fx.Remove(**quarry),))


action.form(
    "remove~ {quarry} [{spoils}]",
    lambda quarry, spoils=0: fx.Remove(treasure=spoils, **quarry),
    "Remove a monster and keep its Treasure.",
)
action.form(
    "remove~ {quarry} [,] and keep~ its treasures? if it (is|was) the only (one|monster)",
    _remove_if_alone,
    "Remove a monster, and keep its Treasure if it was the only one.",
)
action.form(
    "kill~ {quarry} [outright]",
    lambda quarry: fx.Remove(treasure="keep", kill=True, **quarry),
    "Kill an Undead monster.",
)
action.form("walk~ past it", lambda: fx.Remove("this"), "Anyone but a Halfling may walk past it.")
clause.form("it leaves [{spoils}]", lambda spoils=0: fx.Remove("this", spoils))

# Who fights

action.form(
    "force~ (a|another) player [of [a] higher level <higher_level>] to help [you] "
    "[[,] even for the winning level <winning>]",
    fx.ForceHelp,
    "You may force a player of higher Level to help you.",
)
clause.form(
    "another player [of your choice] takes over the (fight|combat)",
    fx.HandOverFight,
    "Another player takes over the fight.",
)
clause.form(
    "the [first|original] fighter may [then|still] loot the room",
    fx.MayLoot,
    "Remove all monsters. The fighter may Loot the Room.",
)
action.form(
    "take~ (a rival's|another player's) item (that|if it) (makes|lets) you win "
    "[(.|;) you may discard (one of (yours|your own|your items)) first]",
    fx.SeizeToWin,
    "If you are losing, take a rival's Item that makes you win. You may discard one of your own first.",
)

# Running Away, and dice

rule("pursuers").form(
    "[from] (it|(the|this|that) monster|(every monster|all [the] monsters) <every>)",
    lambda every=False: every,
)
action.form("escape~ [{every:pursuers}] [automatically]", fx.Escape, "After you fail to Run Away, escape.")
clause.form(
    "one or both munchkins may escape [{every:pursuers}]",
    lambda every=False: fx.Escape(every, anyone=True),
    "Before anyone rolls to Run Away, one or both munchkins may escape every monster.",
)
action.form("(roll~ again|reroll~ [it|the die])", fx.RollAgain, "After you roll a die, roll again.")
clause.form("THEY [must] roll again", fx.RollAgain, "After a player escapes, they roll again.")
clause.form(
    "{amount:signed} to (the|that) roll", fx.AdjustRoll, "After you roll to Run Away, +2 to the roll."
)
action.form("add~ {amount:number} to (it|(the|that|your) roll)", fx.AdjustRoll)
action.form("choose~ (its|the) result", fx.SetDie, "After you roll a die, choose its result.")
