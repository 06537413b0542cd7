"""The moves that a bot may make. It cannot know what a manual card does, so it never plays one."""

from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import View
from doorkick.rules.manual import KEEP


def playable(view: View) -> tuple[Move, ...]:
    if not view.cards.has_manual:
        return view.moves
    return tuple([move for move in view.moves if not plays_manual(view, move)])


def plays_manual(view: View, move: Move) -> bool:
    faces = view.cards.faces
    if move.kind == "choose":
        return view.question is not None and view.question.purpose == "manual" and move.option == KEEP
    if move.partner != NONE and faces[move.partner].is_manual:
        return True
    if move.kind == "use" and faces[move.card].is_monster:
        return False  # The bot is fighting it, and the ability is one that could be read.
    return move.kind in ("play", "use", "trouble", "equip", "entrust") and faces[move.card].is_manual
