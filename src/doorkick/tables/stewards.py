"""Who carries out a manual card that befalls a bot: the people at the table, of whom any may say "done"."""

from msgspec.structs import replace

from doorkick.engine.events import SPECTATOR
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import Question, TableView
from doorkick.tables.table import Table


def of(table: Table, question: Question | None) -> tuple[int, ...]:
    """The people who answer this question for a bot. If a stand-in has every person's seat, nobody does."""
    if question is None or question.purpose != "manual" or not table.bot_at(question.seat):
        return ()
    return tuple(seat for seat in table.people if not table.bot_at(seat))


def mover(table: Table, seat: int, move: Move) -> int:
    """The seat for which this person's move is made."""
    if move.kind != "choose" or not table.game.cards.has_manual:
        return seat
    question = table.game.view(SPECTATOR).question
    return question.seat if question and seat in of(table, question) else seat


def with_answers(table: Table, view: TableView) -> TableView:
    """A steward is offered the bot's answers, which are the same whatever its hand."""
    if view.seat == NONE or view.question is None or view.seat not in of(table, view.question):
        return view
    return replace(view, moves=tuple(table.game.moves(view.question.seat)))
