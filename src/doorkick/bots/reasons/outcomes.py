"""What a move would do to the figures, by trying it on an imagined game."""

from random import Random
from typing import Final

from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.trials import is_chancy, is_revealing, trying, with_helper
from doorkick.bots.reasons.deeds import answered
from doorkick.bots.reasons.naming import Namer, percent
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import FightView

_OWN_FIGURES: Final = ("play", "use", "equip", "unequip", "entrust", "discard", "sell", "buy")


def outcome(name: Namer, move: Move) -> str:
    """A sentence; or nothing, if no figure changes or it would take a die or a hidden card to tell."""
    view = name.view
    # A trial reads nothing that its imagined cards and dice could change.
    mind = Mind(view, Random(0))
    fight, question = view.fight, view.question
    if move.kind == "trouble":
        begun = trying(mind, move).fight
        return "" if begun is None else f"You would have {_totals(begun)}."
    power = mind.power(move)
    if question is None or (power is not None and is_chancy(power.effects)):
        return ""
    if fight is None or question.kind != "fight":
        return _own_figures(mind, move) if move.kind in _OWN_FIGURES else ""
    helper = _helper(mind, fight, move)
    if helper != NONE:
        joint = with_helper(mind, fight, helper).fight
        return "" if joint is None else f"Together you would have {_totals(joint)}."
    after = trying(mind, move).fight if move.kind in ("play", "use", "discard") else None
    return "" if after is None or after.fighter != fight.fighter else _shift(name, fight, after)


def _helper(mind: Mind, fight: FightView, move: Move) -> int:
    """Who would help, if the move is part of a bargain for help."""
    offer = answered(mind.view, move)
    if move.kind not in ("ask", "offer") and (offer is None or offer.kind != "help"):
        return NONE
    return mind.seat if mind.seat != fight.fighter else move.seat if offer is None else offer.by


def _totals(fight: FightView) -> str:
    totals = f"{fight.munchkin_strength} against {fight.monster_strength}"
    return totals if fight.odds is None else f"{totals}, and a chance of {percent(fight.odds.chance)}"


def _shift(name: Namer, fight: FightView, after: FightView) -> str:
    ours, theirs = after.munchkin_strength, after.monster_strength
    rise, fall = ours - fight.munchkin_strength, theirs - fight.monster_strength
    is_in = name.view.seat in (fight.fighter, fight.helper)
    side = "you" if is_in else name.seat(fight.fighter)
    if rise and not fall:
        words = f"{rise:+} takes {side} to {ours} against {theirs}"
    elif fall and not rise:
        foes = "monster" if len(after.monsters) == 1 else "monsters"
        words = f"{fall:+} takes the {foes} to {theirs}, against {ours} for {side}"
    else:
        words = f"That leaves {side} with {ours} against {theirs}" if rise else ""
    if fight.odds is not None and after.odds is not None and fight.odds.chance != after.odds.chance:
        odds = f"from {percent(fight.odds.chance)} to {percent(after.odds.chance)}"
        whose = "your" if is_in else "their"
        return f"{words}, and {whose} chance {odds}." if words else f"That takes {whose} chance {odds}."
    return f"{words}." if words else ""


def _own_figures(mind: Mind, move: Move) -> str:
    game = mind.sandbox()
    if is_revealing(game.apply(mind.seat, move)):
        return ""
    before, after = mind.view.seats[mind.seat], game.view(mind.seat).seats[mind.seat]
    changes = [f"to Level {after.level}"] if after.level != before.level else []
    if after.strength - before.strength not in (0, after.level - before.level):
        changes.append(f"from strength {before.strength} to {after.strength}")
    return f"That takes you {', and '.join(changes)}." if changes else ""
