"""Why the bot let the game go on, where no part of it had more to say."""

from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.stakes import foreseen
from doorkick.bots.reasons.reason import Reason
from doorkick.engine.moves import Move
from doorkick.engine.views import FightView, Question


def why(mind: Mind, move: Move) -> Reason:
    question = mind.view.question
    if move.kind == "loot":
        has_monster = any(each.kind == "trouble" for each in mind.view.moves)
        return Reason("loot_for_want_of_strength" if has_monster else "loot")
    if move.kind == "kick":
        return Reason("kick")
    if move.kind == "end" and mind.view.board is not None and not mind.view.seats[mind.seat].dead:
        return Reason("out_of_moves")
    if move.kind not in ("pass", "end"):
        return Reason("only_move" if len(mind.moves) == 1 else "all_alike")
    return Reason("nothing_to_do" if question is None else _passing(mind, question))


def _passing(mind: Mind, question: Question) -> str:
    kind, mine = question.kind, question.seat == mind.seat
    fight = foreseen(mind.view)
    if kind == "fight" and fight is not None:
        return _in_fight(mind, fight)
    if kind == "dice" and fight is not None:
        return "dice_stand"
    if kind == "before_run" and mine:
        return {"": "run_for_it", "inescapable": "no_escape"}.get(question.pursuit, "sure_escape")
    if kind == "roll" and mine:
        return (
            "roll_stands"
            if not question.needs
            else "got_away"
            if question.total >= question.needs
            else "caught"
        )
    if kind == "curse":
        return "take_the_curse" if mine else "anothers_curse"
    if kind in ("layout", "draw"):
        return "ready" if kind == "layout" else "unknown_treasure"
    return "nothing_to_do"


def _in_fight(mind: Mind, fight: FightView) -> str:
    if any(offer.by == mind.seat for offer in mind.view.offers):
        return "await_an_answer"
    if mind.seat in (fight.fighter, fight.helper):
        if fight.winning:
            return "tied_to_the_win" if fight.would_win and mind.seat not in fight.would_win else "ahead"
        if mind.seat == fight.helper and fight.forced:
            return "forced_to_help"
        return "behind" if fight.odds is None else "trust_the_dice"
    if fight.odds is not None:
        return "leave_to_the_dice"
    if not fight.winning:
        return "losing_anyway"
    if fight.would_win:
        return "share_their_win" if mind.seat in fight.would_win else "cannot_stop_the_win"
    return "not_worth_spoiling"
