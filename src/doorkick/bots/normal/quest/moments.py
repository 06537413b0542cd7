"""The windows and questions that only Quest has."""

from typing import Final

from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.quest import dice
from doorkick.bots.normal.quest.forecast import Forecast, board_of
from doorkick.bots.normal.quest.goals import Planner
from doorkick.bots.normal.quest.herding import best_drive
from doorkick.bots.normal.quest.magic import remoteness
from doorkick.bots.normal.quest.masonry import Mason
from doorkick.bots.normal.quest.trails import A_MOVE
from doorkick.cards import board_effects as bx
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.engine.views import Question
from doorkick.quest.frames import PickPlace, PickRoamer
from doorkick.rules.frames import Clash

_PLACE_TOPICS: Final = {"exit": "worst_exit", "herd": "herd", "link": "relink"}


def is_of_the_board(mind: Mind, question: Question) -> bool:
    if question.kind in ("dice", "place") or question.purpose in ("owner", "monster", "reroll"):
        return True
    return question.purpose == "die" and isinstance(mind.board.state.window(), Clash)


def answer(mind: Mind, question: Question) -> Move | None:
    fight, purpose = mind.view.fight, question.purpose
    if question.kind == "place":
        place = _place(mind, question, [move.place for move in mind.moves])
        topic = _PLACE_TOPICS.get(question.purpose, "best_landing")
        return mind.because(next((move for move in mind.moves if move.place == place), None), topic)
    if purpose == "owner":
        return mind.because(_owner(mind), "owner")
    pick = mind.moves[0].pick
    if pick is not None:
        return _monster(mind, pick)
    assert fight is not None
    if purpose == "die":
        # The default is the face that suits the chooser's side.
        return mind.because(mind.sandbox().default_move(mind.seat), "best_face")
    return dice.pick_die(mind, fight) if purpose == "reroll" else dice.after_the_roll(mind, fight)


def _owner(mind: Mind) -> Move | None:
    """An owner rolls the monster's dice and gains by its wins: this seat, or else the least of its rivals."""
    best = Best(-1000.0)
    for move in mind.moves:
        best.consider(move, 0.0 if move.seat == mind.seat else -float(mind.view.seats[move.seat].level))
    return best.move


def _monster(mind: Mind, pick: Pick) -> Move:
    state = mind.board.state
    frame = state.stack[-1]
    assert isinstance(frame, PickRoamer)
    if isinstance(state.step(frame.cause.card, frame.step).effect, bx.Herd):
        return mind.because(mind.moves[0].picking([best_drive(Planner(mind), list(pick.cards)).card]), "herd")
    fight = mind.view.fight
    ranked = [(each.strength, each.card) for each in board_of(mind.view).standees if each.card in pick.cards]
    if fight is not None and mind.seat in (fight.fighter, fight.helper):
        return mind.because(mind.moves[0].picking([min(ranked)[1]]), "weakest_monster")
    return mind.because(mind.moves[0].picking([max(ranked)[1]]), "strongest_monster")


def _place(mind: Mind, question: Question, places: list[int]) -> int:
    if question.purpose == "exit":
        return _worst_exit(mind, question.other, places)
    planner = Planner(mind)
    if question.purpose == "herd":
        return best_drive(planner, [question.card]).place
    if question.purpose == "link":
        frame = mind.board.state.stack[-1]
        assert isinstance(frame, PickPlace)
        return (
            Mason(planner).best(mind.faces[question.card].steps[frame.step].effect, places, frame.first).place
        )
    goal = planner.best([planner.tracker.landing(place) for place in places])
    return NONE if goal is None else goal.trail.places()[0]


def _worst_exit(mind: Mind, seat: int, places: list[int]) -> int:
    """Into a fight that they would lose, and far from the Entrance if they are bound for it."""
    rival = Forecast(mind.character(seat))
    haste = 2 * A_MOVE if rival.who.level >= mind.view.winning_level else 0.01
    return max([(haste * remoteness(place) - rival.fight(place), place) for place in places])[1]
