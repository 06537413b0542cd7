"""Triggers: "When drawn, …", "If you escape, …"."""

from typing import Any

from doorkick.cards.abilities import Per, Trigger
from doorkick.cards.effects import Effect
from doorkick.cards.selectors import Situation, Using
from doorkick.language.grammar.conditions import all_of
from doorkick.language.notation import phrase, rule, scoped

rule("whenever").means("(if|when|whenever|each time)", None)
rule("kill_target").means("(it|(a|this|the) monster)", None)

manner = rule("manner")
manner.form("(with|using) {tag}", Using)
manner.form("(alone|without help)", lambda: Situation("alone"))
manner.form("(with no|without) (bonus|bonuses)", lambda: Situation("no_bonuses"))
rule("manners", phrase("[and] {manner}").many().map(lambda found: all_of(*(one["manner"] for one in found))))

# What happens, as the fields `on` and `condition`.
event = rule("event")
event.means("when [this [card] is] drawn", {"on": "drawn"}, "When drawn, draw 3 Treasures.")
event.means(
    "(before the (fight|combat) [begins|starts]|when the (fight|combat) (begins|starts))",
    {"on": "fight_begins"},
    "Before the fight, lose 1 Item.",
)
event.form(
    "{:whenever} you kill {:kill_target} {manners}",
    lambda manners: {"on": "kill", "condition": manners},
    "If you kill it with Fire, gain 1 level.",
)
event.form(
    "{:whenever} you kill {foe} {manners}",
    lambda foe, manners: {"on": "kill", "condition": all_of(foe, manners)},
)
event.form(
    "{:whenever} you help [to] kill ({:kill_target}|{foe}) {manners}",
    lambda manners, foe=None: {"on": "help_kill", "condition": all_of(foe, manners)},
    "When you help kill a monster, gain 1 level.",
)
event.form(
    "{:whenever} you escape [[from] ({:kill_target}|{foe})]",
    lambda foe=None: {"on": "escape", "condition": foe},
    "If you escape, lose 1 level.",
)

event.means(
    "({:whenever} you lose a level|for each level [that] you lose)",
    {"on": "level_lost"},
    "For each level you lose, draw 1 Treasure.",
)
event.means(
    "(at the start of|when you start) your turn",
    {"on": "turn_begins"},
    "At the start of your turn, draw 1 Door.",
)

meeting = rule("meeting")
meeting.form(
    "{:whenever} it meets ({who}|anyone|YOU)",
    lambda who=None: {"on": "meets", "condition": who},
    "When it meets a Thief, it leaves.",
)


def _trigger(event: dict[str, Any], effects: tuple[Effect, ...], text: str, per: Per = "") -> Trigger:
    return Trigger(text, effects=effects, once_per=per, **event)


rule("befalling", scoped(rule("block").parser, setting="befalls"))
rule("befalling_them", scoped(rule("each_block").parser, setting="befalls"))

trigger = rule("trigger")
trigger.form("[{per} [,]] {event} [,] {effects:befalling}", _trigger, quoted=True)
trigger.form("{event:meeting} [,] ({effects:befalling}|{effects:befalling_them})", _trigger, quoted=True)
