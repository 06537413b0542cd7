"""The cheapest set of plays that shifts a fight far enough."""

from typing import Final

from doorkick.engine.moves import Move

_FUSS: Final = 0.01
"""Of two plans that cost the same, the shorter is better."""


class Play:
    def __init__(self, move: Move, swing: int, cost: float, cards: list[int]) -> None:
        self.move: Final = move
        self.swing: Final = swing
        self.cost: Final = cost
        self.cards: Final = [move.card, *cards]
        """No two plays in a plan may need the same card."""


class Plan:
    def __init__(self, plays: list[Play], swing: int, cost: float, cards: list[int]) -> None:
        self.plays: Final = plays
        self.swing: Final = swing
        self.cost: Final = cost
        self.cards: Final = cards

    def opening(self) -> Move:
        """The largest play goes first, so that what is left is easy to see through."""
        first = self.plays[0]
        for play in self.plays:
            if play.swing > first.swing:
                first = play
        return first.move

    def sequel(self) -> list[int]:
        """The cards of the plays after the opening."""
        opening = self.opening()
        return [play.move.card for play in self.plays if play.move is not opening]


def best_plan(plays: list[Play], needed: int) -> Plan:
    """The cheapest plan that swings `needed`; failing that, the one that swings most."""
    plans = _cheapest(plays, needed)
    return plans[max(plans)]


def every_plan(plays: list[Play], needed: int) -> list[Plan]:
    """The cheapest for each swing from 1 to `needed`. With dice to come, a part of it is worth having."""
    return [plan for plan in _cheapest(plays, needed).values() if plan.plays]


def _cheapest(plays: list[Play], needed: int) -> dict[int, Plan]:
    plans = {0: Plan([], 0, 0.0, [])}
    for play in plays:
        for plan in list(plans.values()):
            if plan.swing >= needed or any(card in plan.cards for card in play.cards):
                continue
            swing = min(needed, plan.swing + play.swing)
            cost = plan.cost + play.cost + _FUSS
            if swing not in plans or cost < plans[swing].cost:
                plans[swing] = Plan([*plan.plays, play], swing, cost, plan.cards + play.cards)
    return plans
