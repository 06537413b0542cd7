"""Abilities: when, on what condition and at what cost a player may set effects off."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from doorkick.cards import effects as fx
from doorkick.cards.abilities import Ability, Cost, Moment
from doorkick.cards.aims import needs_fight
from doorkick.cards.selectors import Cards, Condition, Not, Situation
from doorkick.language.faults import Refusal
from doorkick.language.grammar.conditions import all_of
from doorkick.language.notation import peek, phrase, rule

ROLL_MOMENTS = ("after_roll", "after_run_roll", "after_failed_run", "after_dice")

rule("combat").means("(combat|fight)", None)

moment = rule("moment")
moment.means("at any time", "any")
moment.means("(in|during) (your|your own) {:combat}", "your_combat")
moment.means("((out of|outside [of]) combat|when you are not in combat)", "out_of_combat")
moment.means(
    "(in|during) (another player's {:combat}|a {:combat} [that] you are not in)",
    "others_combat",
    "Once per combat, in another player's combat, you may discard a card to give the munchkins +5.",
)
moment.means("[just] after (a|any) {:combat}", "after_combat", "Just after any combat, go up a level.")
moment.means(
    "when a {:curse} (hits|would hit|is about to hit) you",
    "cursed",
    "When a Disaster is about to hit you, you may discard 2 cards to be spared.",
)
moment.means("before (you [roll to] run|anyone (rolls to run|runs)) away", "before_run")
moment.means("after you roll {:a_die}", "after_roll")
moment.means("after you roll to run away", "after_run_roll")
moment.means("(after|if|when) you fail to (run away|escape)", "after_failed_run")
moment.means("after (a player|anyone) escapes", "after_escape")
moment.means("(before|when) you draw face up", "face_up_draw")

per = rule("per")
per.means("once (per|a|each) turn", "turn")
per.means("once (per|a|each) {:combat}", "combat")
per.means("once per victim [in each {:combat}]", "victim")
per.means("once per monster", "monster")

# One of the phrases that open an ability, as some of the fields `when`, `condition` and `once_per`.
timing = rule("timing")
timing.form("{moment} [(against|from) {foe}]", lambda moment, foe=None: {"when": moment, "condition": foe})
timing.form("{per}", lambda per: {"once_per": per})
timing.form("(on|during) your [own] turn", lambda: {"condition": Situation("your_turn")})
timing.form("against {foe}", lambda foe: {"condition": foe})
timing.form("while {condition}", lambda condition: {"condition": condition})

# An "if" belongs to the ability when more of the opening follows it, and otherwise to the effect.
rule("opening_follows", peek(phrase("[,] (you may|{:timing}|{:cost} (to|for))")))
timing.form("if {condition} {:opening_follows}", lambda condition: {"condition": condition})
timing.form("unless {condition} {:opening_follows}", lambda condition: {"condition": Not(condition)})


rule("timings", phrase("{timing} [,]").many().map(lambda found: [part["timing"] for part in found]))


def _one_of_yours(cards: Cards, plural: bool) -> Cost:
    if plural:
        raise Refusal('A cost must say how many cards: "2 Items", "up to 3 Items" or "any number of Items".')
    return Cost("pick", cards)


def _anyones(cards: Cards) -> Cost:
    if cards.zone == "hand":
        raise Refusal("Another player's card can be discarded only from the table.")
    return Cost("anyones", replace(cards, zone="table"))


paid = rule("paid")
paid.form("(this [card|item]|it)", lambda: Cost("this"))
paid.form(
    "your [whole|entire] hand [of (at least {count} cards?|{count} cards? or more|{count} or more cards)]",
    lambda count=1: Cost("hand", least=count),
)
paid.form("{count} [of your] {cards}", lambda count, cards: Cost("pick", cards, count, count))
paid.form("your {cards} {plural}", _one_of_yours)
paid.form("up to {count} {cards}", lambda count, cards: Cost("pick", cards, 1, count))
paid.form("any number of {cards}", lambda cards: Cost("pick", cards, 1, 0))
paid.form("(anyone's|any player's) {cards}", _anyones)
rule("cost").form("discard {paid}", lambda paid: paid)


class Deed(NamedTuple):
    """What an ability does. Whether a `bonus` goes to a fight or to a die depends on the moment."""

    effects: tuple[fx.Effect, ...] = ()
    cost: Cost | None = None
    bonus: int = 0
    each: bool = False
    gold: int = 0


deed = rule("deed")
deed.form("{cost} to {effects:block}", Deed, "Discard anyone's Hireling to go up a level.")
deed.form(
    "{cost} for {bonus:signed} [each <each>] {effects:more}",
    Deed,
    "Berserk: In your combat, you may discard up to 3 cards for +1 each.",
)
deed.form("{effects:block}", Deed)

# Who may do it, as a condition.
doer = rule("doer")
doer.means("you (may|can)", None)
doer.form("{who} (may|can)", lambda who: who, "A Cleric may remove it and keep its Treasure.")
rule("ability_opening").form("{:timings} {:doer}", lambda: None)


def _joined(effects: tuple[fx.Effect, ...]) -> tuple[fx.Effect, ...]:
    """An enhancer's sentences are one effect."""
    joined: list[fx.Effect] = []
    for effect in effects:
        last = joined[-1] if joined else None
        if isinstance(effect, fx.Enhance) and isinstance(last, fx.Enhance):
            joined[-1] = fx.Enhance(
                last.strength + effect.strength,
                last.treasures + effect.treasures,
                last.grants + effect.grants,
            )
        else:
            joined.append(effect)
    return tuple(joined)


