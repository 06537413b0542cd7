"""Finds sentences of the card game that have no meaning in Quest, and Quest's own that are out of place."""

from collections.abc import Iterator

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.abilities import Trigger
from doorkick.cards.selectors import Cards, Node, SealsOpen, Situation

MONSTER_PERKS = ("stays_put", "moves_twice", "passes_walls", "uses_portals")

_NO_SEALS = "Quest has no Seals."
_NO_KICKS = "Nobody kicks doors or Loots the Room in Quest."
_NOT_HELD = 'In Quest nobody holds a monster. Say "Add the top monster of the deck to any combat."'
_FIXED = "Nothing overrides Quest's fixed rules: nobody goes below Level 1, and Level 10 takes a kill."
_ABOUT_KICKS = (st.Perk("ignores_kicked_curses"), st.Perk("curses_spread"))


def objections(tree: object) -> Iterator[tuple[Node, str]]:
    """Each node of a tree that has no meaning in Quest, and why."""
    if isinstance(tree, tuple):
        for each in tree:
            yield from objections(each)
    elif isinstance(tree, Node):
        if message := _objection(tree):
            yield tree, message
        elif not isinstance(tree, fx.Reshuffle):  # The discarded monsters are nobody's.
            yield from objections(tuple(getattr(tree, name) for name in tree.__struct_fields__))


def _objection(node: Node) -> str:
    about_seals = isinstance(node, Trigger) and node.on in ("seal_opens", "seal_closes")
    if (
        about_seals
        or isinstance(node, fx.OpenSeals | fx.CloseSeals | SealsOpen)
        or getattr(node, "per_seal", False)
    ):
        return _NO_SEALS
    if isinstance(node, fx.MayLoot | fx.DrawFromDiscards) or node in _ABOUT_KICKS:
        return _NO_KICKS
    if (isinstance(node, fx.AddMonster) and node.how != "copy") or (
        isinstance(node, Cards) and node.kind == "monster"
    ):
        return _NOT_HELD
    if isinstance(node, fx.HandOverFight):
        return "In Quest a fight belongs to its room, and cannot be handed over."
    if isinstance(node, fx.GainLevels | fx.LoseLevels):
        return _FIXED if (node.winning if isinstance(node, fx.GainLevels) else node.to_zero) else ""
    return "Nobody is Epic in Quest." if node == Situation("epic") else ""


def untimely(effect: fx.Effect, moment: str) -> str:
    if isinstance(effect, bx.PassThrough) and moment not in ("any", "out_of_combat"):
        return "This is a step of your own turn, so it belongs on a card that is played or used then."
    return ""
