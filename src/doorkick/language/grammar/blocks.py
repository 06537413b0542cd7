"""The forms that combine effects, and how far each one reaches.

A `chain` is the effects of one sentence, with any "If you cannot" that follows one of them. A `block` is
as many sentences as can be read. Both give a tuple of effects.
"""

from itertools import groupby
from typing import Any

from msgspec.structs import replace

from doorkick.cards import effects as fx
from doorkick.cards.selectors import Condition
from doorkick.language.faults import Refusal
from doorkick.language.notation import Result, guard, phrase, rule, scoped, step
from doorkick.language.stream import Stream

Effects = tuple[fx.Effect, ...]
MAX_DEPTH = 8
"""How many forms may enclose an effect."""
MAX_EFFECTS = 400
"""In one text. A branch on 1, 3 or 5 is laid out three times, so rolls within rolls multiply."""
TOO_MANY = f"With every branch of every roll, a text may have at most {MAX_EFFECTS} effects."

action = rule("action")
clause = rule("clause")
chain = rule("chain")
block = rule("block")

rule("third_person", guard(lambda words: words.scope.voice == "each"))
rule("plain_verb", guard(lambda words: words.scope.voice != "each"))
rule("each_chain", scoped(chain.parser, voice="each"))
rule("each_block", scoped(block.parser, voice="each"))
rule("their_chain", scoped(chain.parser, voice="they"))


def _unconjugated(words: Stream, index: int) -> Result:
    """After "they" or "may", a verb drops its "s"."""
    voice = "you" if words.scope.voice == "you" else "they"
    return scoped(chain.parser, voice=voice)(words, index)


rule("plain_chain", step(_unconjugated))

clause.form("you {:plain_verb} [must|also] {action}", lambda action: action)
clause.form("(you [must]|must) {:third_person} {plain_chain}", lambda plain_chain: plain_chain)


def _nested_unit(words: Stream, index: int) -> Result:
    if words.depth > MAX_DEPTH:
        raise Refusal(f"Effects may be nested only {MAX_DEPTH} deep.", words.span(index, index + 1))
    words.depth += 1
    try:
        return _UNIT(words, index)
    finally:
        words.depth -= 1


def _with_fallback(clause: fx.Effect | Effects, otherwise: Effects | None = None) -> Effects:
    effects = clause if isinstance(clause, tuple) else (clause,)
    if otherwise is None:
        return effects
    if not effects or fx.branches(effects[-1]):
        raise Refusal('"If you cannot" must come straight after the one effect that might fail.')
    return (*effects[:-1], fx.Fallback(effects[-1], otherwise))


unit = rule("unit")
unit.form(
    "{clause} [(.|;|,) if you cannot [,] {otherwise:plain_chain}]",
    _with_fallback,
    "Lose your Armor. If you cannot, lose 1 level.",
)
_UNIT = unit.parser
_AND = phrase("(, [and] [then]|and [then]|then)")
chain.reads(step(_nested_unit).sep_by(_AND, min=1).map(lambda units: sum(units, ())))


# Sentences


def _flagged(effects: Effects, flag: str) -> Effects:
    return tuple(_with_flag(effect, flag) for effect in effects)


def _with_flag(effect: fx.Effect, flag: str) -> fx.Effect:
    if flag in effect.__struct_fields__:
        return replace(effect, **{flag: True})
    if isinstance(effect, fx.Fallback):
        return fx.Fallback(_with_flag(effect.attempt, flag), _flagged(effect.otherwise, flag))
    if isinstance(effect, fx.If):
        return fx.If(effect.condition, _flagged(effect.then, flag), _flagged(effect.otherwise, flag))
    if isinstance(effect, fx.Choose):
        return fx.Choose(tuple(replace(one, effects=_flagged(one.effects, flag)) for one in effect.options))
    if isinstance(effect, fx.RollDie):
        return fx.RollDie(tuple(replace(one, effects=_flagged(one.effects, flag)) for one in effect.branches))
    if isinstance(effect, fx.May | fx.Each | fx.NextTurn):
        return replace(effect, effects=_flagged(effect.effects, flag))
    return effect


