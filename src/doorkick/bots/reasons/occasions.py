"""What a bot may talk about. Two moves that look alike to the table must be the same occasion."""

from doorkick.bots.reasons.deeds import answered
from doorkick.engine.moves import Move
from doorkick.engine.views import View


def occasion(view: View, move: Move, aloud: str) -> str:
    """A key of remarks.toml, or nothing. `aloud` is the one that goes with the move's reason.

    Why a bot passes or spends a Move would tell of its hand. So those go by the table alone.
    """
    if move.kind == "pass":
        return _passing(view)
    if move.kind in ("search", "rest"):
        return move.kind
    if move.kind == "walk":
        routes = () if view.board is None else view.board.routes
        return next(
            (f"walk_{route.ends}" for route in routes if route.place == move.place and route.ends), ""
        )
    offer = answered(view, move)
    if aloud == "trade_no" and offer is not None and view.seats[offer.by].level + 1 >= view.winning_level:
        return "trade_no_to_a_leader"
    return aloud


def _passing(view: View) -> str:
    fight, question = view.fight, view.question
    if fight is None or question is None or question.kind != "fight" or view.offers:
        return ""
    if view.seat == fight.fighter:
        if fight.odds is not None:
            return "" if fight.winning else "roll"
        return "flee" if not fight.winning else "dare" if view.seat in fight.would_win else ""
    if view.seat == fight.helper or not fight.winning:
        return ""
    return "watch" if not fight.would_win else "" if view.seat in fight.would_win else "watch_the_win"
