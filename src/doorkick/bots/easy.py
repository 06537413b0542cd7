"""The `easy` bot: `normal` with a kind heart and a wandering mind."""

from random import Random
from typing import Any, Final

from doorkick.bots.normal.bot import advise, decide
from doorkick.bots.normal.mind import Mind
from doorkick.bots.reasons.advice import Advice
from doorkick.bots.temperaments import EVEN, Temperament
from doorkick.engine.faces import OPEN_WINDOWS
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import View

_FORGETS_AN_ABILITY: Final = 0.6
_OVERLOOKS_A_CARD: Final = 0.4
_FORGETS_TO_SELL: Final = 0.7
_SHIES_FROM_TROUBLE: Final = 0.6
_MISSES_A_WIN: Final = 0.4
_STOPS_EARLY: Final = 0.6


class EasyBot:
    """Each turn it overlooks some of its moves, and plays sensibly with the rest. So no move is absurd."""

    def __init__(self, temperament: Temperament = EVEN) -> None:
        self.temperament: Final = temperament
        self._softened: Final = _softened(temperament)

    def __reduce__(self) -> tuple[Any, ...]:
        return EasyBot, (self.temperament,)

    def choose(self, view: View, rng: Random) -> Move:
        return decide(self._mind(view, rng))

    def explain(self, view: View, rng: Random) -> Advice:
        return advise(self._mind(view, rng))

    def _mind(self, view: View, rng: Random) -> Mind:
        mind = Mind(view, rng, self._softened)
        question = view.question
        if question is not None and (question.kind in OPEN_WINDOWS or view.moves[0].kind == "pass"):
            # The first move listed is the one that lets the game go on.
            noticed = [move for move in mind.moves[1:] if not _overlooks(mind, move)]
            mind.moves = (view.moves[0], *noticed)
        return mind


def _softened(like: Temperament) -> Temperament:
    """It undercharges, overpays, never bluffs a price, and seldom spoils a fight or casts a Curse."""
    return Temperament(
        like.name,
        like.blurb,
        price=0.6 * like.price,
        bluffs=0.0,
        opening=like.opening + 0.5,
        helpful=min(1.0, 1.5 * like.helpful),
        spite=0.3 * like.spite,
        trading=0.5 * like.trading,
        profit=like.profit - 0.2,
        talk=like.talk,
    )


def _overlooks(mind: Mind, move: Move) -> bool:
    """Never gear, a turn's first step on the map or an answer that the table is waiting for."""
    board = mind.view.board
    if board is not None and move.kind in ("walk", "search"):
        pawn = board.pawns[mind.seat]
        return pawn.moves < pawn.full_moves and mind.whim("stop", _STOPS_EARLY)
    if move.kind in ("sell", "buy"):
        return mind.whim("sell", _FORGETS_TO_SELL)
    if move.kind == "trouble":
        return mind.whim(f"trouble {move.card}", _SHIES_FROM_TROUBLE)
    if not move.ability or mind.faces[move.card].kind == "room":
        return False
    fight = mind.view.fight
    if fight is not None and fight.would_win and mind.seat not in fight.would_win:
        card = fight.monsters[0].card if fight.monsters else NONE
        if mind.whim(f"doze {card}", _MISSES_A_WIN):
            return True
    return mind.whim(f"card {move.card}", _FORGETS_AN_ABILITY if move.kind == "use" else _OVERLOOKS_A_CARD)
