"""Games between bots, kept as the positions that the value model learns from."""

from functools import cache
from random import Random
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from doorkick.bots.hard.features import Rows
from doorkick.bots.hard.rollout import GAMBLES, instinct, is_obvious, without
from doorkick.cards.card import Pack
from doorkick.engine.views import TableView, View
from doorkick.packs import load_packs
from doorkick.rules.game import RunningGame
from doorkick.rules.setup import new_game

Floats = NDArray[np.float32]

_MOST_MOVES: Final = 20_000
_HOLDING_BACK: Final = 0.1
"""The share of turns in which a seat keeps what it would have sold or played, so the model sees that too."""
_FIGHT_MOVES_KEPT: Final = 0.06


class Record(NamedTuple):
    """One game. The arrays go by position, then by seat."""

    features: Floats
    stages: Floats
    shares: Floats
    """Of the win, by seat."""


@cache
def _packs(names: tuple[str, ...]) -> tuple[Pack, ...]:
    return load_packs(names)


def record(packs: tuple[str, ...], players: int, seed: int) -> Record | None:
    """None for a game that nobody wins."""
    game = new_game(players, _packs(packs), seed)
    assert isinstance(game, RunningGame)
    views = positions(game, Random(f"{seed} training"))
    if not game.winners:
        return None
    rows = [Rows(view, game.cards) for view in views]
    return Record(
        np.array([each.features for each in rows], np.float32),
        np.array([each.stages for each in rows], np.float32),
        np.array([(seat in game.winners) / len(game.winners) for seat in range(players)], np.float32),
    )


def positions(game: RunningGame, rng: Random) -> list[TableView]:
    """Plays the game out. Keeps the kinds of position that a search ends at, and a few from within fights."""
    kept: list[TableView] = []
    turn, holding = 0, False
    for _ in range(_MOST_MOVES):
        if game.over:
            break
        seat = game.to_ask
        is_new = game.turn_number != turn
        if is_new:
            turn, holding = game.turn_number, rng.random() < _HOLDING_BACK
        moves = game.moves(seat)
        move, in_fight = moves[0], False
        if not is_obvious(game, seat, moves):
            view = game.view(seat)
            move = instinct(_holding_back(view) if holding else view, rng)
            in_fight = view.fight is not None
        if is_new or move.kind in GAMBLES or (in_fight and rng.random() < _FIGHT_MOVES_KEPT):
            kept.append(game.open_view())
        game.apply(seat, move)
    return kept


def _holding_back(view: View) -> View:
    if view.turn != view.seat or view.question is None or view.question.kind != "turn":
        return view
    faces = view.cards.faces
    return without(
        view, ("sell", "buy"), tuple(card for card in view.seats[view.seat].hand if faces[card].spent)
    )