# The sentences that override one of the four rules that outrank cards. Each gives the flag that it sets on
# the effects of the sentence before it.
override = rule("override")
override.means(
    "this (can|may) be the winning level", "winning", "Gain 1 level. This can be the winning level."
)
override.means(
    "this (can|may) take (you|THEY|them) below level 1",
    "to_zero",
    "Lose 1 level. This can take you below Level 1.",
)
override.means(
    "this counts even without a kill",
    "no_kill",
    "Remove a monster and gain 1 level. This counts even without a kill.",
)
override.means(
    "this happens (at once|even in mid combat)",
    "at_once",
    "Remove a monster and draw 1 Treasure. This happens even in mid-combat.",
)
rule("overrides", phrase(". {override}").many().map(lambda found: [part["override"] for part in found]))

_OVERRIDES_WHAT = {
    "winning": '"This can be the winning level" must follow a sentence that gains a level.',
    "to_zero": '"This can take you below Level 1" must follow a sentence that loses levels.',
    "no_kill": '"This counts even without a kill" must follow a sentence that gains a level.',
    "at_once": '"This happens even in mid-combat" must follow a sentence that gains a level or draws.',
}


def _sentence(chain: Effects, overrides: list[str]) -> Effects:
    for flag in overrides:
        if not any(flag in effect.__struct_fields__ for effect in fx.walk(chain)):
            raise Refusal(_OVERRIDES_WHAT[flag])
        chain = _flagged(chain, flag)
    return chain


rule("sentence").form("{chain} {overrides}", _sentence)


def _no_rule_starts(words: Stream, index: int) -> Result:
    """On a card that stays in play, "+1 to Run Away" after a trigger is a new rule, and no part of it."""
    starts = words.scope.among_rules and _OWN_RULE(words, index).status
    return Result.failure(index, ".") if starts else Result.success(index, None)


_OWN_RULE = scoped(
    phrase("({standing} {:stop}|{:ability_opening}|{:on_top}|{:event})"), voice="you", among_rules=False
)
rule("no_rule_starts", step(_no_rule_starts))
rule(
    "more",
    phrase(". {:no_rule_starts} [then [,]] {sentence}")
    .many()
    .map(lambda found: sum((part["sentence"] for part in found), ())),
)
block.form("{sentence} {more}", lambda sentence, more: sentence + more)


def _stop(words: Stream, index: int) -> Result:
    return Result.success(index, None) if words.word(index) in (".", "") else Result.failure(index, ".")


def _end(words: Stream, index: int) -> Result:
    return Result.success(index, None) if words[index:] in ([], ["."]) else Result.failure(index, ".")


rule("stop", step(_stop))
rule("end", step(_end))

# Conditions. Without an "Otherwise", an "If" ends with its sentence.


def _otherwise_ahead(words: Stream, index: int) -> Result:
    """Without this, a row of separate "If" sentences would first be tried as one inside another."""
    ahead = "otherwise" in words[index:]
    return Result.success(index, None) if ahead else Result(False, -1, None, -1, frozenset())


rule("otherwise_ahead", step(_otherwise_ahead))
rule("otherwise").means("(.|;|,) otherwise [,]", None)
clause.form(
    "if {:otherwise_ahead} {condition} [,] [then] {then:block} {:otherwise} {otherwise:block}",
    fx.If,
    "If you are an Elf, lose 3 levels. Otherwise, lose 2 levels.",
)
clause.form("if {condition} [,] [then] {then:chain}", fx.If, "If you are Level 5 or above, lose 1 level.")


def _unless(condition: Condition, chain: Effects) -> fx.If:
    return fx.If(condition, (), chain)


clause.form("unless {condition} , {chain}", _unless, "Unless you are a Dwarf, lose 1 Big Item.")

