"""Asking a bot for its move. A bot that searches is asked in another process, by `tables/thinking.py`."""

import random
from typing import Final, NamedTuple

from msgspec.structs import replace

from doorkick.bots import make_bot
from doorkick.engine.game import HostedGame
from doorkick.engine.moves import IllegalMove, Move
from doorkick.engine.views import TableView
from doorkick.tables.faults import log_fault
from doorkick.tables.pacing import tempo
from doorkick.tables.table import STAND_IN, Step, Table

SEARCHER: Final = "hard"
_ROUTINE: Final = ("layout", "charity", "place")
_FOR_ALL: Final = ("fight", "dice")


class Decision(NamedTuple):
    move: Move
    words: str = ""
    """A bot's remark to the table, or the reason for a hint."""


class Thought(NamedTuple):
    """What a search came to, for the table as it was at the entry `number`. It is never stored."""

    number: int
    seat: int
    decision: Decision | None
    """None if the search could not be had."""

    def is_for(self, table: Table, seat: int) -> bool:
        return (self.number, self.seat) == (table.number, seat)


class Query(NamedTuple):
    """All that it takes to ask a bot, besides the game."""

    bot: str
    temperament: str
    seat: int
    names: tuple[str, ...]
    seed: str
    for_hint: bool = False

    def put(self, game: HostedGame) -> Decision:
        rng = random.Random(self.seed)
        advice = make_bot(self.bot, self.temperament).explain(game.view(self.seat), rng)
        if reason := game.refusal(self.seat, advice.move):
            raise IllegalMove(f"{reason} The bot chose {advice.move}.")
        words = advice.hint(self.names) if self.for_hint else advice.remark(self.names, rng)
        return Decision(advice.move, words or "")


def query(table: Table, seat: int) -> Query:
    names = tuple(player.name for player in table.players)
    # Seeded by the seat's own count of moves, so that how quickly people click does not change its mind.
    seed = f"{table.game.seed} bot {seat} {table.match.seats[seat].moves}"
    return Query(table.bot_at(seat), table.players[seat].temperament, seat, names, seed)


def choose(table: Table, seat: int, thought: Thought | None = None) -> Decision:
    """A legal move at once, even from a bot that fails or has not finished its search."""
    if thought and thought.decision and thought.is_for(table, seat):
        return thought.decision
    asked = query(table, seat)
    try:
        return (asked._replace(bot=STAND_IN) if asked.bot == SEARCHER else asked).put(table.game)
    except Exception:
        log_fault(table, "a bot failed to choose, and makes the default move", seat)
        return Decision(table.game.default_move(seat))


def searches(table: Table, view: TableView, seat: int) -> bool:
    """Whether the seat's next move is worth a search. This reads only what is public, in any view."""
    question = view.question
    if table.bot_at(seat) != SEARCHER or question is None or question.kind in _ROUTINE:
        return False
    return question.kind in _FOR_ALL or seat == question.seat or any(it.to == seat for it in view.offers)


def with_search(table: Table, step: Step, latest: float = float("inf")) -> Step:
    """The step, put off for a fixed time: a search that showed its length would show what the bot holds."""
    at = max(step.at, min(table.match.moved_at + tempo.SEARCH, latest))
    return replace(step, at=at, searching=True)
