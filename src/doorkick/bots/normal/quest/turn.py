"""The bot's own turn of Quest."""

from doorkick.bots.normal import cursing, dressing, errands, trading, turns
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.quest import baggage, magic
from doorkick.bots.normal.quest.goals import Deed, Goal, Planner
from doorkick.bots.normal.quest.pickings import best_deal
from doorkick.engine.moves import Move
from doorkick.engine.views import Question
from doorkick.quest.board import board


def own_turn(mind: Mind) -> Move | None:
    if mind.view.seats[mind.seat].dead:
        return None
    move = _housekeeping(mind) or errands.use_ability(mind)
    if move is None and not board(mind.board.state).moved:
        move = trading.propose(mind) or trading.give_away(mind)
    if move is None and mind.view.phase == "move":
        move = _go_on(mind)
    return move or cursing.curse(mind, False)


def _housekeeping(mind: Mind) -> Move | None:
    move = dressing.shape(mind, True) or baggage.buy_level(mind) or baggage.shed(mind)
    return move or dressing.wear(mind, True) or dressing.enhance(mind)


def _has_magic(mind: Mind) -> bool:
    return any(magic.journey(mind, move) is not None for move in mind.moves)


def _go_on(mind: Mind) -> Move | None:
    engage = mind.listed("engage")
    has_magic = _has_magic(mind)
    if not has_magic and (engage is not None or not _has_moves(mind)):
        return mind.because(engage, "engage")
    planner = Planner(mind)
    move = (magic.cast(planner, False) if has_magic else None) or mind.because(engage, "engage")
    goal = planner.goal if move is None else None
    if goal is not None:
        move = _pursue(planner, goal)
    move = move or mind.because(_errand(planner), "spare_move") or mind.because(mind.listed("rest"), "rest")
    return move or (magic.cast(planner, True) if has_magic else None)


def _has_moves(mind: Mind) -> bool:
    return mind.view.board is not None and mind.view.board.pawns[mind.seat].moves > 0


def _pursue(planner: Planner, goal: Goal) -> Move | None:
    """The deed itself, or the longest walk on offer along the way to it."""
    way = goal.trail.places()[1:]
    if not way:
        return planner.mind.because(_do(planner, goal.deed), goal.deed)
    tracker = planner.tracker
    if (
        tracker.fights_end_turns
        and goal.deed in ("explore", "fight")
        and goal.trail.left
        and goal.time <= tracker.moves
    ):
        # The Moves that the fight would leave are spent on the way to it.
        errand = _errand(planner)
        if errand is not None:
            return planner.mind.because(errand, "spare_move")
        way = way[:1]
    best = Best(0.0)
    for move in planner.mind.moves:
        if move.kind == "walk" and [*move.path, move.place] == way[: len(move.path) + 1]:
            best.consider(move, len(move.path) + 1.0)
    return planner.mind.because(best.move, f"go_to_{goal.deed}", goal.trail.time, goal.trail.place)


def _do(planner: Planner, deed: Deed) -> Move | None:
    mind = planner.mind
    if deed != "deal":
        return mind.listed(deed)
    room = mind.me.room
    move = best_deal(mind, room).move
    is_listed = move is not None and any(
        each.kind == "use" and each.card == room and each.ability == move.ability for each in mind.moves
    )
    return move if is_listed else None


def _errand(planner: Planner) -> Move | None:
    """The best use, where the seat stands, of a Move that would be lost."""
    best = Best(0.0)
    for deed, value in planner.errands(planner.tracker.here):
        move = _do(planner, deed)
        if move is not None:
            best.consider(move, value)
    return best.move


def charity(mind: Mind, question: Question) -> Move | None:
    move = _housekeeping(mind) or (magic.cast(Planner(mind), False, True) if _has_magic(mind) else None)
    return move or turns.charity(mind, question)
