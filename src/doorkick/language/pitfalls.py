"""Texts that the grammar reads, but hardly as their authors meant them."""

from doorkick.cards import effects as fx
from doorkick.cards.card import Program
from doorkick.language.faults import Refusal, TextFault
from doorkick.language.notation import phrase
from doorkick.language.stream import Stream

_NO_NAME = phrase(
    "([for|against|only] {who} [only]|{players}|[all|the] [other] (players|munchkins)|[at] level {levels}"
    "|(if|when|whenever|while|unless|after|before|until)"
    " (you|your|it|a|an|in|not|alone|losing|fighting|{who})"
    "|once (per|a|each|only)|(one|single) use|usable|costs? {number}|bad stuff|[to] run away|hand limit)"
)
_OPENERS = ("if", "when", "whenever", "while", "unless", "after", "before", "until", "once", "usable", "cost")
"""A name that starts as a rule does with one of these is one, however it goes on."""
_ROLES = ("race", "class", "character")
_MEASURES = (["level"], ["levels"], ["gold"], ["treasure"], ["treasures"], ["hands"], ["escape"])


def in_name(words: Stream, start: int, colon: int) -> TextFault | None:
    """A name that says who, when or what, as "Elves only:" does. "Elf Magic:" is just a name."""
    message = "Words before a colon only name a rule, so these would do nothing. Put them in its sentence."
    return TextFault(*words.span(start, colon), message) if _is_a_rule(words, start, colon) else None


def _is_a_rule(words: Stream, start: int, colon: int) -> bool:
    name = words[start:colon]
    if words.kind in _ROLES and words.vocabulary.role_names.is_singular(name):
        return False  # The card's own name, in all likelihood.
    try:
        found = _NO_NAME(words, start)
    except Refusal:
        return True
    is_whole = found.status and (found.index == colon or name[0] in _OPENERS)
    return is_whole or name[-1] == "only" or name in _MEASURES


def in_card(program: Program, words: Stream) -> list[TextFault]:
    """Nobody writes "Discard a monster" on a card to have its player throw away one from their hand."""
    effects = [effect for ability in program.abilities for effect in ability.effects]
    if words.kind in ("one_shot", "door", "treasure") and len(effects) == 1 and _only_wastes(effects[0]):
        message = 'This would discard a card of your own. Say "Remove a monster" or "Cancel a Curse".'
        return [TextFault(*words.span(0, len(words)), message)]
    return []


def _only_wastes(effect: fx.Effect) -> bool:
    return isinstance(effect, fx.Lose) and all(
        cards.kind in ("monster", "curse") and cards.zone == "anywhere" for cards in effect.cards
    )
