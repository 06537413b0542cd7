"""Finds sentences of the card game that have no meaning in Quest, and Quest's own that are out of place."""

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.selectors import Cards

MONSTER_PERKS = ("stays_put", "moves_twice", "passes_walls", "uses_portals")

_NO_SEALS = "Quest has no Seals."
_NO_KICKS = "Nobody kicks doors or Loots the Room in Quest."
_NOT_HELD = 'In Quest nobody holds a monster. Say "Add the top monster of the deck to any combat."'
_FIXED = "Nothing overrides Quest's fixed rules: nobody goes below Level 1, and Level 10 takes a kill."
_AT_LEISURE = ("any", "out_of_combat")


def of_standing(rule: st.Standing) -> str:
    if isinstance(rule, st.Perk) and rule.rule in ("ignores_kicked_curses", "curses_spread"):
        return _NO_KICKS
    return _NO_SEALS if getattr(rule, "per_seal", False) else ""


def of_effect(effect: fx.Effect, moment: str) -> str:
    if isinstance(effect, fx.OpenSeals | fx.CloseSeals) or getattr(effect, "per_seal", False):
        return _NO_SEALS
    if isinstance(effect, fx.MayLoot | fx.DrawFromDiscards):
        return _NO_KICKS
    if isinstance(effect, fx.AddMonster) and effect.how != "copy":
        return _NOT_HELD
    if isinstance(effect, fx.Fetch) and effect.cards == Cards("monster", "anywhere"):
        return _NOT_HELD
    if isinstance(effect, fx.HandOverFight):
        return "In Quest a fight belongs to its room, and cannot be handed over."
    if isinstance(effect, fx.GainLevels | fx.LoseLevels) and (
        effect.winning if isinstance(effect, fx.GainLevels) else effect.to_zero
    ):
        return _FIXED
    if isinstance(effect, bx.PassThrough) and moment not in _AT_LEISURE:
        return "This is a step of your own turn, so it belongs on a card that is played or used then."
    return of_standing(effect.rule) if isinstance(effect, fx.Linger) else ""