def _implied_moment(effects: tuple[fx.Effect, ...]) -> Moment:
    """The only moment at which these effects can happen, where the text names none."""
    for effect in effects:
        if isinstance(effect, fx.Escape):
            return "before_run"
        if isinstance(effect, fx.BeSpared):
            return "cursed"
        if isinstance(effect, fx.Double | fx.ForceHelp | fx.SeizeToWin):
            return "your_combat"
        if isinstance(effect, fx.Boost) and effect.to == "you":
            return "your_combat"
        if isinstance(effect, fx.Remove) and effect.which == "this":
            return "your_combat"
        if not isinstance(effect, fx.Each):
            for branch in fx.branches(effect):
                if (implied := _implied_moment(branch)) != "any":
                    return implied
    return "any"


def _only(timings: list[dict[str, Any]], field: str, what: str) -> Any:
    values = {timing[field] for timing in timings if field in timing}
    if len(values) > 1:
        raise Refusal(f"An ability can have only one {what}.")
    return next(iter(values), None)


def _ability(timings: list[dict[str, Any]], deed: Deed, text: str, doer: Condition | None = None) -> Ability:
    when = _only(timings, "when", "moment")
    conditions = [*(timing.get("condition") for timing in timings), doer]
    effects = _joined(deed.effects)
    if deed.bonus:
        on_die = when in ROLL_MOMENTS
        bonus = fx.AdjustRoll(deed.bonus, deed.each) if on_die else fx.Boost(deed.bonus, "you", deed.each)
        effects = (bonus, *effects)
    if len(effects) == 1 and isinstance(only := effects[0], fx.If) and not only.otherwise:
        conditions.append(only.condition)  # A card that would do nothing cannot be played.
        effects = only.then
    ability = Ability(
        text,
        effects,
        when=when or _implied_moment(effects),
        condition=all_of(*conditions),
        cost=deed.cost,
        once_per=_only(timings, "once_per", '"once per"') or "",
        gold=deed.gold,
    )
    return _as_d10_power(ability) if any("d10" in timing for timing in timings) else ability


def _as_d10_power(ability: Ability) -> Ability:
    if ability.cost or ability.once_per:
        raise Refusal("A d10 Power always costs one discard, and is tried once per turn or combat.")
    in_combat = ability.when not in ("any", "out_of_combat", "after_combat", "cursed")
    in_combat = in_combat or any(map(needs_fight, fx.walk(ability.effects)))
    return replace(
        ability,
        d10=True,
        cost=Cost("pick", Cards("card", "anywhere")),
        once_per="combat" if in_combat else "turn",
    )


rule("ability").form("{timings} [{doer}] {deed}", _ability, quoted=True)