# Choices

rule("option").form(
    "{plain_chain}", lambda plain_chain, text: fx.Option(text.rstrip(".!"), plain_chain), quoted=True
)
options = rule("options")
options.form("[;|,] or {option} [{options}]", lambda option, options=(): (option, *options))
options.form("; {option} {options}", lambda option, options: (option, *options))


def _choose(option: fx.Option, options: tuple[fx.Option, ...], text: str) -> fx.Choose:
    choices = (option, *options)
    if ";" not in text and any(len(one.effects) > 1 and ", " in one.text for one in choices):
        raise Refusal('With commas, these choices can be read in two ways. Write them as "A; B; or C".')
    return fx.Choose(choices)


action.form(
    "choose~ [one] : {option} {options}",
    _choose,
    "Choose one: discard your hand; or lose 2 levels.",
    quoted=True,
)


def _may(text: str, plain_chain: Effects, price: fx.Lose | None = None) -> fx.May:
    return fx.May(text.rstrip(".!"), plain_chain, price)


action.form(
    "may [(discard|lose) {price:lost_cards} to] {plain_chain}",
    _may,
    "Lose 1 level. You may discard 2 Treasures to draw 2 Treasures.",
    quoted=True,
)

# Rolls

_BRANCH = phrase("(.|;|:|,) on {faces} [,|:] {block}")
_REST = phrase("{:otherwise} {block}")


def _runs(faces: set[int], effects: Effects) -> list[fx.OnRoll]:
    """One branch for each run of neighbouring faces."""
    grouped = groupby(enumerate(sorted(faces)), lambda pair: pair[1] - pair[0])
    runs = [[face for _, face in run] for _, run in grouped]
    return [fx.OnRoll(run[0], run[-1], effects) for run in runs]


def _branches(words: Stream, index: int) -> Result:
    """A roll inside another's branch takes "On" sentences only until its six faces are covered."""
    inner: dict[str, Any] = {"rolls": words.scope.rolls + 1}
    free = set(range(1, 7))
    found: list[fx.OnRoll] = []
    result = None
    while free or not words.scope.rolls:
        result = scoped(_BRANCH, **inner)(words, index).aggregate(result)
        if not result.status:
            break
        faces = set(result.value["faces"])
        if faces - free:
            message = f"A roll of {min(faces - free)} already has a branch."
            raise Refusal(message, words.span(index + 1, index + 3))
        found += _runs(faces, result.value["block"])
        free -= faces
        index = result.index
    if not found:
        return result
    if free and (result := scoped(_REST, **inner)(words, index).aggregate(result)).status:
        found += _runs(free, result.value["block"])
        index = result.index
    if sum(len(fx.walk(branch.effects)) for branch in found) > MAX_EFFECTS:
        raise Refusal(TOO_MANY)
    return Result.success(index, tuple(found)).aggregate(result)


def _roll_for_amount(plain: Effects = ()) -> fx.RollDie:
    if not any(getattr(effect, "amount", None) == "that_many" for effect in fx.walk(plain)):
        raise Refusal('Nothing uses this roll. Follow it with "On 1-3, …", or with "that many".')
    return fx.RollDie((fx.OnRoll(1, 6, plain),))


rule("branches", step(_branches))
rule("a_die").means("(a|one|1|the) (die|dice)", None)
action.form("roll~ {:a_die} {branches}", fx.RollDie, "Roll a die. On 1-2, you die. On 3-6, lose 1 Item.")
action.form(
    "roll~ {:a_die} (([,] and|, then|. [then]) {plain:chain}|{:end})",
    _roll_for_amount,
    "Roll a die and lose that many levels.",
)

# Other players, and later

clause.form("{players} {effects:each_chain}", fx.Each, "Each other player loses 1 Small Item.")
clause.form(
    "(on|at the start of) your next turn [,] {effects:chain}",
    fx.NextTurn,
    "On your next turn, lose 1 Item.",
    quoted=True,
)
