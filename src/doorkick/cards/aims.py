"""What a move must name for an ability's effects to have something to act on."""

from typing import Literal

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx

Aim = Literal["", "player", "rival", "munchkin", "runners", "side", "monster", "curse", "item"]

_CHOSEN: dict[str, Aim] = {"chosen": "player", "chosen_rival": "rival", "chosen_munchkin": "munchkin"}


def aim_of(effect: fx.Effect) -> Aim:
    """The kind of target that this effect, leaving aside those inside it, takes from the move."""
    if isinstance(effect, fx.Each):
        return _CHOSEN.get(effect.players.group, "")
    if isinstance(effect, fx.StealLevels | fx.ForceHelp | fx.StealFromHand | bx.StealGold | bx.SwapPlaces):
        return "rival"
    if isinstance(effect, fx.HandOverFight):
        return "player"
    if isinstance(effect, fx.StealItem | fx.SeizeToWin):
        return "item"
    if isinstance(effect, fx.CancelCurse):
        return "curse"
    if isinstance(effect, fx.Boost) and effect.to == "either":
        return "side"
    if isinstance(effect, fx.Escape) and effect.anyone:
        return "runners"
    return "monster" if _names_a_monster(effect) else ""


def _names_a_monster(effect: fx.Effect) -> bool:
    return (
        isinstance(effect, fx.Enhance)
        or (isinstance(effect, fx.AddMonster) and effect.how != "from_hand")
        or (isinstance(effect, fx.Remove) and effect.which == "chosen")
    )


def aims(effects: tuple[fx.Effect, ...]) -> list[Aim]:
    """The kinds of target in a block. An ability can have one; Bad Stuff, Curses and triggers have none."""
    return [aim for aim in dict.fromkeys(aim_of(effect) for effect in fx.walk(effects)) if aim]


def needs_fight(effect: fx.Effect) -> bool:
    """Whether the effect acts on a fight that is still undecided."""
    if isinstance(effect, fx.Remove):
        return effect.which != "this"
    if isinstance(effect, fx.Each):
        return effect.players.group == "chosen_munchkin"
    if isinstance(effect, bx.Summon):
        return True
    return isinstance(
        effect,
        fx.Boost | fx.Double | fx.Enhance | fx.AddMonster | fx.ForceHelp | fx.HandOverFight | fx.SeizeToWin,
    )
