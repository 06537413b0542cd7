"""How much effects hurt, roughly.

Some cards spare a player the drawbacks of a character enhancer but not its benefits, so the
rules must tell which of two branches is the worse. Bots weigh cards with the same figures.
"""

from typing import Final

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.cards.standing import Bonus, Capacity, Payout, RollBonus

DEATH: Final = 8.0
ITEM: Final = 0.8
HAND_CARD: Final = 0.3
HIT: Final = 0.6
MOVE: Final = 0.25
PIPS: Final = 3.5
"""What a combat die adds, on average."""


def harm(effects: tuple[fx.Effect, ...]) -> float:
    """The cost to a typical "you", in levels. A benefit is negative."""
    total = 0.0
    for effect in effects:
        total += _harm(effect)
    return total


def _count(amount: fx.Amount) -> float:
    return float(amount) if isinstance(amount, int) else 3.5


def _harm(effect: fx.Effect) -> float:
    if isinstance(effect, fx.Die):
        return DEATH
    if isinstance(effect, fx.LoseLevels):
        return _count(effect.amount)
    if isinstance(effect, fx.DropToLevel):
        return 4.0
    if isinstance(effect, (fx.GainLevels, fx.StealLevels)):
        return -_count(effect.amount)
    if isinstance(effect, fx.Draw):
        return -0.5 * _count(effect.amount)
    if isinstance(effect, fx.Lose):
        return _loss(effect)
    if isinstance(effect, fx.Linger):
        return _lasting(effect)
    if isinstance(effect, fx.Boost):
        return 0.2 * effect.amount * (1 if effect.to == "monsters" else -1) * (PIPS if effect.dice else 1.0)
    if isinstance(effect, fx.Enhance):
        return 0.2 * effect.strength
    if isinstance(effect, (fx.ChangeSex, fx.SwapRoles)):
        return 0.4
    if isinstance(effect, (fx.Remove, fx.Escape, fx.Fetch, fx.StealItem)):
        return -ITEM
    if isinstance(effect, fx.StealFromHand):
        return -0.5 * effect.amount
    if isinstance(effect, fx.SufferDiscarded):
        return 1.0
    return _form(effect) if fx.branches(effect) else _on_the_board(effect)


def _on_the_board(effect: fx.Effect) -> float:
    if isinstance(effect, (bx.Hit, bx.Heal)):
        return _count(effect.amount) * (HIT if isinstance(effect, bx.Hit) else -HIT)
    if isinstance(effect, (bx.LoseMoves, bx.GainMoves)):
        return _count(effect.amount) * (MOVE if isinstance(effect, bx.LoseMoves) else -MOVE)
    if isinstance(effect, (bx.LoseGold, bx.GainGold, bx.StealGold)):
        levels = effect.amount / 1000 if isinstance(effect.amount, int) else 0.5
        return levels if isinstance(effect, bx.LoseGold) else -levels
    if isinstance(effect, bx.Teleport):
        return 2 * MOVE if effect.to in ("random", "entrance") else -2 * MOVE
    return HIT if isinstance(effect, (bx.Spawn, bx.Summon)) else 0.0


def _loss(effect: fx.Lose) -> float:
    if effect.gold:
        return 2 * ITEM
    first = effect.cards[0]
    each = HAND_CARD if first.zone == "hand" else ITEM
    narrow = bool(first.slot or first.tag or first.size == "big") or first.kind in ("race", "class")
    return each * (1.1 if narrow and effect.amount == "all" else _count(effect.amount))


def _lasting(effect: fx.Linger) -> float:
    rule = effect.rule
    if isinstance(rule, Bonus):
        return -rule.amount * (0.2 if effect.lasts == "next_combat" else 0.5)
    return -0.5 * rule.amount if isinstance(rule, (RollBonus, Capacity, Payout)) else 1.0


def _form(effect: fx.Effect) -> float:
    blocks = [harm(block) for block in fx.branches(effect)]
    if isinstance(effect, fx.Choose):
        return min(blocks)
    if isinstance(effect, fx.May):
        return min(0.0, blocks[0] + blocks[1])
    if isinstance(effect, fx.RollDie):
        total = 0.0
        for branch in effect.branches:
            total += harm(branch.effects) * (branch.high - branch.low + 1) / 6
        return total
    if isinstance(effect, fx.Each):
        if any(isinstance(inner, fx.Take) for inner in fx.walk(effect.effects)):
            return 2 * ITEM
        return blocks[0] if effect.players.group in ("all", "fighter", "munchkins") else 0.0
    return max(blocks) if blocks else 0.0
